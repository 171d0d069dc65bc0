import type { Language } from './languages';
import type { PackInfo } from './settings';

/** What a pack is about. `english` and `spanish` are those languages as foreign ones. */
export const PACK_SUBJECTS = [
  'reading',
  'maths',
  'science',
  'geography',
  'history',
  'arts',
  'sport',
  'computing',
  'english',
  'spanish',
  'general',
] as const;
export type PackSubject = (typeof PACK_SUBJECTS)[number];

/** The lesson that a pack suits, from the gentlest to the hardest. */
export const PACK_PURPOSES = ['first-words', 'spelling', 'vocabulary', 'competition'] as const;
export type PackPurpose = (typeof PACK_PURPOSES)[number];

/** A pack with what it is found by. A room keeps only its `PackInfo`. */
export interface PackListing extends PackInfo {
  subject: PackSubject;
  /** The youngest and the oldest that it is written for, in years. */
  ages: [from: number, to: number];
  purpose: PackPurpose;
  /** The language of the title, the story and the clues. */
  clueLanguage: Language;
}
