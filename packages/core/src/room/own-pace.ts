// Homework and challenges of several words: each seat goes through the words until the room closes.
import { conflict } from '../conflicts';
import { isDiscreet } from '../kinds';
import type { Refused } from '../protocol/acks';
import { isOwnPaceMatch } from '../settings';
import type { Match, Play } from './state';

const LONGEST_OPEN_DAYS = 366;

/** A longer wait between two guesses is a break, and counts as this much. */
const LONGEST_THOUGHT_MS = 120_000;

/** Their runs travel with each of a seat's own guesses. */
const MOST_FORERUNNERS = 12;

/** Why a room cannot be set to close at that time, if it cannot. */
export function closingProblem(closesAt: number | null, now: number): Refused | undefined {
  if (closesAt === null) return undefined;
  const days = (closesAt - now) / 86_400_000;
  return days > 0 && days <= LONGEST_OPEN_DAYS
    ? undefined
    : conflict(
        'bad-closing-time',
        `closesAt is in the next ${LONGEST_OPEN_DAYS} days, in milliseconds`,
      );
}

/** When the match ends by itself, whoever has yet to play. */
export const closingOf = ({ setup }: Match): number => setup.settings.closesAt ?? Infinity;

/** Whether seats race the runs of those who played before them. */
export const hasRecordedRuns = ({ setup: { settings } }: Match): boolean =>
  isOwnPaceMatch(settings) && !isDiscreet(settings.kind);

/** A seat's play of a round. Each seat is dealt the words in order, from the first. */
export const playAt = (match: Match, seat: string, round: number): Play | undefined =>
  match.cards.get(seat)?.plays[round - match.firstRound];

/** The seats that have finished a round: the first to have begun, if there are many. */
export const forerunnersIn = (match: Match, round: number): string[] =>
  [...match.cards.keys()]
    .filter((seat) => playAt(match, seat, round)?.result)
    .slice(0, MOST_FORERUNNERS);

/** How long a seat has spent on a word by `ms` on the round's clock. */
export function spentMs({ setup: { settings } }: Match, play: Play, ms: number): number {
  const hasBreaks = isOwnPaceMatch(settings) && settings.roundSeconds === null;
  if (!hasBreaks) return Math.max(0, ms - play.dealtMs);
  let [spent, last] = [0, play.dealtMs];
  for (const at of [...play.rows.map((row) => Math.min(row.ms, ms)), ms]) {
    spent += Math.max(0, Math.min(at - last, LONGEST_THOUGHT_MS));
    last = at;
  }
  return spent;
}
