import type { Hint, Refusal } from '@letreiro/core';
import { useRefusalsTexts } from '../texts/refusals';

type Text = ReturnType<typeof useRefusalsTexts>;

function explainHint(hint: Hint, text: Text): string {
  const letter = hint.letter.toUpperCase();
  switch (hint.rule) {
    case 'stays':
      return text.stays(letter, hint.position + 1);
    case 'not-here':
      return text.notHere(letter, hint.position + 1);
    case 'at-least':
      return text.atLeast(letter, hint.count);
    case 'at-most':
      return text.atMost(letter, hint.count);
  }
}

function explain(refusal: Refusal, text: Text): string {
  switch (refusal.code) {
    case 'bad-settings':
      return text.conflicts[refusal.conflict];
    case 'bad-word':
      return text.badWord(refusal.word);
    case 'wrong-length':
      return text.wrongLength(refusal.length);
    case 'breaks-hint':
      return explainHint(refusal.hint, text);
    default:
      return text.codes[refusal.code];
  }
}

/** Puts any refusal into a sentence, in the interface's language. */
export function useRefusalText(): (refusal: Refusal) => string {
  const text = useRefusalsTexts();
  return (refusal) => explain(refusal, text);
}
