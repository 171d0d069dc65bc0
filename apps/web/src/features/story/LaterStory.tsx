import { defineLater } from '../../ui/feedback/later';
import type { ConnectedRoom } from '../../connection/useRoom';

const useStoryCode = defineLater(() => import('./PlayersStory'));

/** Fetches the story's code only once there are results, which are whole without it. */
export function LaterStory(props: { room: ConnectedRoom; className?: string }) {
  const [code] = useStoryCode();
  return code && <code.PlayersStory {...props} />;
}
