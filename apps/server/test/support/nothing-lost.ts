import { publicView } from '@letreiro/core/room';
import { expect, vi } from 'vitest';
import { storedRoom } from './stored-room';

const PATIENCE = { timeout: 60_000, interval: 100 };

/** Sets a crowd playing, and resolves once its guesses are flowing. */
export async function getGoing({ players, play }) {
  const guesses = () => players.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
  const before = guesses();
  play();
  await expect.poll(guesses, PATIENCE).toBeGreaterThan(before + 50);
}

/** Resolves once every player has had another guess accepted. */
export async function everyoneGuesses({ players }) {
  const before = players.map(({ acknowledged }) => acknowledged.length);
  const waiting = () => players.filter((each, index) => each.acknowledged.length === before[index]);
  await expect.poll(() => waiting().length, PATIENCE).toBe(0);
}

/** A resting crowd's guesses are those in the store, once each, and its screens show the store. */
export async function expectNothingLost({ rooms }, log) {
  for (const { code, players } of rooms) {
    const { guesses, endedRounds } = await storedRoom(log, code);
    expect(players.flatMap(({ acknowledged }) => acknowledged).sort()).toEqual(guesses);
    expect(players.flatMap(({ refusals }) => refusals)).toEqual([]);
    expect(endedRounds).toEqual(endedRounds.map((_, index) => index + 1));
    await vi.waitFor(async () => {
      const stored = publicView((await storedRoom(log, code)).room);
      for (const { connection } of players)
        expect(connection.state.view.players).toEqual(stored.players);
    }, PATIENCE);
  }
}
