import { readFileSync } from 'node:fs';
import { DICTIONARY_LENGTHS, LANGUAGES, toKey } from '@letreiro/core';
import { describe, expect, test } from 'vitest';

const text = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const lines = (path) => text(path).split('\n').slice(0, -1);
const list = (language, name) => lines(`../lists/${language}/${name}.txt`);
const atAllLengths = (language, name) =>
  DICTIONARY_LENGTHS.flatMap((length) => list(language, `${name}-${length}`));
const words = (sample) => sample.split(' ');

const FIVE_LETTER_GUESSES = { 'pt-BR': 18_000, en: 12_600, es: 11_000 };

const SAMPLES = {
  'pt-BR': {
    answers: 'cabra corda termo carro barão força saúde sorte frango torneira abacaxi',
    onlyGuesses: 'gatos azuis anéis atiro bonita comeu email matar cerveja',
    masked: 'porra merda putas caralho fodendo cagou estupro orgia',
    innocent: 'frango torneira comer aranha analista macaco',
    shown: 'força sabia pais você',
    notice: ['dictionary-pt 4', 'Raimundo', 'ODC-BY', 'CC-BY-4.0'],
  },
  en: {
    answers: 'crane house water apple price north island elephant',
    onlyGuesses: 'cats taken teeth bigger noose vodka monday french muslim',
    masked: 'fuck fucking bitches whore shitty',
    innocent: 'class assess spiced pudding cocktail analyst',
    shown: 'color colour',
    notice: ['Kevin Atkinson', 'WordNet', 'SUBTLEXus', 'CC-BY-4.0'],
  },
  es: {
    answers: 'perro árbol sueño niño playa leche cuchara pingüino',
    onlyGuesses: 'gatos comió azules blanca matar pedro email kayak',
    masked: 'puta mierda jodiendo cabrones coño',
    innocent: 'cono leche pedazo fuelle martillo',
    shown: 'caña cana lápiz tifón',
    notice: ['dictionary-es 4', 'Santiago Bosio', 'ODC-BY', 'CC-BY-4.0'],
  },
};

describe.each(LANGUAGES)('%s', (language) => {
  const key = (word) => toKey(word, language);
  const keysOf = (spellings) => new Set(spellings.map(key));
  const guesses = atAllLengths(language, 'guesses');
  const answers = atAllLengths(language, 'answers');
  const masked = list(language, 'masked');
  const [guessKeys, answerKeys, maskedKeys] = [guesses, answers, masked].map(keysOf);
  const outside = (keys, spellings) => spellings.filter((word) => !keys.has(key(word)));
  const inside = (keys, spellings) => spellings.filter((word) => keys.has(key(word)));
  const samples = SAMPLES[language];

  const files = [
    ...DICTIONARY_LENGTHS.flatMap((length) => [
      { name: `guesses-${length}`, lengths: [length] },
      { name: `answers-${length}`, lengths: [length] },
    ]),
    { name: 'masked', lengths: DICTIONARY_LENGTHS },
  ];

  test.each(files)('$name is sorted, one lower-case composed spelling per key', (file) => {
    expect(text(`../lists/${language}/${file.name}.txt`).at(-1)).toBe('\n');
    const spellings = list(language, file.name);
    const isWellFormed = (word) =>
      /^\p{Ll}+$/u.test(word) &&
      word === word.normalize() &&
      file.lengths.includes(key(word)?.length);
    expect(spellings.filter((word) => !isWellFormed(word))).toEqual([]);
    expect(spellings.filter((word, i) => i > 0 && word <= spellings[i - 1])).toEqual([]);
    expect(keysOf(spellings).size).toBe(spellings.length);
  });

  test('five letters accept nearly every word that a player could know', () => {
    expect(list(language, 'guesses-5').length).toBeGreaterThanOrEqual(
      FIVE_LETTER_GUESSES[language],
    );
  });

  test.each(DICTIONARY_LENGTHS)('%i letters have enough answers', (length) => {
    const least = length === 5 ? 1000 : 300;
    expect(list(language, `answers-${length}`).length).toBeGreaterThanOrEqual(least);
  });

  test('every answer and every masked word is a valid guess', () => {
    expect(outside(guessKeys, [...answers, ...masked])).toEqual([]);
  });

  test('no answer is masked', () => {
    expect(inside(maskedKeys, answers)).toEqual([]);
  });

  test('everyday words are answers, with their accents', () => {
    expect(answers).toEqual(expect.arrayContaining(words(samples.answers)));
  });

  test('inflections, names and unfit words are guesses, never answers', () => {
    expect(outside(guessKeys, words(samples.onlyGuesses))).toEqual([]);
    expect(inside(answerKeys, words(samples.onlyGuesses))).toEqual([]);
  });

  test('rude words are masked with their inflections, and innocent words are not', () => {
    expect(outside(maskedKeys, words(samples.masked))).toEqual([]);
    expect(inside(maskedKeys, words(samples.innocent))).toEqual([]);
  });

  test('a guess has the most frequent spelling of its key', () => {
    expect(words(samples.shown).filter((word) => !guesses.includes(word))).toEqual([]);
  });

  test.each([
    ['guesses', guesses],
    ['answers', answers],
    ['masked', masked],
  ])('the %s were rebuilt after their last edit', (name, spellings) => {
    const edit = (kind) =>
      lines(`../list-builder/edits/${language}/${name}-${kind}.txt`).filter((line) =>
        /^[^#]/.test(line),
      );
    const listed = new Set(spellings);
    expect(outside(keysOf(spellings), edit('added'))).toEqual([]);
    expect(edit('removed').filter((word) => listed.has(word))).toEqual([]);
  });

  test('the notice credits the sources', () => {
    const notice = text(`../lists/${language}/NOTICE.txt`);
    expect(samples.notice.filter((credit) => !notice.includes(credit))).toEqual([]);
  });
});

test('the docs give the sizes that the lists have', () => {
  const page = text('../../../docs/word-lists.md').replace(/ +/g, ' ');
  const size = (language, name) => list(language, name).length.toLocaleString('en');
  for (const language of LANGUAGES) {
    for (const name of ['guesses', 'answers']) {
      const sizes = DICTIONARY_LENGTHS.map((length) => size(language, `${name}-${length}`));
      expect(page).toContain(`| ${language} ${name} | ${sizes.join(' | ')} |`);
    }
  }
});
