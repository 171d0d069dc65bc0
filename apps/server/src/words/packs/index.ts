import type { Language } from '@letreiro/core';
import { ENGLISH_PACKS } from './en';
import { SPANISH_PACKS } from './es';
import type { Pack } from './pack';
import { PORTUGUESE_PACKS } from './pt-BR';

export type { Pack };

const BY_LANGUAGE: Record<Language, readonly Pack[]> = {
  'pt-BR': PORTUGUESE_PACKS,
  en: ENGLISH_PACKS,
  es: SPANISH_PACKS,
};

/** Every pack, in the order in which each language offers them. */
export const PACKS: readonly Pack[] = Object.values(BY_LANGUAGE).flat();
