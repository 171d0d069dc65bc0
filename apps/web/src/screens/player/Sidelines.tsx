import { glimpseOf } from '@letreiro/core';
import { usePlayTexts } from '../../texts/play';
import { useSpectatorsTexts } from '../../texts/spectators';
import { PageFrame } from '../../ui/frame/PageFrame';
import type { ConnectedRoom } from '../../connection/useRoom';
import { ReactionBar } from '../../game/reactions/ReactionBar';
import { RoundHold } from '../../game/round/RoundHold';
import { Nickname } from '../../features/play/Nickname';
import { Paused } from '../../features/play/Paused';
import styles from '../../features/play/play.module.css';
import { Status } from '../../features/play/Status';
import { Verdict } from '../../features/results/Verdict';
import { SeatMenu } from '../../features/seat-menu/SeatMenu';
import { WatchView } from '../../features/stands/WatchView';

/** For a seat that has finished or sits out, while the others play. Letters show only if the room sends them. */
export function Sidelines({ room }: { room: ConnectedRoom }) {
  const text = usePlayTexts();
  const { seeingLetters } = useSpectatorsTexts();
  const { view, connection } = room;
  const seesLetters = view.players.some((player) => glimpseOf(view, player)?.words);
  const finished = seesLetters ? seeingLetters : text.othersPlaying;
  return (
    <PageFrame width="full" header={<Status room={room} />} menu={<SeatMenu room={room} />}>
      <div className={styles.sidelines}>
        <Verdict view={view}>{view.me?.play ? finished : text.sittingOut}</Verdict>
        <Nickname view={view} />
        <ReactionBar connection={connection} />
      </div>
      <RoundHold room={room} />
      {view.room.pausedAt === null ? <WatchView view={view} /> : <Paused room={room} />}
    </PageFrame>
  );
}
