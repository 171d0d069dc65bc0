import { defineLater } from '../../ui/feedback/later';
import type { ConnectedRoom } from '../../connection/useRoom';
import { PauseCover } from '../../game/round/PauseCover';
import styles from './play.module.css';

// The button brings the whole table of permissions with it.
const useResumeCode = defineLater(() => import('./ResumeButton'));

export function Paused({ room }: { room: ConnectedRoom }) {
  const [code] = useResumeCode();
  return (
    <div className={styles.paused}>
      <PauseCover room={room.view.room} />
      {code && <code.ResumeButton room={room} />}
    </div>
  );
}
