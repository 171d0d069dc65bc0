import { useEffect, useState } from 'react';
import { withTexts } from '../../texts/loading';
import type * as Screens from './later-screens';

type Later = { screens: typeof Screens | null; failed: boolean };

let fetched: typeof Screens | null = null;

/** The parts of the room page that a first guess does not need, which load after it. */
export function useLaterScreens(): Later {
  const [later, setLater] = useState<Later>({ screens: fetched, failed: false });
  useEffect(() => {
    import('./later-screens').then(withTexts).then(
      (screens) => {
        fetched = screens;
        setLater({ screens, failed: false });
      },
      () => setLater({ screens: null, failed: true }),
    );
  }, []);
  return later;
}
