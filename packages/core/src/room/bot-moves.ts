import { triesFor, type BotLevel } from '../settings';
import { playOf, type Room } from './state';

/** A bot's next turn, with all that it may know: its own rows. */
export interface BotMove {
  /** The same on every server, so that the move is made once whichever submits it. */
  commandId: string;
  seat: string;
  level: BotLevel;
  round: number;
  length: number;
  rows: { key: string; word: string; marks: string[] }[];
  dueAt: number;
}

const THINKING_MS: Record<BotLevel, number> = { easy: 22_000, medium: 16_000, hard: 12_000 };
const FIRST_GUESS_MS = 5000;
/** Once every person has finished, nobody should be kept waiting. */
const HURRIED_MS = 1200;

/** Between 0.6 and 1.4, spread by the golden ratio so that bots do not move in step. */
const unevenness = (seed: number): number => 0.6 + 0.8 * ((seed * 0.618034) % 1);

/** When each playing bot moves next. It follows from the log alone. */
export function botMoves({ match, bots, settings }: Room): BotMove[] {
  if (match?.phase !== 'playing' || match.round.pausedAt !== null) return [];
  const playing = bots.filter(({ profile }) => match.round.playing.has(profile.id));
  const longest =
    playing.length === match.round.playing.size
      ? HURRIED_MS
      : ((settings.roundSeconds ?? Infinity) * 1000) / triesFor(settings.boards);

  return playing.map(({ profile: { id, bot: level = 'easy' }, order }) => {
    const { round, rows, dealtMs, puzzle } = playOf(match, id);
    const usual = Math.min(longest, rows.length === 0 ? FIRST_GUESS_MS : THINKING_MS[level]);
    const thinking = Math.round(usual * unevenness(order * 7 + round * 3 + rows.length));
    return {
      commandId: `${id}:${round}:${rows.length}`,
      seat: id,
      level,
      round,
      length: puzzle.keys[0]?.length ?? 0,
      rows: rows.map(({ key, word, marks }) => ({ key, word, marks })),
      dueAt: match.round.startsAt + (rows.at(-1)?.ms ?? dealtMs) + thinking,
    };
  });
}
