import { useStore } from '../../platform/store';
import { HIDDEN_CODE, streamerStore } from '../../platform/streamer';
import { useWatchTexts } from '../../texts/watch';
import { LinkButton } from '../../ui/controls/Button';
import { PageFrame } from '../../ui/frame/PageFrame';
import { Clock } from '../../ui/signboard/Clock';
import { Countdown } from '../../ui/signboard/Countdown';
import { useCredentials } from '../../connection/credentials';
import { RoomGate } from '../../connection/RoomGate';
import { spectatorId } from '../../connection/spectator-id';
import type { ConnectedRoom } from '../../connection/useRoom';
import { ReactionLayer } from '../../game/reactions/ReactionLayer';
import { useMatchTitle } from '../../game/round/progress';
import { RoundClock } from '../../game/round/RoundClock';
import { RoundHold } from '../../game/round/RoundHold';
import { UntilNextRound } from '../../game/round/UntilNextRound';
import { CrowdPanel } from '../../features/crowd/CrowdPanel';
import { StreamerSwitch } from '../../features/invite/StreamerSwitch';
import { Scene } from '../../features/stands/Scene';
import styles from '../../features/stands/scene.module.css';
import { useCommentary } from '../../features/stands/useCommentary';
import { PastMatches } from '../../features/story/PastMatches';
import { useStory } from '../../features/story/useStory';
import { WaitingRoom } from './WaitingRoom';

/** The time that is left of the round, or until the next. */
function Clocks({ connection: { now }, view: { room } }: ConnectedRoom) {
  const text = useWatchTexts();
  const { nextAt } = room;
  if (nextAt === null) return <RoundClock room={room} now={now} size="small" />;
  return (
    <p className={styles.next}>
      <UntilNextRound nextAt={nextAt} now={now}>
        {() => (
          <>
            {text.nextRoundIn} <Clock deadline={nextAt} now={now} size="small" />
          </>
        )}
      </UntilNextRound>
    </p>
  );
}

function Watching(live: ConnectedRoom) {
  const { code, connection, view, presence } = live;
  const text = useWatchTexts();
  const { room } = view;
  const { now } = connection;
  const remarks = useCommentary(view);
  const tale = useStory(code, view);
  const title = useMatchTitle(room);
  const path = `/r/${useStore(streamerStore) ? HIDDEN_CODE : code}`;
  const hasSeat = useCredentials(code).token !== undefined;
  const canPlay = hasSeat || !(room.locked || room.settings.sharedBoard);

  return (
    <PageFrame
      width="full"
      header={<Clocks {...live} />}
      menu={
        <>
          <StreamerSwitch />
          <LinkButton href={`${path}/projector`} icon="screen">
            {text.projector}
          </LinkButton>
        </>
      }
    >
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          <p>
            {room.settings.label && (
              <>
                <bdi>{room.settings.label}</bdi> ·{' '}
              </>
            )}
            {text.spectators(Math.max(1, presence.spectators))}
          </p>
        </div>
        {canPlay && (
          <LinkButton href={path} variant="primary" size="small" icon="play">
            {hasSeat ? text.backToSeat : text.play}
          </LinkButton>
        )}
      </div>
      <RoundHold room={live} />
      {room.phase === 'lobby' ? (
        <>
          <WaitingRoom players={view.players} />
          <CrowdPanel room={live} />
        </>
      ) : (
        <Scene {...{ view, remarks, tale }}>
          <CrowdPanel room={live} />
        </Scene>
      )}
      <PastMatches room={live} />
      {room.phase === 'countdown' && room.startsAt !== null && room.pausedAt === null && (
        <div className={styles.countdown}>
          <Countdown deadline={room.startsAt} now={now} />
        </div>
      )}
      <ReactionLayer connection={connection} view={view} />
    </PageFrame>
  );
}

export function WatchScreen() {
  return (
    <RoomGate as="spectator" spectatorId={spectatorId}>
      {(room) => <Watching {...room} />}
    </RoomGate>
  );
}
