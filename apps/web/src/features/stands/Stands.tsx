import {
  triesFor,
  wordsLeftOf,
  type PlayerView,
  type RoomView,
  type SharedBoard,
} from '@letreiro/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useIsWide } from '../../platform/useIsWide';
import { MiniBoard } from '../../game/board/MiniBoard';
import { BoardGrid } from '../../game/rivals/BoardGrid';
import { boardAspect } from '../../game/rivals/aspect';
import { PauseCover } from '../../game/round/PauseCover';
import { Turn } from '../../game/shared-board/Turn';
import { useStandings } from '../../game/standings/from-view';
import { Standings } from '../../game/standings/Standings';
import { TeamBars } from '../../game/teams/TeamBars';
import { untold } from '../story/best-boards';
import { CommentaryBox } from './CommentaryBox';
import type { Remark } from './commentary';
import { Chance, WordsLeft } from './Odds';
import { RaceTrack } from './RaceTrack';
import { Spotlight } from './Spotlight';
import styles from './stands.module.css';
import { useBroadcast, type Broadcast } from './useBroadcast';

const STANDINGS_SHOWN = 10;
const LANES = { narrow: 6, wide: 8 };

interface Props {
  view: RoomView;
  remarks: readonly Remark[];
  /** What a spectator can do, placed by the commentary. */
  children?: ReactNode;
}

/** The one board on which teams take turns, whose letters are public as they are typed. */
const TeamsBoard = ({ board: { rows }, length }: { board: SharedBoard; length: number }) => (
  <div className={styles.shared} style={{ '--aspect': boardAspect(length, 1) }}>
    <MiniBoard
      length={length}
      tries={triesFor(1)}
      rows={rows.map(({ marks }) => [marks])}
      words={rows.map(({ word }) => word)}
    />
  </div>
);

function Scores({ view }: { view: RoomView }) {
  const entries = useStandings(view);
  return (
    <div className={styles.scores}>
      <TeamBars view={view} />
      <Standings entries={entries} you={view.me?.playerId} limit={STANDINGS_SHOWN} />
    </div>
  );
}

function BoardOdds({ cast, player }: { cast: Broadcast; player: PlayerView }) {
  const band = player.result ? undefined : wordsLeftOf(cast.view, player);
  const chance = cast.chances.get(player.id);
  return (
    <div className={styles.odds}>
      {band !== undefined && <WordsLeft band={band} />}
      {chance !== undefined && <Chance chance={chance} />}
    </div>
  );
}

function OwnBoards({ view, remarks, children }: Props) {
  const cast = useBroadcast(view);
  const lanes = useIsWide() ? LANES.wide : LANES.narrow;
  const { phase, pausedAt, settings } = view.room;
  const { followedId } = cast;
  const spotlight = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (followedId) spotlight.current?.scrollIntoView({ block: 'nearest' });
  }, [followedId]);
  if (pausedAt !== null) return <PauseCover room={view.room} />;

  const isLive = phase === 'playing' || phase === 'countdown';
  const hasSpotlight = isLive || followedId !== null;
  const hasOdds = isLive && settings.spectatorsSee !== 'colours';
  const field = isLive ? cast.players : untold(view, cast.players);
  return (
    <div className={styles.container}>
      <div className={styles.stands} data-spotlight={hasSpotlight} data-live={isLive}>
        {hasSpotlight && (
          <div ref={spotlight} className={styles.spotlight} data-boards={settings.boards}>
            <Spotlight cast={cast} />
          </div>
        )}
        {isLive ? <RaceTrack cast={cast} lanes={lanes} /> : <Scores view={view} />}
        <div className={styles.side}>
          <CommentaryBox view={view} remarks={remarks} />
          {children}
        </div>
        {field.length > 0 && (
          <div className={styles.field}>
            <BoardGrid
              view={view}
              players={field}
              following={cast}
              under={(player) => hasOdds && <BoardOdds {...{ cast, player }} />}
            />
          </div>
        )}
      </div>
    </div>
  );
}

/** A match as seen from the stands, live or replayed: the board that matters, the race and the rest. */
export function Stands(props: Props) {
  const { view, children } = props;
  const { room } = view;
  if (!room.sharedBoard) return <OwnBoards {...props} />;
  if (room.pausedAt !== null) return <PauseCover room={room} />;
  return (
    <div className={styles.teams}>
      <Turn view={view} className={styles.turn} />
      <TeamsBoard board={room.sharedBoard} length={room.prompt.length} />
      <TeamBars view={view} />
      {children}
    </div>
  );
}
