'use client';

import { useBrowserTexts } from '../texts/browser';
import { useLanguage } from '../texts/loading';
import { themeStore } from '../platform/preferences';
import { useBrowserValue } from '../platform/location';
import { useStore } from '../platform/store';
import styles from './global-error.module.css';

/** Replaces the whole document after a crash. It uses none of the components, as one may be the cause. */
export default function Crashed() {
  const text = useBrowserTexts();
  const theme = useStore(themeStore);
  const isRoom = useBrowserValue(() => location.pathname.startsWith('/r/'), false);
  return (
    <html lang={useLanguage()} data-theme={theme === 'system' ? undefined : theme}>
      <head>
        <title>Letreiro</title>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
      </head>
      <body>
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
      </body>
    </html>
  );
}
