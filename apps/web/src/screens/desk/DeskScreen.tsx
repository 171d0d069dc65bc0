import { deskPath } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useDeskTexts } from '../../texts/desk';
import { Loading } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { Arrival } from './Arrival';
import styles from './desk.module.css';
import { OwnDesk } from './OwnDesk';

/** The address's fragment, taken out of it so that a key stays off the screen. Null until read. */
function useTakenFragment() {
  const [fragment, setFragment] = useState<string | null>(null);
  useEffect(() => {
    function take() {
      const { hash } = location;
      history.replaceState(history.state, '', location.pathname + location.search);
      setFragment((before) => hash || (before ?? ''));
    }
    take();
    window.addEventListener('hashchange', take);
    return () => window.removeEventListener('hashchange', take);
  }, []);
  return [fragment, setFragment] as const;
}

/** This person's desk, or the way into the one whose link was opened. */
export function DeskScreen() {
  const text = useDeskTexts();
  const [fragment, setFragment] = useTakenFragment();
  return (
    <div className={styles.page}>
      <PageFrame width="medium">
        <h1>{text.title}</h1>
        {fragment === null ? (
          <Loading />
        ) : fragment.includes('=') ? (
          <Arrival key={fragment} link={fragment} onCancel={() => setFragment('')} />
        ) : (
          <OwnDesk showsLink={fragment === '#sheet'} onKey={(key) => setFragment(deskPath(key))} />
        )}
      </PageFrame>
    </div>
  );
}
