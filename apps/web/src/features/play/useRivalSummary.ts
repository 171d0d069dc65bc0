import type { PlayerView } from '@letreiro/core';
import { useEffect, useEffectEvent, useRef } from 'react';
import { usePlayTexts } from '../../texts/play';
import { announce } from '../../ui/toasts/toast';

const EVERY_MS = 30_000;

/** Tells a screen reader how the others are doing: in one sentence, rarely, and only if it is news. */
export function useRivalSummary(rivals: PlayerView[], countsWords: boolean): void {
  const text = usePlayTexts();
  const said = useRef(0);
  const summarise = useEffectEvent(() => {
    const count = countsWords
      ? Math.max(0, ...rivals.map(({ score }) => score.solved))
      : rivals.filter(({ result }) => result?.solved).length;
    if (count > 0 && count !== said.current)
      announce(countsWords ? text.bestRival(count) : text.rivalsSolved(count, rivals.length));
    said.current = count;
  });
  useEffect(() => {
    const timer = setInterval(() => summarise(), EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}
