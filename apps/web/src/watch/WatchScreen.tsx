'use client';

import { LinkButton } from '../controls/Button';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { HIDDEN_CODE, streamerStore } from '../invite/streamer';
import { StreamerSwitch } from '../invite/StreamerSwitch';
import { ReactionLayer } from '../reactions/ReactionLayer';
import { useCredentials } from '../room/credentials';
import { RoomGate } from '../room/RoomGate';
import type { LiveRoom } from '../room/useRoom';
import { Clock } from '../signboard/Clock';
import { Countdown } from '../signboard/Countdown';
import { useStore } from '../storage/store';
import { messages } from './messages';
import { useRoundTitle } from './progress';
import { RoundClock } from './RoundClock';
import { Scene } from './Scene';
import styles from './scene.module.css';
import { useCommentary } from './useCommentary';
import { WaitingRoom } from './WaitingRoom';

function Watching({ code, connection, view, presence }: LiveRoom) {
  const text = useMessages(messages);
  const { room } = view;
  const { now } = connection;
  const remarks = useCommentary(view);
  const roundTitle = useRoundTitle(room);
  const path = `/r/${useStore(streamerStore) ? HIDDEN_CODE : code}`;
  const hasSeat = useCredentials(code).token !== undefined;
  const canPlay = hasSeat || !(room.locked || room.settings.sharedBoard);
  const title =
    room.phase === 'lobby' ? text.waiting : room.phase === 'finished' ? text.finished : roundTitle;

  return (
    <PageFrame
      width="wide"
      header={<RoundClock room={room} now={now} size="small" />}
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
        {room.nextAt !== null && (
          <p>
            {text.nextRoundIn} <Clock deadline={room.nextAt} now={now} size="small" />
          </p>
        )}
        {canPlay && (
          <LinkButton href={path} variant="primary" size="small" icon="play">
            {hasSeat ? text.backToSeat : text.play}
          </LinkButton>
        )}
      </div>
      {room.phase === 'lobby' ? (
        <WaitingRoom players={view.players} />
      ) : (
        <Scene view={view} remarks={remarks} />
      )}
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
  return <RoomGate as="spectator">{(room) => <Watching {...room} />}</RoomGate>;
}
