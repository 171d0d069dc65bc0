'use client';

import type { RoomView } from '@letreiro/core';
import { useMemo } from 'react';
import { useBrowserValue } from '../../platform/location';
import { useWatchTexts } from '../../texts/watch';
import { RoomGate } from '../../connection/RoomGate';
import type { ConnectedRoom } from '../../connection/useRoom';
import { contestants, useRoundTitle } from '../../game/round/progress';
import { RoundClock } from '../../game/round/RoundClock';
import { useStandings } from '../../game/standings/from-view';
import { FittedTrack } from '../../features/stands/FittedTrack';
import { latestRemarks, RemarkLine } from '../../features/stands/RemarkLine';
import { Spotlight } from '../../features/stands/Spotlight';
import { useBroadcast } from '../../features/stands/useBroadcast';
import { useCommentary } from '../../features/stands/useCommentary';
import { Finale } from '../../features/story/Finale';
import { useStory } from '../../features/story/useStory';
import { letterless } from './letterless';
import styles from './stream.module.css';

/** The line under the title: who has come, the pause, the latest remark, or the words just revealed. */
function News({ view }: { view: RoomView }) {
  const text = useWatchTexts();
  const { phase, pausedAt, reveal } = view.room;
  const [latest] = latestRemarks(useCommentary(view), contestants(view), 1);
  if (phase === 'lobby') return text.players(view.players.length);
  if (pausedAt !== null) return text.paused;
  if (reveal.length === 0) return latest && <RemarkLine {...latest} />;
  return <b translate="no">{reveal.flatMap(({ answers }) => answers).join(' · ')}</b>;
}

function Race({ view }: { view: RoomView }) {
  const pinnedId = useBrowserValue(() => new URLSearchParams(location.search).get('follow'), null);
  const cast = useBroadcast(view, pinnedId);
  return (
    <div className={styles.race}>
      {!view.room.sharedBoard && <Spotlight cast={cast} still />}
      <FittedTrack cast={cast} still />
    </div>
  );
}

function End({ code, view }: { code: string; view: RoomView }) {
  return <Finale view={view} entries={useStandings(view)} tale={useStory(code, view)} fills />;
}

function Stream({ code, connection, view: whole }: ConnectedRoom) {
  const text = useWatchTexts();
  const view = useMemo(() => letterless(whole), [whole]);
  const { room } = view;
  const roundTitle = useRoundTitle(room);
  const isLobby = room.phase === 'lobby';
  const isOver = room.phase === 'finished';
  return (
    <main className={styles.stream}>
      <header>
        <h1>{isLobby ? text.waiting : isOver ? text.finished : roundTitle}</h1>
        <p>
          <News view={view} />
        </p>
        <RoundClock room={room} now={connection.now} />
      </header>
      {isOver && <End code={code} view={view} />}
      {!isOver && !isLobby && room.pausedAt === null && <Race view={view} />}
    </main>
  );
}

/** A match to lay over a broadcast: no guess's letters, no room code, and no background. */
export function StreamScreen() {
  return <RoomGate as="spectator">{(room) => <Stream {...room} />}</RoomGate>;
}
