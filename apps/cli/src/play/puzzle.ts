import { hasDictionary, toKey, toSpelling, type Language } from '@letreiro/core';
import { builtInWords, type WordTable } from '@letreiro/dictionary';
import { Failure } from '../failure';
import { DEFAULT_LENGTH, MAX_LENGTH } from '../options';
import type { Terminal } from '../terminal/terminal';
import { builtInLists, wordsOfFile } from '../word-sources';
import type { Puzzle } from './board';
import type { PlayOptions } from './flags';

function toAnswer(word: string, language: Language): Puzzle['answer'] {
  const key = toKey(word, language);
  if (key === null || key.length > MAX_LENGTH) {
    throw new Failure(`--word takes 1 to ${MAX_LENGTH} letters and nothing else, not "${word}"`);
  }
  return { key, spelling: toSpelling(word) };
}

const drawFrom = (table: WordTable, position?: number): string =>
  position === undefined ? table.draw() : table.sortearPalavra(position);

/** Chooses the answer and the valid guesses as the options of `letreiro play` ask. */
export async function setPuzzle(options: PlayOptions, terminal: Terminal): Promise<Puzzle> {
  const { language, word, words, position, only = false } = options;
  if (only && words === undefined) throw new Failure('--only needs a file: add --words FILE');

  const wanted = { language, length: options.length ?? DEFAULT_LENGTH };
  const file = words === undefined ? undefined : await wordsOfFile(words, wanted, terminal);
  const answer = toAnswer(
    word ?? drawFrom(file ?? builtInLists(wanted).answers, position),
    language,
  );
  const { length } = answer.key;
  if (options.length !== undefined && options.length !== length) {
    throw new Failure(
      `"${answer.spelling}" has ${length} letters, but --length is ${options.length}`,
    );
  }

  const dictionary =
    !only && hasDictionary(length) ? builtInWords(language, length).guesses : undefined;
  // Where there is no dictionary, refusing unknown words would refuse nearly every real one.
  const anyGuess = options.anyGuess === true || (!only && !dictionary);
  // The dictionary's spelling comes first: the file's would hint at which words are in the file.
  const spell = (key: string) =>
    dictionary?.get(key) ?? file?.get(key) ?? (anyGuess ? key : undefined);
  return { language, answer, spell };
}
