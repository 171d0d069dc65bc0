import { hasOwnClocks } from '../kinds';
import { playOf, type Match } from './state';

/** How long the round has been played, without its pauses. */
export const elapsedMs = ({ round }: Match, now: number): number =>
  (round.pausedAt ?? now) - round.startsAt;

/** When the shared clock runs out, if there is one. */
export function roundDeadline({ round, setup }: Match): number | null {
  const { roundSeconds, kind } = setup.settings;
  if (roundSeconds === null || hasOwnClocks(kind)) return null;
  return round.startsAt + roundSeconds * 1000 + round.addedMs;
}

/** Whether a seat that is dealt the word now would have any time for it. */
export const hasTimeLeft = (match: Match, now: number): boolean =>
  (match.round.pausedAt ?? now) < (roundDeadline(match) ?? Infinity);

/** Until when the round stays open for a removal to be undone. */
export const undoDeadline = ({ round }: Match): number | null =>
  round.undoUntilMs === null ? null : round.startsAt + round.undoUntilMs;

/** When a seat's own clock started, on the round's clock. */
const ownStartMs = (match: Match, seat: string): number =>
  hasOwnClocks(match.setup.settings.kind) ? playOf(match, seat).dealtMs : 0;

/** When a playing seat's time is up, if ever. */
export function seatDeadline(match: Match, seat: string): number | null {
  const { roundSeconds } = match.setup.settings;
  if (roundSeconds === null) return null;
  const added = match.round.addedMs + (match.cards.get(seat)?.extraMs ?? 0);
  return match.round.startsAt + ownStartMs(match, seat) + roundSeconds * 1000 + added;
}

/** The share of the clock that is left. Added time earns nothing, so it never reorders finishers. */
export function timeLeft(match: Match, seat: string, now: number): number {
  const { roundSeconds } = match.setup.settings;
  if (roundSeconds === null) return 0;
  return 1 - (elapsedMs(match, now) - ownStartMs(match, seat)) / (roundSeconds * 1000);
}

/** When some seat's time is next up. Seats are looked at only once the shared clock has run out. */
export function nextTimeout(match: Match, now: number): number | null {
  const shared = roundDeadline(match);
  if (match.setup.settings.roundSeconds === null) return null;
  if (shared !== null && now < shared) return shared;
  const deadlines = [...match.round.playing].flatMap((seat) => seatDeadline(match, seat) ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

/** When the cipher's key is due, while it is still hidden. */
export function cipherKeyDue({ round, setup }: Match): number | null {
  const { cipher, roundSeconds } = setup.settings;
  if (!cipher || roundSeconds === null || round.cipherKeyShown) return null;
  return round.startsAt + roundSeconds * 500;
}
