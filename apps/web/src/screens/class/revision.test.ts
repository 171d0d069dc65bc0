import { expect, test } from 'vitest';
import { revisionSettings } from './revision';

test('a revision keeps the accents and the help that its words had, and then has no clock', () => {
  const plain = { word: 'corda' };
  expect(revisionSettings([plain])).toEqual({
    accents: 'ignored',
    firstLetter: false,
    readAloud: false,
    dictation: false,
  });
  expect(revisionSettings([plain, { word: 'maçã', accentsCount: true, dictation: true }])).toEqual({
    accents: 'count',
    firstLetter: false,
    readAloud: false,
    dictation: true,
    roundSeconds: null,
  });
  expect(revisionSettings([{ word: 'pé', firstLetter: true, readAloud: true }])).toMatchObject({
    firstLetter: true,
    readAloud: true,
    roundSeconds: null,
  });
});
