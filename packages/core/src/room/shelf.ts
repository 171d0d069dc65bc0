// Most who open a room want only its latest match, so earlier ones can stay in the log until asked for.
import type { Match, Room, ShelvedMatch } from './state';

/** Whether a match is at hand with all its plays. */
export const isWhole = (match: Match | ShelvedMatch): match is Match => 'cards' in match;

const shelve = ({ number, replayId, firstRound, endedAt }: ShelvedMatch): ShelvedMatch => ({
  number,
  replayId,
  firstRound,
  endedAt,
});

/** The room with only one of its matches whole: by default the latest. It shares all else with `room`. */
export const shelved = (room: Room, whole = room.matches.at(-1)): Room => ({
  ...room,
  matches: room.matches.map((match) => (match === whole ? match : shelve(match))),
});
