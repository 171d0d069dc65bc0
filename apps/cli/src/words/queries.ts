import { toKey } from '@letreiro/core';
import type { WordTable } from '@letreiro/dictionary';
import { DEFAULT_LENGTH, MAX_LENGTH } from '../options';
import { printable } from '../terminal/printable';
import { print, type Terminal } from '../terminal/terminal';
import { builtInLists, wordsOfFile } from '../word-sources';
import type { WordsOptions } from './flags';
import { drawStats, drawTrace } from './figures';

const WORDS_PER_WRITE = 10_000;

async function tableOf(options: WordsOptions, terminal: Terminal): Promise<WordTable> {
  const wanted = { language: options.language, length: options.length ?? DEFAULT_LENGTH };
  if (options.file !== undefined) return wordsOfFile(options.file, wanted, terminal);
  return builtInLists(wanted)[options.answers ? 'answers' : 'guesses'];
}

export async function list(options: WordsOptions, terminal: Terminal): Promise<void> {
  const table = await tableOf(options, terminal);
  // In Spanish Ñ follows N, but its code follows that of Z.
  const keys = Array.from(table, ([key]) => key.replaceAll('ñ', 'n~')).sort();
  for (let at = 0; at < keys.length; at += WORDS_PER_WRITE) {
    const batch = keys.slice(at, at + WORDS_PER_WRITE);
    print(
      terminal,
      batch.flatMap((key) => table.get(key.replaceAll('n~', 'ñ')) ?? []),
    );
  }
}

function whyAbsent(word: string, table: WordTable): string {
  const letters = toKey(word, table.language)?.length ?? Infinity;
  const otherLength = letters !== table.length && letters <= MAX_LENGTH;
  const hint = otherLength ? ` of this length: try --length ${letters}` : '';
  return `no: ${printable(word)} is not in the list${hint}`;
}

export async function has(
  word: string,
  options: WordsOptions,
  terminal: Terminal,
): Promise<boolean> {
  const table = await tableOf(options, terminal);
  const spelling = table.get(word);
  print(terminal, [
    ...(options.trace ? drawTrace(table.trace(word), spelling) : []),
    spelling === undefined ? whyAbsent(word, table) : `yes: ${spelling}`,
  ]);
  return spelling !== undefined;
}

export async function near(
  position: number,
  options: WordsOptions,
  terminal: Terminal,
): Promise<void> {
  print(terminal, [(await tableOf(options, terminal)).sortearPalavra(position)]);
}

export async function stats(options: WordsOptions, terminal: Terminal): Promise<void> {
  print(terminal, drawStats((await tableOf(options, terminal)).stats()));
}
