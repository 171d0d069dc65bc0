import type { CommandOf } from '../../schemas/commands';
import { isTimeFor } from '../../permissions';
import { playsOneWord } from '../../settings';
import { nextPlace } from '../given-letters';
import { hasOwnBoards, turnsIn } from '../shared-board';
import { openSeats, playOf, type Match, type Room } from '../state';
import { accept, reject, type Decision } from './decision';

/** The same letter for all, which the projector can then show. */
function revealToAll(room: Room, match: Match, seats: [string, ...string[]]): Decision {
  const { round } = match;
  const boards = hasOwnBoards(room.settings)
    ? seats.map((seat) => playOf(match, seat).rows)
    : [turnsIn(match, round.number).map(({ row }) => row)];
  const at = nextPlace(playOf(match, seats[0]).puzzle, room.settings, round.shown, boards);
  if (at === undefined) return reject('no-letter-left');
  // A removed seat gets it too, in case it is restored.
  const lacking = openSeats(match).filter((seat) => !playOf(match, seat).shown?.includes(at));
  const places = Object.fromEntries(lacking.map((seat) => [seat, at]));
  return accept([{ type: 'letter-revealed', places, forAll: at }]);
}

/** Gives a letter to one seat, or to every seat that is still playing. */
export function revealLetter(room: Room, command: CommandOf<'reveal-letter'>): Decision {
  const { match, settings } = room;
  if (match?.round.number !== command.round || !isTimeFor(command.type, match.phase)) {
    return reject('round-closed');
  }
  const [first, ...others] = [...match.round.playing].filter(
    (seat) => (command.playerId ?? seat) === seat && room.seats.get(seat)?.status === 'seated',
  );
  if (first === undefined) return reject('round-closed');
  if (command.playerId === undefined && playsOneWord(settings)) {
    return revealToAll(room, match, [first, ...others]);
  }
  const places: Record<string, number> = {};
  for (const seat of [first, ...others]) {
    const { puzzle, shown, rows } = playOf(match, seat);
    const at = nextPlace(puzzle, settings, shown, [rows]);
    if (at !== undefined) places[seat] = at;
  }
  if (Object.keys(places).length === 0) return reject('no-letter-left');
  return accept([{ type: 'letter-revealed', places }]);
}
