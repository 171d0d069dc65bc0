import { DEFAULT_SETTINGS, reconcile, type ListedWord, type SettingsInput } from '@letreiro/core';
import { PACK_PURPOSES, type PackPurpose } from '@letreiro/core/packs';
import { createStore, isRecord } from '../../platform/store';
import { fromInput, partOfPack, usualRounds } from '../settings/changes';
import { settingsFor } from './purposes';

export const SOURCES = ['dictionary', 'pack', 'own'] as const;
export type Source = (typeof SOURCES)[number];

/** What a teacher has chosen. A choice that another overrides is kept, in case that one is undone. */
export interface Plan {
  /** The purpose that the settings started from, if they did. */
  purpose?: PackPurpose;
  source: Source;
  /** All but the teacher's own words, which the list editor holds. */
  settings: SettingsInput;
  /** The `serial` of the list that the number of rounds was picked for. */
  list?: number;
}

/** The server checks the settings when they are used. */
const isSettings = (stored: unknown): stored is SettingsInput => isRecord(stored);

/** The set-up page as it was left. */
export const planStore = createStore('class-plan', (stored): Plan => {
  const { purpose, source, settings, list } = isRecord(stored) ? stored : {};
  return {
    purpose: PACK_PURPOSES.find((known) => known === purpose),
    source: SOURCES.find((known) => known === source) ?? 'dictionary',
    settings: isSettings(settings) ? settings : {},
    list: Number(list) || 0,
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

/** The plan for the list that is in the editor. A number of rounds picked for an earlier one is dropped. */
export function forList(plan: Plan, list: number): Plan {
  const isStale = plan.source === 'own' && plan.list !== list;
  return { ...(isStale ? withSettings(plan, { rounds: undefined }) : plan), list };
}

/** Another source of words, with the defaults that depend on it. */
export const withSource = ({ purpose, settings }: Plan, source: Source): Plan => ({
  purpose,
  source,
  settings: { ...settings, rounds: undefined, anyGuess: undefined },
});

/** A plan started again from a purpose. Only a competition does without clues, and a teacher's list stays. */
export function withPurpose(plan: Plan, purpose: PackPurpose): Plan {
  const isDrawn =
    purpose === 'competition' && (plan.source === 'dictionary' || !plan.settings.pack);
  const source = plan.source === 'own' ? 'own' : isDrawn ? 'dictionary' : 'pack';
  return withSource({ purpose, source, settings: settingsFor(purpose, plan.settings) }, source);
}

/** A plan's words and purpose, as they hold at home: with no clock, and nobody to dictate. */
export function forHomework({ purpose, source, settings: { language, pack } }: Plan): Plan {
  const { dictation, roundSeconds, ...help }: SettingsInput = purpose
    ? settingsFor(purpose, {})
    : {};
  return { purpose, source, settings: { ...help, language, pack } };
}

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
