// How a round ends, and a match.
import { hasOwnClocks, isPacedByGroup } from '../kinds';
import { MODES } from '../modes';
import { RESULTS_SECONDS } from '../settings';
import type { RoomEvent } from './events';
import { finalStandings } from './standings';
import {
  isRanked,
  knowsAnswers,
  lastRoundOf,
  rankedSeats,
  scoreOf,
  type Match,
  type Room,
  type Seat,
} from './state';

const isIn = (match: Match, seat: string): boolean => match.cards.get(seat)?.outAfter === undefined;

export const putOutAfter = (round: number, seats: string[]): RoomEvent[] =>
  seats.length > 0 ? [{ type: 'put-out', seats, round }] : [];

/** Whom the round at hand puts out as its results stand, and whether the match ends with it. */
function verdict(room: Room, match: Match) {
  const { settings } = match.setup;
  const mode = MODES[settings.mode];
  const finishers = rankedSeats(room, match).flatMap(({ profile: { id } }) => {
    const result = match.cards.get(id)?.play?.result;
    return result && isIn(match, id) ? { id, result } : [];
  });
  const beaten = mode.putOut(finishers);
  const contenders = [...room.seats.values()].filter(({ profile }) => isIn(match, profile.id));
  // A round that no contender played would otherwise put everybody out.
  const mayMiss = !mode.needsEveryRound || finishers.length === 0;
  const absent = contenders.flatMap(({ profile: { id } }) =>
    mayMiss || match.cards.get(id)?.play ? [] : id,
  );
  const wasExpected = ({ profile }: Seat) =>
    !profile.watching || match.round.sittingOut.has(profile.id);
  const rivals = contenders.filter(
    (seat) =>
      !knowsAnswers(seat, settings) &&
      (isRanked(seat, match) || (seat.status === 'seated' && wasExpected(seat))),
  );
  const last = mode.isOver({
    roundsLeft: lastRoundOf(match) - match.round.number,
    wereIn: rivals.length,
    stillIn: finishers.length - beaten.length,
  });
  return { absent, beaten, last };
}

/** Whether the match is decided, and only seats that are out of it are still playing. */
export function isDecided(room: Room, match: Match): boolean {
  for (const seat of match.round.playing) if (isIn(match, seat)) return false;
  const hasFinisher = [...match.cards].some(
    ([seat, { play }]) => isIn(match, seat) && play?.result,
  );
  return hasFinisher && verdict(room, match).last;
}

/** Ends a round. Plays that are still open are cut short, and count for nothing. */
export function endRound(room: Room, match: Match, now: number): RoomEvent[] {
  const { number, endCalled } = match.round;
  if (endCalled === 'match' || hasOwnClocks(match.setup.settings.kind)) {
    return [{ type: 'round-ended', nextAt: null, last: true }];
  }
  const { absent, beaten, last } = verdict(room, match);
  const hasBreak = isPacedByGroup(match.setup.settings.kind) && !last;
  return [
    ...putOutAfter(number - 1, absent),
    ...putOutAfter(number, beaten),
    { type: 'round-ended', nextAt: hasBreak ? now + RESULTS_SECONDS * 1000 : null, last },
  ];
}

/** Ends a match whose rounds are all closed, and fixes its standings. */
export function endMatch(room: Room, match: Match): RoomEvent[] {
  const final = finalStandings(room, match);
  const winners = Object.entries(final.places)
    .filter(([seat, { rank }]) => rank === 1 && scoreOf(match, seat).points > 0)
    .map(([seat]) => seat);
  return [{ type: 'match-ended', winners, final }];
}
