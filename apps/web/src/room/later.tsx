import { useEffect, useState } from 'react';
import { Button } from '../controls/Button';
import { Notice } from '../feedback/Notice';
import { Loading } from '../feedback/states';
import { useMessages } from '../i18n/messages';
import type * as Screens from './later-screens';
import { messages } from './messages';

type Later = { screens: typeof Screens | null; failed: boolean };

let fetched: typeof Screens | null = null;

/** The parts of the room page that a first guess does not need, which load after it. */
export function useLaterScreens(): Later {
  const [later, setLater] = useState<Later>({ screens: fetched, failed: false });
  useEffect(() => {
    import('./later-screens').then(
      (screens) => {
        fetched = screens;
        setLater({ screens, failed: false });
      },
      () => setLater({ screens: null, failed: true }),
    );
  }, []);
  return later;
}

/** Stands in for one of those parts. A reload is safe: the seat and any pending guess are stored. */
export function NotLoaded({ failed }: Pick<Later, 'failed'>) {
  const text = useMessages(messages);
  if (!failed) return <Loading />;
  return (
    <Notice tone="error" action={<Button onClick={() => location.reload()}>{text.retry}</Button>}>
      {text.notLoaded}
    </Notice>
  );
}
