import type { Refusal, RoomView } from '@letreiro/core';
import { MESSAGES } from '../play/messages';
import { printable } from '../terminal/printable';
import { textFor } from './messages';

/** Enough of a refused guess for its author to know which one is meant. */
const ECHOED_CHARACTERS = 24;

function reason(refusal: Refusal, view: RoomView): string {
  const { refusals } = MESSAGES[view.room.settings.language];
  const text = textFor(view);
  switch (refusal.code) {
    case 'wrong-length':
      return refusals[refusal.code](refusal.length);
    case 'not-a-word':
    case 'already-guessed':
      return refusals[refusal.code](view.room.prompt.length);
    case 'breaks-hint': {
      const { hint } = refusal;
      const number = 'position' in hint ? hint.position + 1 : hint.count;
      return text.hints[hint.rule](hint.letter.toUpperCase(), number);
    }
    case 'round-closed':
    case 'paused':
      return text.notNow;
    default:
      return text.refused;
  }
}

/** A refused guess and the reason, on one line. */
export const describeRefusal = (word: string, refusal: Refusal, view: RoomView): string =>
  printable(`${word.slice(0, ECHOED_CHARACTERS)}: ${reason(refusal, view)}`);
