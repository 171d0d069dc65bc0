import { glimpseOf, triesFor, wordsOf, type PlayerView, type RoomView } from '@letreiro/core';
import { useSize } from '../../platform/useSize';
import { useStandsTexts } from '../../texts/stands';
import { useWatchTexts } from '../../texts/watch';
import { MiniBoard } from '../../game/board/MiniBoard';
import { isolated, PlayerName } from '../../game/players/PlayerName';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { boardAspect } from '../../game/rivals/aspect';
import { seatName } from '../../game/players/seat';
import { leaderOf } from './closeness';
import { Chance, WordsLeft } from './Odds';
import styles from './spotlight.module.css';
import { stakeOf } from './stakes';
import type { Broadcast } from './useBroadcast';

/** The width of the column of words left, in tiles. */
const BANDS_WIDTH = 1.7;

interface Props {
  cast: Broadcast;
  /** Draws no buttons. */
  still?: boolean;
}

/** A board as large as its box allows, with the words left beside each row. */
function LargeBoard({ view, player }: { view: RoomView; player?: PlayerView }) {
  const [ref, box = { width: 0, height: 0 }] = useSize();
  const { settings, prompt } = view.room;
  const glimpse = player && glimpseOf(view, player);
  const rows = player?.rows ?? [];
  const length = rows[0]?.[0]?.length ?? glimpse?.prompt?.length ?? prompt.length;
  const tries = triesFor(settings.boards);
  const aspect = boardAspect(length, settings.boards);
  const isCounted = Object.values(view.glimpses ?? {}).some(({ left }) => left);
  const down = tries + 0.3;
  const tile = Math.min(
    box.height / down,
    box.width / (aspect * down + (isCounted ? BANDS_WIDTH : 0)),
  );
  const counted = (glimpse?.left ?? []).slice(0, rows.length - Number(player?.result?.solved ?? 0));
  return (
    <div ref={ref} className={styles.box}>
      <div key={player?.id} className={styles.board} style={{ fontSize: Math.floor(tile) }}>
        <div style={{ width: `${aspect * down}em` }}>
          <MiniBoard
            {...{ length, tries, rows }}
            boards={settings.boards}
            words={player && wordsOf(view, player)}
            name={player?.name}
          />
        </div>
        {isCounted && (
          <div className={styles.bands} style={{ width: `${BANDS_WIDTH}em` }}>
            {counted.map((boards, row) => (
              <WordsLeft key={row} band={Math.max(0, ...boards)} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}

function useStakeText(player: PlayerView | undefined, view: RoomView): string | null {
  const { stakes } = useStandsTexts();
  const stake = player && stakeOf(player, view);
  if (!stake) return null;
  if ('name' in stake) return stakes[stake.kind](isolated(stake.name));
  if ('count' in stake) return stakes[stake.kind](stake.count);
  return 'points' in stake ? stakes[stake.kind](stake.points) : stakes[stake.kind];
}

/** The large place: one board, why it is shown and what hangs on it. It fills the box that it is given. */
export function Spotlight({ cast, still }: Props) {
  const text = useStandsTexts();
  const watch = useWatchTexts();
  const { view, featured, followedId, follow } = cast;
  const player = featured?.player;
  const stake = useStakeText(player, view);
  const chance = player && cast.chances.get(player.id);
  const { pictures = [], clues = [] } = (player && glimpseOf(view, player)?.prompt) ?? {};
  const clue = [...pictures, ...clues].filter(Boolean).join(' · ');
  const leader = player ? undefined : leaderOf(view);
  const hasBegun = cast.players.some(({ rows }) => rows.length > 0);
  return (
    <section
      className={styles.spotlight}
      aria-label={player && followedId ? watch.following(isolated(player.name)) : text.spotlight}
      data-reason={featured?.reason}
      data-wide={view.room.settings.boards > 1 || view.room.prompt.length > 9}
    >
      <div className={styles.layout}>
        <LargeBoard view={view} player={player} />
        <div className={styles.story}>
          <div className={styles.caption} aria-live="polite" aria-atomic>
            {player && (
              <h2>
                {player.team !== undefined && <TeamEmblem team={player.team} />}
                <PlayerName name={seatName(player)} />
              </h2>
            )}
            <p className={styles.reason}>
              {featured ? text.reasons[featured.reason] : hasBegun ? text.open : text.start}
            </p>
            {player?.id === cast.winnerId && <p className={styles.winner}>{text.wonRound}</p>}
            {stake && <p>{stake}</p>}
            {leader && <p>{text.leader(isolated(leader.name))}</p>}
          </div>
          {clue && (
            <p className={styles.clue} dir="auto">
              {watch.clue}: {clue}
            </p>
          )}
          {chance !== undefined && chance > 0 && (
            <div className={styles.chance}>
              <small aria-hidden>{text.chanceOfRound}</small>
              <Chance chance={chance} />
            </div>
          )}
          {followedId && !still && (
            <button type="button" className={styles.back} onClick={() => follow(null)}>
              {watch.unfollow}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
