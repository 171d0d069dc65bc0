import { useEffect, useState } from 'react';
import { withTexts } from '../../texts/loading';
import type { ConnectedRoom } from '../../connection/useRoom';
import type * as Code from './PlayersStory';

/** Fetches the story's code only once there are results, which are whole without it. */
export function LaterStory(props: { room: ConnectedRoom; className?: string }) {
  const [code, setCode] = useState<typeof Code | null>(null);
  useEffect(() => {
    import('./PlayersStory').then(withTexts).then(setCode, () => setCode(null));
  }, []);
  return code && <code.PlayersStory {...props} />;
}
