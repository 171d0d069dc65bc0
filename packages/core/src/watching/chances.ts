import { hasOwnPace } from '../modes';
import { triesFor } from '../settings';
import type { PlayerView, RoomView } from '../views/view';
import { glimpseOf, levelOf } from './glimpses';
import { outlookOf } from './outlook';
import { roundWinners } from './winners';

/** Between equal numbers of guesses time decides, and what remains of it is cut into this many spans. */
const SPANS = 8;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Whether a player can win the round at hand. */
export const isContender = ({ round, unranked, outAfter }: PlayerView): boolean =>
  round !== undefined && !unranked && (outAfter === undefined || outAfter >= round);

/**
 * The chance of each way to solve, best first: by guesses, then by time. Span 0 is the past, and
 * whoever has fewer guesses to make is likelier to end in an early span.
 */
function endingsOf(view: RoomView, player: PlayerView): number[] {
  const { boards } = view.room.settings;
  const { rows, result } = player;
  const outlook = result ? [] : outlookOf(rows, glimpseOf(view, player)?.left ?? [], boards);
  return Array.from({ length: triesFor(boards) * (SPANS + 1) }, (_, ending) => {
    const toMake = 1 + Math.floor(ending / (SPANS + 1)) - rows.length;
    const span = ending % (SPANS + 1);
    if (span === 0) return Number(toMake === 0 && result?.solved === true);
    const endedBy = (spans: number) => (spans / SPANS) ** (toMake * toMake);
    return toMake > 0 ? (outlook[toMake - 1] ?? 0) * (endedBy(span) - endedBy(span - 1)) : 0;
  });
}

/** Each racer's chance of the best ending, and the chance that nobody solves. */
function race(racers: number[][]): { wins: number[]; unsolved: number } {
  const wins = racers.map(() => 0);
  const stillOut = racers.map(() => 1);
  let open = 1;
  for (let ending = 0; ending < (racers[0]?.length ?? 0) && open > 0; ending++) {
    const hazards = racers.map((endings, racer) => {
      const [now, out] = [endings[ending] ?? 0, stillOut[racer] ?? 0];
      stillOut[racer] = out - now;
      return now > 0 ? Math.min(1, now / Math.max(out, now)) : 0;
    });
    const decided = open * (1 - hazards.reduce((none, hazard) => none * (1 - hazard), 1));
    const all = sum(hazards) || 1;
    hazards.forEach(
      (hazard, racer) => (wins[racer] = (wins[racer] ?? 0) + (decided * hazard) / all),
    );
    open -= decided;
  }
  return { wins, unsolved: open };
}

/**
 * Each contender's chance of winning the round, from bands and marks alone, adding up to 1. It is
 * empty where odds are not shown, and in a sprint, whose players are on different words.
 */
export function chancesOf(view: RoomView): Map<string, number> {
  const { settings } = view.room;
  if (levelOf(settings) === 'colours' || hasOwnPace(settings.mode)) return new Map();
  const contenders = view.players.filter(isContender);
  const finishers = contenders.flatMap(({ id, result }) => (result ? { id, result } : []));
  const leaders = roundWinners(finishers);
  const racers = contenders.filter(({ id, result }) =>
    result ? leaders.includes(id) : view.room.phase === 'playing',
  );
  const { wins, unsolved } = race(racers.map((racer) => endingsOf(view, racer)));
  // If nobody solves, greens decide, and any racer may end with most.
  const chances = new Map(contenders.map(({ id }) => [id, 0]));
  racers.forEach(({ id }, racer) => chances.set(id, (wins[racer] ?? 0) + unsolved / racers.length));
  return chances;
}
