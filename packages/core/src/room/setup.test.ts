import { expect, test } from 'vitest';
import { lexicon, Table, WORDS } from '../../test/table';
import { seatRequestSchema } from '../schemas';
import { resolveSetup } from './setup';

const list = (...words) => words.map((word) => ({ word }));

test.each([
  [{ boards: 2, mode: 'sprint' }, 'boards-need-race'],
  [{ boards: 2, strictness: 'hard' }, 'boards-need-free-play'],
  [{ boards: 4, ownWords: true }, 'boards-with-own-words'],
  [{ boards: 2, words: list('corda', 'raiz') }, 'boards-need-like-words'],
  [{ boards: 2, words: list('força', 'forca') }, 'repeated-word'],
  [{ ownWords: true, words: list('corda') }, 'own-words-need-more-words'],
  [{ mode: 'sprint', roundSeconds: null }, 'sprint-needs-clock'],
  [{ cipher: true }, 'cipher-needs-clues'],
  [{ sharedBoard: true, kind: 'classroom' }, 'shared-board-needs-teams'],
  [{ kind: 'challenge' }, 'challenge-needs-one-word'],
  [{ kind: 'daily', words: list('corda') }, 'daily-is-fixed'],
  [{ kind: 'daily', mode: 'survival' }, 'needs-shared-clock'],
  [{ pack: 'none' }, 'unknown-pack'],
])('%j is refused as %s', (settings, conflict) => {
  expect(resolveSetup(settings, lexicon).error).toMatchObject({ code: 'bad-settings', conflict });
});

test.each(['a', 'h2o', 'a'.repeat(21)])('%s cannot be a listed word', (word) => {
  expect(resolveSetup({ words: list('corda', word) }, lexicon).error).toEqual({
    code: 'bad-word',
    word,
  });
});

test('a list sets the number of rounds, and other changes leave what the host chose', () => {
  const table = new Table({ rounds: 7 });
  const roundsAfter = (settings) => {
    expect(table.host('configure', { settings }).ok).toBe(true);
    return table.view().room.settings.rounds;
  };
  expect(roundsAfter({ words: null, length: 6 })).toBe(7);
  expect(roundsAfter({ words: list(...WORDS) })).toBe(12);
  expect(roundsAfter({ boards: 4 })).toBe(3);
  expect(roundsAfter({ rounds: 2 })).toBe(2);
  expect(roundsAfter({ label: '7º B' })).toBe(2);
  expect(table.host('configure', { settings: { kind: 'classroom' } }).error.conflict).toBe(
    'kind-is-fixed',
  );
});

test('two players called Ana are told apart, and a rude name is refused', () => {
  const table = new Table();
  for (const name of ['Ana', 'ana', 'Ana']) table.sit(name);
  expect(table.view().players.map(({ name }) => name)).toEqual(['Ana', 'ana 2', 'Ana 3']);
  expect(table.sit('Bia', { partners: ['Bosta'] }).error.code).toBe('rude-name');
});

test.each([
  [' Jose\u0301  Luís ', 'José Luís'],
  ['\u202eAna\u001b[31m', 'Ana[31m'],
  ['👩‍🚀 <b>Bia</b>', '👩‍🚀 <b>Bia</b>'],
  ['😀'.repeat(24), '😀'.repeat(24)],
  ['\u3164\u200d ', undefined],
  ['a'.repeat(25), undefined],
])('the name %j becomes %j', (name, tidied) => {
  expect(seatRequestSchema.safeParse({ name }).data?.name).toBe(tidied);
});
