import type { Refusal, RoomView } from '@letreiro/core';
import { MESSAGES } from '../play/messages';
import { refusalLine } from '../terminal/printable';
import { textFor } from './messages';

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

/** A guess that the server refused, in the room's language. */
export const describeRefusal = (word: string, refusal: Refusal, view: RoomView): string =>
  refusalLine(word, reason(refusal, view));
