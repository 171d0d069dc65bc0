import {
  hasOwnPace,
  DEFAULT_SETTINGS,
  LIMITS,
  type ModeName,
  type PublicSettings,
  type SettingsInput,
} from '@letreiro/core';

/** A room's settings as the form takes them. The host's words are not public, so they are left out. */
export const toInput = ({ wordCount, pack, ...settings }: PublicSettings): SettingsInput => ({
  ...settings,
  pack: pack?.id ?? null,
});

/** A mode, with whatever else has to change for it to work. A list sets its own number of rounds. */
export function changeMode(value: SettingsInput, mode: ModeName, hasList: boolean): SettingsInput {
  const change: SettingsInput = mode === 'race' ? { mode } : { mode, boards: 1 };
  if (hasOwnPace(mode) && value.roundSeconds === null)
    change.roundSeconds = DEFAULT_SETTINGS.roundSeconds;
  if (!hasList && (hasOwnPace(mode) || hasOwnPace(value.mode ?? DEFAULT_SETTINGS.mode))) {
    change.rounds = hasOwnPace(mode) ? LIMITS.rounds : DEFAULT_SETTINGS.rounds;
  }
  return change;
}
