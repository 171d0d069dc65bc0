import { afterEach, expect, test, vi } from 'vitest';
import { pendingGuesses } from './pending-guesses';

afterEach(() => vi.unstubAllGlobals());

test('a tab clears its own answered guesses, and leaves those of another tab', () => {
  const saved = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => saved.get(key) ?? null,
    setItem: (key, text) => saved.set(key, text),
    removeItem: (key) => saved.delete(key),
  });
  const guess = (word) => ({ type: 'guess', id: word, round: 1, word });
  const [old, offline] = [pendingGuesses('seat'), pendingGuesses('seat')];
  offline.save([guess('limao')]);
  old.save([guess('corda')]);
  old.save([]);
  expect(pendingGuesses('seat').load()).toEqual([guess('limao')]);
  offline.save([]);
  expect(saved.size).toBe(0);
});
