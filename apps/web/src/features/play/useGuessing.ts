import { comparedLetters, hasOwnPace, triesFor, type CommandOf } from '@letreiro/core';
import { useState } from 'react';
import { playSound } from '../../platform/sounds';
import { usePlayTexts } from '../../texts/play';
import { dismissToast, toast } from '../../ui/toasts/toast';
import { useRefusalText } from '../../connection/useRefusalText';
import type { ConnectedRoom } from '../../connection/useRoom';
import { useDraft } from '../../game/keyboard/useDraft';
import { useAcks } from './useAcks';

/**
 * A seat's draft and its guesses on their way. Typing never waits for the network: a guess that is
 * sent frees the next row at once, and one that is refused comes back to be edited.
 */
export function useGuessing({ connection, view, pending }: ConnectedRoom, enabled: boolean) {
  const text = usePlayTexts();
  const explain = useRefusalText();
  const { language, accents, boards, mode } = view.room.settings;
  const { round, prompt, rows } = view.me?.play ?? { ...view.room, rows: [] };
  const [refusals, setRefusals] = useState(0);
  const [accepted, setAccepted] = useState<CommandOf<'guess'>[]>([]);

  // A row and its acknowledgement arrive in either order, and the guess must show once throughout.
  const marked = rows.map(({ word }) => comparedLetters(word, { language, accents }));
  const sending = [...accepted, ...pending].flatMap((command) =>
    command.type === 'guess' && command.round === round && !marked.includes(command.word)
      ? command.word
      : [],
  );

  function refuse(reason: string) {
    toast(reason, 'error');
    playSound('refuse');
    setRefusals((count) => count + 1);
  }

  const ownPace = hasOwnPace(mode);
  const draft = useDraft({
    length: prompt.length,
    language,
    accents,
    enabled: enabled && (ownPace || rows.length + sending.length < triesFor(boards)),
    // A sprinter starts on the next word before hearing of the last.
    resetKey: ownPace ? view.room.match : round,
    onIncomplete: () => refuse(text.incomplete),
    onSubmit(word) {
      if ([...marked, ...sending].includes(word)) {
        refuse(explain({ code: 'already-guessed' }));
        return;
      }
      dismissToast();
      draft.fill('');
      void connection.send({ type: 'guess', round, word });
    },
  });

  useAcks(connection, (command, ack) => {
    if (command.type === 'give-up') draft.fill('');
    if (command.type !== 'guess') return;
    if (ack.ok) {
      setAccepted((earlier) => [...earlier.filter((other) => other.round === round), command]);
      return;
    }
    const isTyping = draft.letters.some(Boolean);
    if (!isTyping && (ownPace || command.round === round)) draft.fill(command.word);
    const reason = explain(ack.error);
    refuse(isTyping ? `${command.word.toUpperCase()}: ${reason}` : reason);
  });

  return { prompt, rows, draft, sending, refusals };
}
