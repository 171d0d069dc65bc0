import { solvesAll, triesFor } from '@letreiro/core';
import { useState } from 'react';
import { playSound } from '../../platform/sounds';
import type { ConnectedRoom } from '../../connection/useRoom';
import { useAcks } from './useAcks';

interface FinishedWord {
  round: number;
  solved: boolean;
  word: string;
}

/** Sounds each accepted guess, and returns the one that ended the word before the present one. */
export function useFinishedWord({ connection, view }: ConnectedRoom): FinishedWord | null {
  const [finished, setFinished] = useState<FinishedWord | null>(null);
  useAcks(connection, (command, ack) => {
    if (command.type !== 'guess' || !ack.ok) return;
    const { row = 0, word = '', marks = [] } = ack;
    const solved = solvesAll([marks]);
    const isLast = solved || row + 1 === triesFor(view.room.settings.boards);
    if (isLast) setFinished({ round: command.round, solved, word });
    playSound(solved ? 'solve' : isLast ? 'fail' : 'flip');
  });
  return finished && finished.round + 1 === view.me?.play?.round ? finished : null;
}
