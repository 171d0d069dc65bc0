import type { Orthography } from '../accents';
import { lettersOf, toKey } from '../letters';
import { CONFUSIONS, type MistakeKind } from './confusions';

/** A word with a plain letter for each of its spelt ones. */
interface Letters {
  spelt: string;
  plain: string;
}

/** What is wrong with a letter whose plain form is right. */
function accentMistake(typed: string, wanted: string, plain: string): MistakeKind {
  if (plain === 'c') return 'cedilla';
  if (typed === plain) return 'missing-accent';
  return wanted === plain ? 'extra-accent' : 'wrong-accent';
}

/** The mistakes that turn an answer into a guess, with at most `most` confusions of letters. */
function explain(guess: Letters, answer: Letters, room: Orthography, most: number) {
  const accentsCount = room.accents === 'count';
  const asTyped = (text: string) => (accentsCount ? text : (toKey(text, room.language) ?? ''));

  function from(typedAt: number, at: number, left: number): MistakeKind[] | null {
    // A row has the answer's length: CHICAR is "chícara" cut short, and XUVAA is "xuva" filled out.
    if (typedAt >= guess.plain.length || at >= answer.plain.length) return [];
    const plain = answer.plain.charAt(at);
    const rest = guess.plain[typedAt] === plain && from(typedAt + 1, at + 1, left);
    if (rest) {
      const [typed, wanted] = [guess.spelt.charAt(typedAt), answer.spelt.charAt(at)];
      const isWrong = accentsCount && typed !== wanted;
      return isWrong ? [accentMistake(typed, wanted, plain), ...rest] : rest;
    }
    for (const [kind, spellings, before] of left > 0 ? CONFUSIONS[room.language] : []) {
      for (const right of spellings.filter((spelling) => answer.spelt.startsWith(spelling, at))) {
        if (before?.test(answer.plain.slice(at + right.length)) === false) continue;
        for (const wrong of spellings) {
          if (wrong === right || !guess.spelt.startsWith(asTyped(wrong), typedAt)) continue;
          const after = from(typedAt + wrong.length, at + right.length, left - 1);
          if (after) return [kind, ...after];
        }
      }
    }
    return null;
  }
  return from(0, 0, most);
}

/** Whether two words differ in one letter, or by one that has moved: IORGUTE for "iogurte". */
function isSlip(guess: string, answer: string): boolean {
  const wrong = [...guess].flatMap((letter, at) => (letter === answer[at] ? [] : at));
  const span = (word: string) => word.slice(wrong[0], (wrong.at(-1) ?? 0) + 1);
  const isMoved = (from: string, to: string) => from.slice(1) + from.charAt(0) === to;
  const [typed, wanted] = [span(guess), span(answer)];
  return wrong.length === 1 || isMoved(typed, wanted) || isMoved(wanted, typed);
}

/**
 * The kinds of mistake that make a guess a wrong spelling of the answer. None if it is right, or a
 * try at another word. The guess comes as its room compares it; `isWord` says that it is a real one.
 */
export function mistakesIn(
  letters: string,
  word: string,
  room: Orthography,
  isWord: boolean,
): MistakeKind[] {
  const plain = (text: string) => toKey(text, room.language) ?? '';
  const guess = { spelt: letters, plain: plain(letters) };
  const answer = { spelt: lettersOf(word).join(''), plain: plain(word) };
  // Enough confusions would turn any short word into any other.
  for (let most = 0; most <= Math.max(1, Math.min(3, letters.length / 3)); most++) {
    const kinds = explain(guess, answer, room, most);
    if (kinds) return [...new Set(kinds)];
  }
  return !isWord && isSlip(guess.plain, answer.plain) ? ['other'] : [];
}
