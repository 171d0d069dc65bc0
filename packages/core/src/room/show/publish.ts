import { hasOwnClocks, isDiscreet } from '../../kinds';
import type { AddedRow, Change } from '../../protocol/messages';
import type { RoomEvent } from '../events';
import { hasOwnBoards } from '../shared-board';
import { required, seatOf, type Room } from '../state';
import { isShown, playerView, playerViews, revealedWords, roomInfo } from './public';

/** Who needs to hear of an event, and what the public hears. */
export interface News {
  changes: Change[];
  /** The seats whose private view has changed. */
  seats: readonly string[] | 'all';
  /** Set where this row is all that has changed in that view. */
  row?: AddedRow;
  /** Whether the host's private view has changed. */
  host: boolean;
}

const isSeen = (room: Room, id: string): boolean => isShown(room, seatOf(room, id));
const everyone = (room: Room): Change => ({ kind: 'players', players: playerViews(room) });

/** Settings are half of the room's bytes, so they are sent only when they change. */
function info(room: Room): Change {
  const { settings, ...rest } = roomInfo(room);
  return { kind: 'room', room: rest };
}

const players = (room: Room, ids: readonly string[]): Change[] =>
  ids
    .filter((id) => isSeen(room, id))
    .map((id) => ({ kind: 'player', player: playerView(room, seatOf(room, id)) }));

/** A seat as it is now, or its leaving. */
const comeOrGo = (room: Room, playerId: string): Change =>
  players(room, [playerId])[0] ?? { kind: 'player-left', playerId };

/** On a shared board, rows also change the room: its letters, and whose turn it is. */
const turn = (room: Room): Change[] => (hasOwnBoards(room.settings) ? [] : [info(room)]);

function letters(room: Room): Change {
  const match = required(room.match, 'match');
  const words: Record<string, (string | null)[]> = {};
  for (const [id, { play }] of match.cards) {
    const revealed = revealedWords(match, play);
    if (revealed && isSeen(room, id)) words[id] = revealed;
  }
  return { kind: 'revealed', words };
}

const toAll = (...changes: Change[]): News => ({ changes, seats: 'all', host: true });
const toPublic = (...changes: Change[]): News => ({ changes, seats: [], host: false });
const toSeat = (seat: string, ...changes: Change[]): News => ({
  changes,
  seats: [seat],
  host: false,
});
const andHost = (news: News): News => ({ ...news, host: true });

function newsOf(room: Room, event: RoomEvent): News {
  switch (event.type) {
    case 'guessed': {
      const { seat, result } = event;
      const marks = event.row.marks.join();
      const row: Change = result ? [seat, marks, result.points, result.timeMs] : [seat, marks];
      const news = toSeat(seat, row, ...turn(room));
      // On a seat's own clock, finishing a word also reveals or seals it.
      if (result && hasOwnClocks(room.settings.kind)) return news;
      news.row = { word: event.row.word, marks: event.row.marks, result };
      return news;
    }
    case 'dealt':
      return toSeat(event.seat, { kind: 'dealt', round: event.round, playerId: event.seat });
    case 'plays-closed': {
      const closed = Object.entries(event.results);
      const results = closed
        .filter(([id]) => isSeen(room, id))
        .map(([id, { points, timeMs }]): [string, number, number] => [id, points, timeMs]);
      return { ...toPublic({ kind: 'closed', results }), seats: closed.map(([id]) => id) };
    }
    case 'seat-taken':
      return andHost(toPublic(...players(room, [event.profile.id])));
    case 'seat-changed': {
      // Partners count in their team's mean.
      const teams = event.change.partners && room.match ? [info(room)] : [];
      return andHost(toSeat(event.seat, comeOrGo(room, event.seat), ...teams));
    }
    case 'seat-status': {
      // Who is seated decides the teams' points, whose turn it is, and the time left to undo.
      const consequences = room.match ? [info(room)] : [];
      return andHost(toSeat(event.seat, comeOrGo(room, event.seat), ...consequences));
    }
    case 'seat-ready':
      return toPublic({ kind: 'ready', playerId: event.seat });
    case 'seat-unready':
      return toPublic(...players(room, [event.seat]));
    case 'sat-out':
    case 'plays-reopened':
      return { ...toPublic(...event.seats.map((id) => comeOrGo(room, id))), seats: event.seats };
    case 'put-out':
      return toPublic(...players(room, event.seats));
    case 'teams-dealt':
      return andHost(toPublic(everyone(room)));
    case 'created':
    case 'configured':
      return toAll({ kind: 'room', room: roomInfo(room) }, everyone(room));
    case 'closing-moved':
      return toPublic({ kind: 'room', room: roomInfo(room) });
    case 'match-ended':
      return toAll(info(room), everyone(room));
    case 'match-started':
      // The room itself is told by the first round's start, which follows.
      return room.matches.length > 1 ? toPublic(everyone(room)) : toPublic();
    case 'round-started':
      return toAll(info(room), { kind: 'cleared' });
    case 'round-opened':
      return toAll(info(room), { kind: 'dealt', round: room.highestRound });
    case 'round-ended':
      return toAll(info(room), letters(room));
    case 'time-added':
      return event.seat ? toSeat(event.seat) : toAll(info(room));
    case 'letter-revealed': {
      const changes = event.forAll === undefined ? [] : [info(room)];
      return { ...toPublic(...changes), seats: Object.keys(event.places) };
    }
    case 'resumed':
    case 'cipher-key-shown':
      return toAll(info(room));
    case 'paused':
    case 'locked':
    case 'club-joined':
    case 'reactions-allowed':
    case 'crowd-allowed':
    case 'spelling-shown':
      return toPublic(info(room));
    case 'groups-dealt':
    case 'guess-refused':
    case 'word-accepted':
      return andHost(toPublic());
    case 'end-called':
    case 'seat-moved':
    case 'seat-assigned':
    case 'handed-over':
      return toPublic();
  }
}

/** The news of an event that has just been folded into the room. */
export function publish(room: Room, event: RoomEvent): News {
  const news = newsOf(room, event);
  if (!isDiscreet(room.settings.kind)) return news;
  // What a seat does is told to that seat, and to the teacher as progress.
  const changes = news.changes.filter((change) => 'room' in change);
  return { ...news, changes, host: true };
}
