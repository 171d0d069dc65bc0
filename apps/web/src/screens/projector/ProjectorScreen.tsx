import { useConsoleTexts } from '../../texts/console';
import { usePaceTexts } from '../../texts/pace';
import { useProjectorTexts } from '../../texts/projector';
import { useWatchTexts } from '../../texts/watch';
import { ConfirmDialog } from '../../ui/controls/Confirm';
import { Clock } from '../../ui/signboard/Clock';
import { Countdown } from '../../ui/signboard/Countdown';
import { FlapText } from '../../ui/signboard/FlapText';
import { classes } from '../../ui/theme/classes';
import { RoomGate } from '../../connection/RoomGate';
import type { ConnectedRoom } from '../../connection/useRoom';
import { ReactionLayer } from '../../game/reactions/ReactionLayer';
import { Clue } from '../../game/round/Clue';
import { PauseCover } from '../../game/round/PauseCover';
import { useRoundTitle } from '../../game/round/progress';
import { RoundClock } from '../../game/round/RoundClock';
import { UntilNextRound } from '../../game/round/UntilNextRound';
import { SharedBoard } from '../../game/shared-board/SharedBoard';
import { RoomVoice } from '../../game/speech/RoomVoice';
import { RoomCode } from '../../features/invite/RoomCode';
import { useInvite } from '../../features/invite/useInvite';
import { LobbyStage } from './LobbyStage';
import { PodiumStage } from './PodiumStage';
import styles from './projector.module.css';
import { RevealStage } from './RevealStage';
import { RoundStage } from './RoundStage';
import { ShownSpelling } from './ShownSpelling';
import { TeamStrip } from './TeamStrip';
import { usePacing } from './usePacing';

function MatchStage(live: ConnectedRoom) {
  const { connection, view } = live;
  const { room } = view;
  if (room.pausedAt !== null) {
    return (
      <div className={styles.cover}>
        <PauseCover room={room} />
      </div>
    );
  }
  if (room.phase === 'countdown') {
    return (
      <div className={styles.cover}>
        <Countdown deadline={room.startsAt ?? 0} now={connection.now} />
      </div>
    );
  }
  if (room.phase !== 'playing') return <RevealStage code={live.code} view={view} />;
  if (!room.sharedBoard) return <RoundStage {...live} />;
  return (
    <>
      <Clue room={room} />
      <div className={classes(styles.cover, styles.shared)}>
        <SharedBoard connection={connection} view={view} />
      </div>
      <TeamStrip view={view} />
    </>
  );
}

/** Who waits to be let in: a teacher who mirrors the screen would not see the console's notice. */
function Door({ view }: ConnectedRoom) {
  const text = useProjectorTexts();
  const waiting = view.host?.teacher?.waiting.length ?? 0;
  return waiting > 0 && <p className={styles.door}>{text.atTheDoor(waiting)}</p>;
}

function Projector(live: ConnectedRoom) {
  const { code, connection, view } = live;
  const { room } = view;
  const text = useWatchTexts();
  const invite = useInvite(code);
  const roundTitle = useRoundTitle(room);
  const { finishQuestion, lastRoundHint } = usePaceTexts();
  const { endRound } = useConsoleTexts();
  const { showsPodium, ending } = usePacing(live);
  const { nextAt } = room;
  const isLobby = room.phase === 'lobby';
  const takesLatecomers =
    !isLobby && !room.locked && !room.sharedBoard && room.phase !== 'finished';

  return (
    <main className={styles.screen}>
      <header className={styles.header}>
        {isLobby && <FlapText text="Letreiro" tone="logo" />}
        <h1 className={isLobby && !room.settings.label ? 'visually-hidden' : undefined} dir="auto">
          {isLobby ? room.settings.label || text.waiting : showsPodium ? text.finished : roundTitle}
        </h1>
        {takesLatecomers && !invite.hidden && (
          <p className={styles.join}>
            {new URL(invite.origin).host} <RoomCode code={code} hidden={false} />
          </p>
        )}
        <div className={styles.clock}>
          <RoundClock room={room} now={connection.now} />
          {nextAt !== null && (
            <UntilNextRound nextAt={nextAt} now={connection.now}>
              {() => <Clock deadline={nextAt} now={connection.now} />}
            </UntilNextRound>
          )}
        </div>
      </header>
      {isLobby && <LobbyStage {...{ code, view, invite }} />}
      {!isLobby && (showsPodium ? <PodiumStage {...{ code, view }} /> : <MatchStage {...live} />)}
      <ShownSpelling room={room} />
      <RoomVoice view={view} unasked />
      <Door {...live} />
      <ConfirmDialog label={endRound} question={finishQuestion} {...ending}>
        {lastRoundHint}
      </ConfirmDialog>
      <ReactionLayer connection={connection} view={view} />
    </main>
  );
}

export function ProjectorScreen() {
  return <RoomGate as="screen">{(room) => <Projector {...room} />}</RoomGate>;
}
