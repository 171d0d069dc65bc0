import { createStore, isRecord, useStore } from '../../platform/store';

interface OwnPick {
  code: string;
  round: number;
  playerId: string;
}

/** Several of the longest matches. */
const MOST_KEPT = 300;

const isPick = (stored: unknown): stored is OwnPick =>
  isRecord(stored) &&
  typeof stored.code === 'string' &&
  typeof stored.round === 'number' &&
  typeof stored.playerId === 'string';

/** Oldest first. The server keeps nothing of a spectator, so their record is here. */
const store = createStore('picks', (stored) =>
  Array.isArray(stored) ? stored.filter(isPick) : [],
);

export const keepPick = (pick: OwnPick): void =>
  store.update((picks) => {
    const others = picks.filter(({ code, round }) => code !== pick.code || round !== pick.round);
    return [...others, pick].slice(-MOST_KEPT);
  });

export const pickIn = (code: string, round: number): string | undefined =>
  store.get().find((pick) => pick.code === code && pick.round === round)?.playerId;

/** Whom this browser has picked in a room, by round. */
export const useOwnPicks = (code: string): Record<number, string> =>
  Object.fromEntries(
    useStore(store)
      .filter((pick) => pick.code === code)
      .map(({ round, playerId }) => [round, playerId]),
  );
