import type { Change, PlayerView, Profile, RoomView } from '@letreiro/core';
import type { Room } from '@letreiro/core/room';

/** What to change about a player, or null to leave them out. */
type Casting = (playerId: string) => Partial<Profile> | null;

/** A host who renames or removes someone, even after the match, means it for the replay too. */
export function billingOf(room: Room, id: string): ReturnType<Casting> {
  const seat = room.seats.get(id);
  if (seat?.status !== 'seated') return null;
  return { name: seat.profile.name, partners: seat.profile.partners };
}

/** Differs whenever the replay of these players would. */
export const creditsOf = (room: Room, cast: string[]): string =>
  JSON.stringify(cast.map((id) => billingOf(room, id)));

/** Rewrites views and changes, so that they show only some players, under other names if need be. */
export function recast(casting: Casting) {
  const isIn = (id: string) => casting(id) !== null;
  const players = (all: PlayerView[]): PlayerView[] =>
    all.filter(({ id }) => isIn(id)).map((player) => ({ ...player, ...casting(player.id) }));

  function rewrite(change: Change): Change[] {
    if (Array.isArray(change)) return isIn(change[0]) ? [change] : [];
    switch (change.kind) {
      case 'player':
        return players([change.player]).map((player) => ({ ...change, player }));
      case 'players':
        return [{ ...change, players: players(change.players) }];
      case 'closed':
        return [{ ...change, results: change.results.filter(([id]) => isIn(id)) }];
      case 'revealed': {
        const words = Object.entries(change.words).filter(([id]) => isIn(id));
        return [{ ...change, words: Object.fromEntries(words) }];
      }
      case 'player-left':
      case 'ready':
      case 'dealt':
        return change.playerId === undefined || isIn(change.playerId) ? [change] : [];
      case 'room':
      case 'cleared':
        return [change];
    }
  }

  return {
    view: (view: RoomView): RoomView => ({ ...view, players: players(view.players) }),
    changes: (changes: Change[]): Change[] => changes.flatMap(rewrite),
  };
}
