import { chancesOf, type RoomView } from '@letreiro/core';
import { roundWinnerOf } from '../story/round-winner';

/** Who may yet win the round or, once nobody can catch them, who has. */
export interface Prospects {
  /** By player, where the room shows odds and while the winner is in doubt. */
  chances: ReadonlyMap<string, number>;
  winnerId: string | null;
}

const SURE = 1 - 1e-9;

/** A settled round has no chances: a column of zeros would say nothing, and take the names' room. */
export function prospectsOf(view: RoomView): Prospects {
  const { phase } = view.room;
  if (phase === 'results' || phase === 'finished') {
    return { chances: new Map(), winnerId: roundWinnerOf(view)?.id ?? null };
  }
  const chances = chancesOf(view);
  const winner = view.players.find(
    ({ id, result }) => result?.solved && (chances.get(id) ?? 0) > SURE,
  );
  return winner ? { chances: new Map(), winnerId: winner.id } : { chances, winnerId: null };
}
