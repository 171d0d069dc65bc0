import type { PublicSettings } from '@letreiro/core';
import { useState } from 'react';
import { say, useVoice, type SpeechFault } from '../../platform/speech';

/** What a screen can say of a word: the word, if it is dictated and the screen knows it, and its clues. */
export function useSpeech(
  settings: PublicSettings,
  word: string | undefined,
  clues: readonly string[],
) {
  const { language, dictation, readAloud, pack } = settings;
  const clueLanguage = pack?.clueLanguage ?? language;
  const wordVoice = useVoice(language);
  const clueVoice = useVoice(clueLanguage);
  const [fault, setFault] = useState<SpeechFault>();
  const wanted = [
    ...(dictation ? [{ language, voice: wordVoice, texts: word ? [word] : [] }] : []),
    ...(readAloud ? [{ language: clueLanguage, voice: clueVoice, texts: clues }] : []),
  ];
  const lines = wanted.flatMap(({ voice, texts }) =>
    voice ? texts.map((text) => ({ text, voice })) : [],
  );

  function speak(said = lines) {
    setFault(undefined);
    say(said, setFault);
  }

  return {
    lines,
    speak,
    fault,
    voice: wanted.find(({ voice }) => voice)?.voice,
    /** A language that is needed, and that this device has no voice for. */
    lacking: wanted.find(({ voice }) => voice === null)?.language,
  };
}
