import type { RoomView } from '@letreiro/core';
import { useMemo } from 'react';
import { useBrowserValue } from '../../platform/location';
import { useRootClass } from '../../platform/useRootClass';
import { useGameTexts } from '../../texts/game';
import { useWatchTexts } from '../../texts/watch';
import { RoomGate } from '../../connection/RoomGate';
import type { ConnectedRoom } from '../../connection/useRoom';
import { useMatchTitle } from '../../game/round/progress';
import { RoundClock } from '../../game/round/RoundClock';
import { useStandings } from '../../game/standings/from-view';
import { CrowdPicks } from '../../features/crowd/CrowdPicks';
import { FittedTrack } from '../../features/stands/FittedTrack';
import { LatestRemark } from '../../features/stands/LatestRemark';
import { Spotlight } from '../../features/stands/Spotlight';
import { useBroadcast } from '../../features/stands/useBroadcast';
import { Finale } from '../../features/story/Finale';
import { roundWinnerOf } from '../../features/story/round-winner';
import { useStory } from '../../features/story/useStory';
import { letterless } from './letterless';
import styles from './stream.module.css';

/** The line under the title: who has come, the pause, the latest remark, or the words just revealed. */
function News({ view }: { view: RoomView }) {
  const text = useWatchTexts();
  const { pause } = useGameTexts();
  const { phase, pausedAt, reveal } = view.room;
  if (phase === 'lobby') return <p>{text.players(view.players.length)}</p>;
  if (pausedAt !== null) return <p>{pause.title}</p>;
  if (reveal.length === 0) return <LatestRemark view={view} />;
  return (
    <p>
      <b translate="no">{reveal.flatMap(({ answers }) => answers).join(' · ')}</b>
    </p>
  );
}

function Race({ view }: { view: RoomView }) {
  const pinnedId = useBrowserValue(() => new URLSearchParams(location.search).get('follow'), null);
  const cast = useBroadcast(view, pinnedId ?? roundWinnerOf(view)?.id);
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
  const view = useMemo(() => letterless(whole), [whole]);
  const { room } = view;
  const title = useMatchTitle(room);
  const isLobby = room.phase === 'lobby';
  const isOver = room.phase === 'finished';
  return (
    <main className={styles.stream} data-over={isOver}>
      <header>
        <h1>{title}</h1>
        <News view={view} />
        {!isOver && (
          <div className={styles.picks}>
            <CrowdPicks view={view} />
          </div>
        )}
        <RoundClock room={room} now={connection.now} />
      </header>
      {isOver && <End code={code} view={view} />}
      {!isOver && !isLobby && room.pausedAt === null && <Race view={view} />}
    </main>
  );
}

/** A match to lay over a broadcast: no guess's letters, no room code, and no background. */
export function StreamScreen() {
  useRootClass(styles.seeThrough);
  return <RoomGate as="spectator">{(room) => <Stream {...room} />}</RoomGate>;
}
