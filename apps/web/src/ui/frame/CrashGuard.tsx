import { Component, type ReactNode } from 'react';
import { useBrowserTexts } from '../../texts/browser';
import styles from './CrashGuard.module.css';

/** It uses none of the other components, as one may be the cause. */
function Crashed() {
  const text = useBrowserTexts();
  const isRoom = location.pathname.startsWith('/r/');
  return (
    <main className={styles.page}>
      <div role="alert">
        <h1>{text.crashed}</h1>
      </div>
      {isRoom && <p>{text.nothingLost}</p>}
      <button type="button" onClick={() => location.reload()}>
        {isRoom ? text.backToRoom : text.reload}
      </button>
      <a href="/">{text.goHome}</a>
    </main>
  );
}

/** Replaces the whole page after a crash. */
export class CrashGuard extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError = () => ({ hasCrashed: true });

  override render() {
    return this.state.hasCrashed ? <Crashed /> : this.props.children;
  }
}
