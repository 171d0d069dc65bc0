import type { Change, PlayerView, Profile, RoomView } from '@letreiro/core';

/** What to change about a player, or null to leave them out. */
type Casting = (playerId: string) => Partial<Profile> | null;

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
