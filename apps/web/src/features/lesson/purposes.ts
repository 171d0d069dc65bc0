import type { SettingsInput } from '@letreiro/core';
import type { PackPurpose } from '@letreiro/core/packs';

/** What each purpose sets. Vocabulary is the defaults: a clue, and three minutes. */
const SETTINGS: Record<PackPurpose, SettingsInput> = {
  'first-words': { firstLetter: true, readAloud: true, roundSeconds: null },
  spelling: { accents: 'count', dictation: true, roundSeconds: null },
  vocabulary: {},
  competition: { roundSeconds: 120 },
};

/** A purpose's settings, in place of all that says how a word is played. Who plays, and which words, stay. */
export function settingsFor(purpose: PackPurpose, before: SettingsInput): SettingsInput {
  const { accents, firstLetter, readAloud, dictation, cipher, ...others } = before;
  const { mode, roundSeconds, rounds, boards, strictness, ownWords, ...kept } = others;
  return { ...kept, ...SETTINGS[purpose] };
}
