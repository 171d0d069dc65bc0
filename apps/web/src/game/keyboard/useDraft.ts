import { foldLetter, type Orthography } from '@letreiro/core';
import { useState } from 'react';
import { playSound } from '../../platform/sounds';
import { useKeyDown } from '../../platform/useKeyDown';
import { useBrowserTexts } from '../../texts/browser';
import { toast } from '../../ui/toasts/toast';
import {
  draftOf,
  emptyDraft,
  eraseLetter,
  moveCursor,
  typeLetter,
  type Draft,
} from '../board/draft';

/** `language` is that of the words, which may differ from the interface's. */
interface Options extends Orthography {
  length: number;
  enabled?: boolean;
  /** The draft empties when this changes. */
  resetKey?: string | number;
  /** Gets a full row. The draft stays until it is filled or reset. */
  onSubmit: (word: string) => void;
  /** Enter was pressed on a row with some tiles still empty. */
  onIncomplete?: () => void;
}

export interface Typing extends Draft {
  type: (letter: string) => void;
  erase: () => void;
  submit: () => void;
  moveTo: (position: number) => void;
  /** Replaces the whole row: with nothing, unless the word has the row's length. */
  fill: (word: string) => void;
}

const OTHER_LETTER = /^(?!\p{Script=Latin})\p{L}\p{M}*$/u;
const OWNS_ITS_KEYS = 'input:not([data-composing]), textarea, select, [contenteditable]';
const TAKES_ENTER = 'a, summary, button:not([data-typing])';

/** A button clicked earlier keeps the focus, and would take the Enter meant for the guess. */
function releaseFocus(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(TAKES_ENTER)) focused.blur();
}

/** The guess being typed, on the physical keyboard or through the returned intents. */
export function useDraft({
  length,
  language,
  accents,
  enabled = true,
  resetKey,
  onSubmit,
  onIncomplete,
}: Options): Typing {
  const text = useBrowserTexts();
  const row = `${length}:${resetKey ?? ''}`;
  const [state, setState] = useState({ row, draft: emptyDraft(length) });
  if (state.row !== row) setState({ row, draft: emptyDraft(length) });
  const { draft } = state;

  function edit(change: (draft: Draft) => Draft): void {
    if (!enabled) return;
    releaseFocus();
    playSound('key');
    setState((last) => ({ ...last, draft: change(last.draft) }));
  }

  const typing: Typing = {
    ...draft,
    type: (letter) => edit((last) => typeLetter(last, letter)),
    erase: () => edit(eraseLetter),
    moveTo: (position) => edit((last) => moveCursor(last, position)),
    fill: (word) => setState({ row, draft: draftOf(word, length) }),
    submit() {
      const word = draft.letters.join('');
      if (!enabled || !word) return;
      if (word.length === length) onSubmit(word);
      else onIncomplete?.();
    },
  };

  useKeyDown((event) => {
    const { key, target } = event;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (!enabled || within(OWNS_ITS_KEYS) || document.querySelector('dialog[open]')) return;
    const letter = foldLetter(key, language);
    // These letters come through the field, once their accents have joined them.
    if (event.isComposing || (letter && within('[data-composing]'))) return;
    if (letter) typing.type(accents === 'count' ? key.normalize('NFC').toLowerCase() : letter);
    else if (OTHER_LETTER.test(key)) toast(text.otherAlphabet);
    else if (key === 'Backspace' || key === 'Delete') typing.erase();
    else if (key === 'ArrowLeft') typing.moveTo(draft.cursor - 1);
    else if (key === 'ArrowRight') typing.moveTo(draft.cursor + 1);
    else if (key !== 'Enter' || within(TAKES_ENTER)) return;
    else if (!event.repeat) typing.submit();
    event.preventDefault();
  });

  return typing;
}
