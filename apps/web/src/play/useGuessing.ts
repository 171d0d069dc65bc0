import { solvesAll, toKey, triesFor, type Ack, type Command } from '@letreiro/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from '../feedback/toast';
import { useRefusalText } from '../refusals/useRefusalText';
import type { LiveRoom } from '../room/useRoom';
import { playSound } from '../sound/sounds';

/** The word that this seat last finished with a guess, which a sprint has already moved on from. */
export interface FinishedWord {
  round: number;
  solved: boolean;
  word: string;
}

/** A seat's guess on its way, and what came of the earlier ones, even those sent before a reload. */
export function useGuessing({ connection, view, pending }: LiveRoom) {
  const explain = useRefusalText();
  const [refusals, setRefusals] = useState(0);
  const [finished, setFinished] = useState<FinishedWord | null>(null);
  const { language, boards } = view.room.settings;
  const play = view.me?.play;

  function refuse(reason: string) {
    toast(reason, 'error');
    playSound('refuse');
    setRefusals((count) => count + 1);
  }

  const onAnswer = useEffectEvent((command: Command, ack: Ack) => {
    if (command.type !== 'guess') return;
    if (!ack.ok) {
      refuse(explain(ack.error));
      return;
    }
    const { row = 0, word = '', marks = [] } = ack;
    const solved = solvesAll([marks]);
    const isLast = solved || row + 1 === triesFor(boards);
    if (isLast) setFinished({ round: command.round, solved, word });
    playSound(solved ? 'solve' : isLast ? 'fail' : 'flip');
  });
  useEffect(() => connection.on('answer', (command, ack) => onAnswer(command, ack)), [connection]);

  // A row can arrive before its acknowledgement, and must not then show twice.
  const isMarked = (word: string) =>
    play?.rows.some((row) => toKey(row.word, language) === toKey(word, language));
  const [sending = null] = pending.flatMap((command) =>
    command.type === 'guess' && command.round === play?.round && !isMarked(command.word)
      ? command.word
      : [],
  );
  return { sending, refusals, finished, refuse };
}
