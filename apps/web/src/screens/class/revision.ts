import type { HardWord, SettingsInput } from '@letreiro/core';

/** Words are revised as they were met: marked by the same rule, and with any help that one of them had. */
export function revisionSettings(words: readonly HardWord[]): SettingsInput {
  const accents = words.some((word) => word.accentsCount) ? 'count' : 'ignored';
  const help = {
    firstLetter: words.some((word) => word.firstLetter),
    readAloud: words.some((word) => word.readAloud),
    dictation: words.some((word) => word.dictation),
  };
  // As in the purposes that set these.
  const isUnhurried = accents === 'count' || Object.values(help).includes(true);
  return { accents, ...help, ...(isUnhurried && { roundSeconds: null }) };
}
