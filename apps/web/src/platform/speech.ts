// The browser's own voices.
import { useSyncExternalStore } from 'react';

/** Slower than talk: the listeners are children, or are writing it down. */
const RATE = 0.85;
/** Voices come after the page does, and a browser that has none never says so. */
const VOICES_WAIT_MS = 1500;

/** Null while they may still come. */
let voices: SpeechSynthesisVoice[] | null = null;
const listeners = new Set<() => void>();

function tell(found: SpeechSynthesisVoice[]): void {
  voices = found;
  listeners.forEach((listener) => listener());
}

function watchVoices(): void {
  // The browsers inside Android apps have no speech.
  if (!('speechSynthesis' in window)) return tell([]);
  const look = () => tell(speechSynthesis.getVoices());
  // Safari 15 has no `addEventListener` here.
  speechSynthesis.onvoiceschanged = look;
  if (speechSynthesis.getVoices().length > 0) look();
  else setTimeout(look, VOICES_WAIT_MS);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) watchVoices();
  return () => listeners.delete(listener);
}

/** A voice of this language: of its region if there is one, and then one that needs no internet. */
export function bestVoice<
  Voice extends Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>,
>(all: readonly Voice[], language: string): Voice | null {
  // Android writes pt_BR.
  const parts = (tag: string) => tag.toLowerCase().split(/[-_]/);
  const [base, region] = parts(language);
  const merit = (voice: Voice) =>
    4 * Number(parts(voice.lang)[1] === region) +
    2 * Number(voice.localService) +
    Number(voice.default);
  return (
    all.filter(({ lang }) => parts(lang)[0] === base).sort((a, b) => merit(b) - merit(a))[0] ?? null
  );
}

/** This device's voice for a language. Null if it has none, and undefined until that is known. */
export const useVoice = (language: string): SpeechSynthesisVoice | null | undefined =>
  useSyncExternalStore(
    subscribe,
    () => (voices ? bestVoice(voices, language) : undefined),
    () => undefined,
  );

export interface Line {
  text: string;
  voice: SpeechSynthesisVoice;
}

export const hush = (): void => speechSynthesis.cancel();

/** `blocked`: the page may not speak until it has been pressed. */
export type SpeechFault = 'blocked' | 'failed';

/** Says these lines in place of whatever was being said. */
export function say(lines: readonly Line[], onFault: (fault: SpeechFault) => void): void {
  hush();
  for (const { text, voice } of lines) {
    // A blank in a clue is a pause, and not "underscore".
    const utterance = new SpeechSynthesisUtterance(text.replace(/_+/g, '…'));
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    utterance.onerror = ({ error }) => {
      if (error === 'canceled' || error === 'interrupted') return;
      onFault(error === 'not-allowed' ? 'blocked' : 'failed');
    };
    speechSynthesis.speak(utterance);
  }
}
