import { addResult, resultOf } from '../points';
import type { AddedRow, Change, PrivateMessage, Update } from './messages';
import type { PlayerView, RoomView, SeatView } from '../views/view';

/** Ids are seat numbers in base 36, so they also give the order of joining. */
const seatNumber = (id: string): number => parseInt(id, 36);

/** Where a seat is, or the one before its place. Only absent seats stand between it and its number. */
function placeOf(players: readonly PlayerView[], id: string): number {
  const number = seatNumber(id);
  let index = Math.min(number, players.length) - 1;
  while (seatNumber(players[index]?.id ?? '0') > number) index--;
  return index;
}

function finish(player: PlayerView, points: number, timeMs: number): PlayerView {
  const result = resultOf(player.rows, points, timeMs);
  return { ...player, result, score: addResult(player.score, result) };
}

function deal(player: PlayerView, round: number | undefined): PlayerView {
  return { ...player, round, rows: [], result: undefined, words: undefined, ready: undefined };
}

/** Applies changes to a view. Players that they do not touch keep their identity. */
export function applyChanges(view: RoomView, changes: readonly Change[]): RoomView {
  let { room } = view;
  let players = [...view.players];
  const edit = (id: string, change: (player: PlayerView) => PlayerView) => {
    const index = placeOf(players, id);
    const player = players[index];
    if (player?.id === id) players[index] = change(player);
  };

  for (const change of changes) {
    if (Array.isArray(change)) {
      const [id, marks, points, timeMs = 0] = change;
      edit(id, (player) => {
        const guessed = { ...player, rows: [...player.rows, marks.split(',')] };
        return points === undefined ? guessed : finish(guessed, points, timeMs);
      });
      continue;
    }
    switch (change.kind) {
      case 'room':
        room = { settings: room.settings, ...change.room };
        break;
      case 'players':
        players = [...change.players];
        break;
      case 'player': {
        const index = placeOf(players, change.player.id);
        if (players[index]?.id === change.player.id) players[index] = change.player;
        else players.splice(index + 1, 0, change.player);
        break;
      }
      case 'player-left':
        players = players.filter(({ id }) => id !== change.playerId);
        break;
      case 'ready':
        edit(change.playerId, (player) => ({ ...player, ready: true }));
        break;
      case 'cleared':
        players = players.map((player) => deal(player, undefined));
        break;
      case 'dealt':
        if (change.playerId) edit(change.playerId, (player) => deal(player, change.round));
        else players = players.map((p) => (p.watching ? p : deal(p, change.round)));
        break;
      case 'closed':
        for (const [id, points, timeMs] of change.results) {
          edit(id, (player) => finish(player, points, timeMs));
        }
        break;
      case 'revealed':
        players = players.map((player) => ({ ...player, words: change.words[player.id] }));
        break;
    }
  }
  return { ...view, room, players };
}

/** The view after an update, or null if updates were missed and a snapshot is needed. */
export function applyUpdate(view: RoomView, { from, to, changes }: Update): RoomView | null {
  if (to <= view.version) return view;
  return from === view.version ? { ...applyChanges(view, changes), version: to } : null;
}

function withRow(me: SeatView | null, { result, ...row }: AddedRow): SeatView | null {
  if (!me?.play) return me;
  return { ...me, play: { ...me.play, rows: [...me.play.rows, row], result: result ?? null } };
}

/** The view after a private message. */
export function applyPrivate(view: RoomView, message: PrivateMessage): RoomView {
  const { row, me = view.me, host = view.host } = message;
  return { ...view, me: row ? withRow(me, row) : me, host };
}
