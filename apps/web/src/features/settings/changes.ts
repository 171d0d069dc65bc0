import {
  DEFAULT_SETTINGS,
  hasOwnPace,
  LIMITS,
  MOST_GROUPS,
  reconcile,
  type ModeName,
  type PublicSettings,
  type SettingsChange,
  type SettingsInput,
} from '@letreiro/core';

/** A room's settings as the form takes them. The host's words are not public, so they are left out. */
export const toInput = ({ wordCount, pack, ...settings }: PublicSettings): SettingsInput => ({
  ...settings,
  pack: pack?.id ?? null,
});

/** A form's value as the rules read it. A list or a pack counts by its size alone. */
export const fromInput = (value: SettingsInput, wordCount = 0): PublicSettings => ({
  ...DEFAULT_SETTINGS,
  ...value,
  pack: null,
  wordCount,
});

/** How many words to draw from the dictionary. At one's own pace, only the clock should end a match. */
export const usualRounds = (mode: ModeName): number =>
  hasOwnPace(mode) ? LIMITS.rounds : DEFAULT_SETTINGS.rounds;

/** Whether a list has more words than a match has rounds for. */
export const outlastsMatch = ({ wordCount, boards, ownWords }: PublicSettings): boolean =>
  wordCount > LIMITS.rounds * (ownWords ? MOST_GROUPS : boards);

/** A change with all that follows from it. A list sets its own number of rounds. */
export function wholeChange(now: PublicSettings, change: SettingsChange): SettingsChange {
  const whole = reconcile(now, change) ?? change;
  const { mode = now.mode } = whole;
  const changesPace = hasOwnPace(mode) !== hasOwnPace(now.mode);
  return changesPace && now.wordCount === 0 ? { ...whole, rounds: usualRounds(mode) } : whole;
}

const PACK_WORDS_DRAWN = 6;

/** Anyone can host a pack and read it, so a match plays only some of its words, in no known order. */
export function partOfPack({ boards, ownWords }: PublicSettings): SettingsInput {
  // Groups with different words each get only a part already.
  const rounds = ownWords ? undefined : Math.floor(PACK_WORDS_DRAWN / boards);
  return { shuffle: true, rounds };
}
