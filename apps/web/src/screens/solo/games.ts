import { BOARD_COUNTS, DICTIONARY_LENGTHS, LANGUAGES, STRICTNESS } from '@letreiro/core';
import type { BoardCount, Language, Strictness } from '@letreiro/core';

/** Each language and board count has a daily word of its own. */
export interface Series {
  language: Language;
  boards: BoardCount;
}

export interface PracticeChoice extends Series {
  length: number;
  strictness: Strictness;
}

/** What /solo can play. Its fields are the page's query, so a game can be reloaded or shared. */
export type Game =
  | ({ play: 'daily' } & Series)
  | ({ play: 'practice' } & PracticeChoice)
  | { play: 'pack'; pack: string };

const oneOf = <T>(values: readonly T[], given: unknown): T | undefined =>
  values.find((value) => String(value) === String(given));

/** A valid choice out of a query or of storage, with defaults for whatever is missing or wrong. */
export function toChoice(given: Record<string, unknown>, language: Language): PracticeChoice {
  const boards = oneOf(BOARD_COUNTS, given.boards) ?? 1;
  return {
    language: oneOf(LANGUAGES, given.language) ?? language,
    boards,
    length: oneOf(DICTIONARY_LENGTHS, given.length) ?? 5,
    strictness: (boards === 1 && oneOf(STRICTNESS, given.strictness)) || 'free',
  };
}

/** The game that a query names, or null for the menu. */
export function readGame(search: string, language: Language): Game | null {
  const { play, pack, ...given } = Object.fromEntries(new URLSearchParams(search));
  const choice = toChoice(given, language);
  if (play === 'daily') return { play, language: choice.language, boards: choice.boards };
  if (play === 'practice') return { play, ...choice };
  return play === 'pack' && pack ? { play, pack } : null;
}

export function addressOf(game: Game): string {
  const fields = Object.entries(game).map(([name, value]) => [name, String(value)]);
  return `/solo?${new URLSearchParams(fields).toString()}`;
}
