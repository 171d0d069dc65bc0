import type { PublicSettings } from '@letreiro/core';
import { useEffect } from 'react';
import { hush } from '../../platform/speech';
import { useSpeechTexts } from '../../texts/speech';
import { IconButton } from '../../ui/controls/Button';
import { toast } from '../../ui/toasts/toast';
import { useSpeech } from './useSpeech';

/** Reads a player their clue. It waits to be asked, or a class's phones would all talk at once. */
export function HearClue({ settings, clues }: { settings: PublicSettings; clues: string[] }) {
  const text = useSpeechTexts();
  const { lines, speak, fault } = useSpeech(settings, undefined, clues);
  const said = lines.map((line) => line.text).join();
  useEffect(() => (said ? hush : undefined), [said]);
  useEffect(() => {
    if (fault) toast(text.cannotRead);
  }, [fault, text]);
  return (
    <IconButton
      icon="speaker"
      label={text.hearClue}
      data-typing
      // Enter must go on sending the guess.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => (said ? speak() : toast(text.cannotRead))}
    />
  );
}
