import { isTimeFor } from '../../permissions';
import { elapsedMs } from '../clock';
import { closingProblem } from '../own-pace';
import { lastRoundOf, phaseOf, type Room } from '../state';
import { accept, reject, type Decision } from './decision';

/** Deals a seat the word that it asks for, if that is its next. Asking twice deals it once. */
export function nextWord({ match }: Room, seat: string, round: number, now: number): Decision {
  if (!match || !isTimeFor('next-word', match.phase)) return reject('round-closed');
  const play = match.cards.get(seat)?.play;
  const next = play ? play.round + 1 : match.firstRound;
  if (round === play?.round && !play.result) return accept([]);
  if (round < next || round > lastRoundOf(match)) return reject('round-closed');
  if (round > next || match.round.playing.has(seat)) return reject('wrong-phase');
  return accept([{ type: 'dealt', seat, round, ms: elapsedMs(match, now) }]);
}

/** Moves the closing time. A room that has closed stays so, since its answers are out. */
export function setClosing(room: Room, closesAt: number, now: number): Decision {
  if (!isTimeFor('set-closing', phaseOf(room))) return reject('round-closed');
  const problem = closingProblem(closesAt, now);
  return problem ? reject(problem.error) : accept([{ type: 'closing-moved', closesAt }]);
}
