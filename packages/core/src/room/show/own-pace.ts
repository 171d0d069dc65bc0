import { addResult, NO_SCORE } from '../../points';
import type { Progress, RecordedRun, SeatView } from '../../views/view';
import { playAt, spentMs } from '../own-pace';
import { seated, type Match, type Play, type Room } from '../state';

function recordedRun(match: Match, playerId: string, round: number): RecordedRun[] {
  const play = playAt(match, playerId, round);
  if (!play?.result) return [];
  const earlier = match.cards.get(playerId)?.plays.filter((other) => other.round < round) ?? [];
  const score = earlier.flatMap(({ result }) => result ?? []).reduce(addResult, NO_SCORE);
  const rows = play.rows.map(({ marks, ms }) => ({ marks, ms: spentMs(match, play, ms) }));
  return [{ playerId, score, rows, result: play.result }];
}

/** What a play is raced against: the marks and times of those who had finished its word. */
export const raceOf = (
  match: Match,
  { forerunners, round, dealtMs }: Play,
): NonNullable<SeatView['play']>['race'] =>
  forerunners && {
    startedAt: match.round.startsAt + dealtMs,
    runs: forerunners.flatMap((seat) => recordedRun(match, seat, round)),
  };

/** How far each seat has got, for its teacher. */
export const progressIn = (room: Room): Progress[] =>
  seated(room).map(({ profile }) => {
    const card = room.match?.cards.get(profile.id);
    const words = card?.plays.filter(({ result }) => result).length ?? 0;
    return { ...profile, words, score: card?.score ?? NO_SCORE };
  });
