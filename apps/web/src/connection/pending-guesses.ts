import type { OutboxStorage } from '@letreiro/client';
import type { CommandOf } from '@letreiro/core';
import { createStore, isRecord } from '../platform/store';

const isGuess = (stored: unknown): stored is CommandOf<'guess'> =>
  isRecord(stored) &&
  stored.type === 'guess' &&
  typeof stored.id === 'string' &&
  typeof stored.round === 'number' &&
  typeof stored.word === 'string';

/** Keeps one seat's unanswered guesses, so that a reload or a closed tab does not lose them. */
export function pendingGuesses(token: string): OutboxStorage {
  const store = createStore(`pending-guesses:${token}`, (stored) =>
    Array.isArray(stored) ? stored.filter(isGuess) : [],
  );
  // The seat may be open in another tab, whose guesses are not this one's to clear.
  const own = new Set<string>();
  return {
    load: store.get,
    save(commands) {
      const guesses = commands.filter(isGuess);
      for (const { id } of guesses) own.add(id);
      const pending = [...store.get().filter(({ id }) => !own.has(id)), ...guesses];
      if (pending.length > 0) store.set(pending);
      else store.remove();
    },
  };
}
