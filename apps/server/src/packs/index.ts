import { ENGLISH_PACKS } from './en';
import { SPANISH_PACKS } from './es';
import type { Pack } from './pack';
import { PORTUGUESE_PACKS } from './pt-BR';

export type { Pack };

/** Every pack, in the order in which each language offers them. */
export const PACKS: readonly Pack[] = [...PORTUGUESE_PACKS, ...ENGLISH_PACKS, ...SPANISH_PACKS];
