import { triesFor, type RoomView, type SharedBoard } from '@letreiro/core';
import { useState } from 'react';
import { useWatchTexts } from '../../texts/watch';
import { MiniBoard } from '../../game/board/MiniBoard';
import { BoardGrid } from '../../game/rivals/BoardGrid';
import { boardAspect } from '../../game/rivals/aspect';
import { PauseCover } from '../../game/round/PauseCover';
import { contestants, useTotals } from '../../game/round/progress';
import { Turn } from '../../game/shared-board/Turn';
import { useStandings } from '../../game/standings/from-view';
import { Standings } from '../../game/standings/Standings';
import { TeamBars } from '../../game/teams/TeamBars';
import type { Remark } from './commentary';
import { FollowedPlayer } from './FollowedPlayer';
import { latestRemarks, RemarkLine } from './RemarkLine';
import styles from './stands.module.css';

const REMARKS_SHOWN = 4;
const STANDINGS_SHOWN = 10;

interface Props {
  view: RoomView;
  remarks: readonly Remark[];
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

/** A match as seen from the stands, live or replayed: boards, commentary and standings. */
export function Stands({ view, remarks }: Props) {
  const text = useWatchTexts();
  const totals = useTotals(view);
  const entries = useStandings(view);
  const [followedId, follow] = useState<string>();
  const { room, me } = view;
  const players = contestants(view);
  const followed = players.find(({ id }) => id === followedId);
  const latest = latestRemarks(remarks, players, REMARKS_SHOWN);
  if (room.pausedAt !== null) return <PauseCover room={room} />;

  return (
    <div className={styles.container}>
      <div className={styles.stands}>
        {!room.sharedBoard && (
          <section className={styles.commentary} aria-label={text.commentary}>
            <h2>{totals}</h2>
            {latest.length === 0 && <p>{text.quiet}</p>}
            <ol>
              {latest.map((line) => (
                <li key={line.remark.key}>
                  <RemarkLine {...line} />
                </li>
              ))}
            </ol>
          </section>
        )}
        <div className={styles.field}>
          {followed && (
            <FollowedPlayer
              {...{ room, remarks }}
              player={followed}
              onStop={() => follow(undefined)}
            />
          )}
          {room.sharedBoard ? (
            <>
              <Turn view={view} className={styles.turn} />
              <TeamsBoard board={room.sharedBoard} length={room.prompt.length} />
            </>
          ) : (
            <BoardGrid
              room={room}
              players={players}
              followed={followedId}
              onFollow={(id) => follow(id === followedId ? undefined : id)}
            />
          )}
        </div>
        <div className={styles.scores}>
          <TeamBars view={view} />
          {!room.settings.sharedBoard && (
            <Standings entries={entries} you={me?.playerId} limit={STANDINGS_SHOWN} />
          )}
        </div>
      </div>
    </div>
  );
}
