import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { ReactionBar } from '../reactions/ReactionBar';
import { Verdict } from '../results/Verdict';
import { SeatMenu } from '../room/SeatMenu';
import type { LiveRoom } from '../room/useRoom';
import { WatchView } from '../watch/WatchView';
import { messages } from './messages';
import { Paused } from './Paused';
import styles from './play.module.css';
import { Status } from './Status';

/** For a seat that has finished or sits out, while the others play. It shows no letter. */
export function Sidelines({ room }: { room: LiveRoom }) {
  const text = useMessages(messages);
  const { view, connection } = room;
  return (
    <PageFrame width="wide" header={<Status room={room} />} menu={<SeatMenu room={room} />}>
      <div className={styles.sidelines}>
        <Verdict view={view}>{view.me?.play ? text.othersPlaying : text.sittingOut}</Verdict>
        <ReactionBar connection={connection} />
      </div>
      {view.room.pausedAt === null ? <WatchView view={view} /> : <Paused room={room} />}
    </PageFrame>
  );
}
