import { bandOf, plainMarks } from '@letreiro/core';
import type { Analysis, Band, BotLevel, Language, MarkedGuess, Strictness } from '@letreiro/core';
import { analyse } from './analysis';
import { candidatesOf, chooseBest } from './best-guess';
import { chooseForBot, type Random } from './bot';
import type { FinishedPlay, Play, PlayedRow } from './play';
import { Vocabulary, type WordLists } from './vocabulary';
import type { WordSet } from './word-set';

/**
 * Reasons over the words of one language and length. Keep it: it remembers what it has worked out.
 * It takes rows by their keys and gives words in their spellings, never a masked one.
 */
export class Solver {
  readonly #words: Vocabulary;
  readonly #openings = new Map<Strictness, string | null>();

  constructor(language: Language, length: number, lists: WordLists) {
    this.#words = new Vocabulary(language, length, lists);
  }

  /** The answers that fit one board's rows or, once none does, the other words that do. */
  candidates(rows: readonly MarkedGuess[]): string[] {
    return candidatesOf(this.#words, rows).keys.flatMap((key) => this.#spell(key) ?? []);
  }

  /** The band of answers that fit after each row, by board. */
  bands(rows: readonly PlayedRow[]): Band[][] {
    const left: WordSet[] = [];
    return rows.map(({ key, marks: boards }) =>
      boards.map((marks, board) => {
        const before = left[board] ?? this.#words.everyday;
        const after = marks ? before.fitting({ key, marks: plainMarks(marks) }) : before;
        left[board] = after;
        return bandOf(after.size);
      }),
    );
  }

  /** The best next guess for one board or several; null when no known word fits any of them. */
  bestGuess(play: Play): string | null {
    const choose = () => chooseBest(this.#words, this.#words.pool, play);
    if (play.rows.length > 0) return this.#spell(choose());
    const opening = this.#openings.get(play.strictness) ?? choose();
    this.#openings.set(play.strictness, opening);
    return this.#spell(opening);
  }

  /** What a player of this level might guess; null when the rules allow no known word. */
  botGuess(play: Play, level: BotLevel, random: Random): string | null {
    return this.#spell(chooseForBot(this.#words, play, level, random));
  }

  /** Words left, skill, luck, better guesses and ignored hints of one seat's round. */
  analyse(play: FinishedPlay): Analysis {
    return analyse(this.#words, play);
  }

  #spell(key: string | null): string | null {
    return key === null ? null : (this.#words.spelling(key) ?? key);
  }
}
