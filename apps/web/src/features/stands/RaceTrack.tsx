import { hasOwnPace, isContender, wordsLeftOf } from '@letreiro/core';
import { useMemo, type ReactNode } from 'react';
import { useGameTexts } from '../../texts/game';
import { useStandsTexts } from '../../texts/stands';
import { useWatchTexts } from '../../texts/watch';
import { Icon } from '../../ui/controls/Icon';
import { PlayerName } from '../../game/players/PlayerName';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { emblemOf } from '../../game/players/teams';
import { FollowButton } from '../../game/rivals/FollowButton';
import { seatName } from '../../game/players/seat';
import { useSlidingLines } from '../../game/standings/useSlidingLines';
import { trackOf, type PlayerLane, type Track } from './lanes';
import { Chance, WordsLeft } from './Odds';
import styles from './track.module.css';
import type { Broadcast } from './useBroadcast';

interface Props {
  cast: Broadcast;
  /** How many lanes there is room for. Each is two ems high, and the heading one and a half. */
  lanes: number;
  /** Draws no buttons. */
  still?: boolean;
}

function Rail({ at, children }: { at: number; children?: ReactNode }) {
  const text = useStandsTexts();
  return (
    <span
      className={styles.rail}
      style={{ '--at': at }}
      role="img"
      aria-label={text.way(Math.round(at * 100))}
    >
      <span className={styles.runner}>
        <b>{children}</b>
      </span>
    </span>
  );
}

function Figure({ label, children }: { label: string; children: number }) {
  return (
    <strong className={styles.figure} role="img" aria-label={label}>
      {children}
    </strong>
  );
}

function Lane({ cast, still, lane }: Omit<Props, 'lanes'> & { lane: PlayerLane }) {
  const text = useWatchTexts();
  const { wonRound } = useStandsTexts();
  const { standings, notes } = useGameTexts();
  const { player, at, rank } = lane;
  const { id, team, bot, score, result } = player;
  const band = result ? undefined : wordsLeftOf(cast.view, player);
  const chance = cast.chances.get(id);
  const isOut = player.outAfter !== undefined && !isContender(player);
  const state = result?.solved ? 'solved' : result || isOut ? 'stopped' : 'running';
  return (
    <li data-lane={id} data-state={state} data-featured={id === cast.featured?.player.id}>
      {rank === null ? (
        <span className={styles.rank} />
      ) : (
        <span
          className={styles.rank}
          data-rank={rank}
          role="img"
          aria-label={standings.place(rank)}
        >
          {rank}
        </span>
      )}
      <span className={styles.who}>
        {team !== undefined && <TeamEmblem team={team} />}
        <PlayerName name={seatName(player)} />
        {id === cast.winnerId && (
          <span className={styles.winner} role="img" aria-label={wonRound} title={wonRound}>
            <Icon name="flag" />
          </span>
        )}
        {(isOut || bot) && <small>{isOut ? notes.out : notes.bot}</small>}
      </span>
      <span className={styles.left}>{band !== undefined && <WordsLeft band={band} />}</span>
      <span className={styles.chance}>{chance !== undefined && <Chance chance={chance} />}</span>
      {rank !== null &&
        (hasOwnPace(cast.view.room.settings.mode) ? (
          <Figure label={text.words(score.solved)}>{score.solved}</Figure>
        ) : (
          <Figure label={standings.points(score.points)}>{score.points}</Figure>
        ))}
      <Rail at={at}>{result?.solved && <Icon name="check" />}</Rail>
      {!still && <FollowButton id={id} name={player.name} following={cast} />}
    </li>
  );
}

function Pack({ pack }: Pick<Track, 'pack'>) {
  const text = useStandsTexts();
  const size = pack.reduce((sum, { count }) => sum + count, 0);
  const most = Math.max(...pack.map(({ count }) => count));
  return (
    <li className={styles.pack}>
      <span className={styles.rank} />
      <span className={styles.who}>{text.pack(size)}</span>
      <span className={styles.rail} aria-hidden>
        {pack.map(({ at, count }) => (
          <i key={at} style={{ '--at': at, '--share': Math.sqrt(count / most) }} />
        ))}
      </span>
    </li>
  );
}

/** Who is ahead in the match, and how near each is to the word. It scales with the font size around it. */
export function RaceTrack({ cast, lanes, still }: Props) {
  const text = useStandsTexts();
  const { points } = useGameTexts().standings;
  const { view, chances } = cast;
  const { teams, players, pack } = useMemo(() => trackOf(view, lanes), [view, lanes]);
  const list = useSlidingLines(players.map(({ player }) => player.id).join());
  const countsWords = hasOwnPace(view.room.settings.mode) && players.length > 0;
  const hasLeft = players.some(
    ({ player }) => !player.result && wordsLeftOf(view, player) !== undefined,
  );
  const hasChances = chances.size > 0 && players.length > 0;
  const hasFigures = teams.length > 0 || players.some(({ rank }) => rank !== null);
  return (
    <div
      className={styles.track}
      data-left={hasLeft}
      data-chances={hasChances}
      data-figures={hasFigures}
    >
      <div className={styles.legend} aria-hidden>
        <span className={styles.who}>{text.track}</span>
        <small className={styles.left}>{hasLeft && text.left}</small>
        <small className={styles.chance}>{hasChances && text.chance}</small>
        <small className={styles.figure}>
          {hasFigures && (countsWords ? text.solvedWords : text.points)}
        </small>
      </div>
      <ol ref={list} aria-label={text.track}>
        {teams.map(({ team, at, leads, points: total }) => (
          <li
            key={team}
            className={styles.team}
            data-leads={leads}
            style={{ '--colour': emblemOf(team).colour }}
          >
            <span className={styles.who}>
              <TeamEmblem team={team} named />
            </span>
            <Figure label={points(total)}>{total}</Figure>
            <Rail at={at} />
          </li>
        ))}
        {players.map((lane) => (
          <Lane key={`seat ${lane.player.id}`} {...{ cast, still, lane }} />
        ))}
        {pack.length > 0 && <Pack pack={pack} />}
      </ol>
    </div>
  );
}
