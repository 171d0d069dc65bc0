import { comparedLetters } from '../accents';
import { hasOwnClocks } from '../kinds';
import type { MistakeKind } from '../spelling/confusions';
import { mistakesIn } from '../spelling/mistakes';
import type { CountedMisspelling, Misspelling } from '../views/spelling';
import { isRunning, seated, type Match, type Play, type Room } from './state';

const MOST_OFFERED = 8;

/** A play's guesses, accepted or refused, that are wrong spellings of an answer, but no rude row. */
export function misspellingsOf(
  { setup: { settings } }: Match,
  { puzzle, rows, refused }: Play,
): (Misspelling & { kinds: MistakeKind[] })[] {
  const letters = (word: string) => comparedLetters(word, settings) ?? '';
  // Among several boards, one board's answer is no mistake on another.
  const right = puzzle.answers.map(letters);
  const tried = [
    ...rows.flatMap((row) => (row.rude ? [] : { word: letters(row.word), isWord: !row.unvouched })),
    ...refused.map((word) => ({ word, isWord: false })),
  ].filter(({ word }) => !right.includes(word));
  return tried.flatMap(({ word, isWord }) =>
    puzzle.answers.flatMap((answer) => {
      const kinds = mistakesIn(word, answer, settings, isWord);
      return kinds.length > 0 ? { word, answer, kinds } : [];
    }),
  );
}

/** Each wrong spelling once, with how often it was given, the commonest first. */
export function countMisspellings(all: readonly Misspelling[]): CountedMisspelling[] {
  const counted = new Map<string, CountedMisspelling>();
  for (const { word, answer } of all) {
    const pair = `${word} ${answer}`;
    counted.set(pair, { word, answer, count: 1 + (counted.get(pair)?.count ?? 0) });
  }
  return [...counted.values()].sort((a, b) => b.count - a.count);
}

/** The commonest wrong spellings of the words just revealed, from which a teacher may pick one. */
export function offeredMisspellings(room: Room): CountedMisspelling[] | undefined {
  const { match, settings } = room;
  if (!match || isRunning(match) || hasOwnClocks(settings.kind)) return undefined;
  const all = seated(room)
    .flatMap(({ profile }) => (profile.bot ? [] : (match.cards.get(profile.id)?.plays ?? [])))
    .filter(({ revealed, round }) => revealed && round >= match.round.number)
    .flatMap((play) => misspellingsOf(match, play));
  return all.length > 0 ? countMisspellings(all).slice(0, MOST_OFFERED) : undefined;
}
