import { DEFAULT_SETTINGS, reconcile, type ListedWord, type SettingsInput } from '@letreiro/core';
import { createStore, isRecord } from '../../platform/store';
import { fromInput, partOfPack, usualRounds } from '../settings/changes';

export const SOURCES = ['dictionary', 'pack', 'own'] as const;
export type Source = (typeof SOURCES)[number];

/** What a teacher has chosen. A choice that another overrides is kept, in case that one is undone. */
export interface Plan {
  source: Source;
  /** All but the teacher's own words, which the list editor holds. */
  settings: SettingsInput;
}

/** The server checks the settings when they are used. */
const isSettings = (stored: unknown): stored is SettingsInput => isRecord(stored);

/** The set-up page as it was left. */
export const planStore = createStore('class-plan', (stored): Plan => {
  const { source, settings } = isRecord(stored) ? stored : {};
  return {
    source: SOURCES.find((known) => known === source) ?? 'dictionary',
    settings: isSettings(settings) ? settings : {},
  };
});

/** The plan behind a room's settings. */
export const planOf = ({ words, ...settings }: SettingsInput): Plan => ({
  source: settings.pack ? 'pack' : words?.length ? 'own' : 'dictionary',
  settings,
});

export const withSettings = (plan: Plan, change: SettingsInput): Plan => ({
  ...plan,
  settings: { ...plan.settings, ...change },
});

/** Another source of words, with the defaults that depend on it. */
export const withSource = ({ settings }: Plan, source: Source): Plan => ({
  source,
  settings: { ...settings, rounds: undefined, anyGuess: undefined },
});

/** The settings that a plan asks of the server, given the teacher's own words. */
export function toSettings({ source, settings }: Plan, words: ListedWord[]): SettingsInput {
  const chosen: SettingsInput = {
    vetNames: true,
    ...settings,
    kind: 'classroom',
    words: source === 'own' ? words : null,
    pack: source === 'pack' ? settings.pack : null,
  };
  const now = fromInput(chosen, source === 'dictionary' ? 0 : Math.max(1, words.length));
  // The clock is left out of this: a mode that is itself overridden must not bring one back.
  const overrides = reconcile({ ...now, roundSeconds: DEFAULT_SETTINGS.roundSeconds }, {});
  const asked = { ...chosen, ...overrides };
  if (source === 'dictionary') asked.rounds ??= usualRounds(asked.mode ?? now.mode);
  if (source === 'pack') {
    const { shuffle, rounds } = partOfPack({ ...now, ...overrides });
    asked.shuffle = shuffle;
    asked.rounds ??= rounds;
  }
  // Teams talk each guess over, which the usual clock leaves no time for.
  return asked.sharedBoard && !asked.cipher ? { roundSeconds: null, ...asked } : asked;
}
