import {
  PACK_PURPOSES,
  type PackListing,
  type PackPurpose,
  type PackSubject,
} from '@letreiro/core/packs';

/** What someone looks for. Null stands for any. */
export interface Search {
  typed: string;
  subject: PackSubject | null;
  age: number | null;
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The packs that fit a search. Each typed word is in the title, the story or the subject's name. */
export function findPacks(
  packs: PackListing[],
  { typed, subject, age }: Search,
  subjectNames: Record<PackSubject, string>,
): PackListing[] {
  const wanted = plain(typed).split(/\s+/);
  const holdsAll = (text: string) => wanted.every((word) => plain(text).includes(word));
  const found = packs.filter(
    (pack) =>
      (subject === null || pack.subject === subject) &&
      (age === null || (pack.ages[0] <= age && age <= pack.ages[1])) &&
      holdsAll(`${pack.title} ${pack.story} ${subjectNames[pack.subject]}`),
  );
  return found.sort((one, other) => Number(holdsAll(other.title)) - Number(holdsAll(one.title)));
}

/** The packs that suit a purpose, and then those of the purposes nearest to it. */
export function bestFor(purpose: PackPurpose, packs: PackListing[]): PackListing[] {
  const distance = (pack: PackListing) =>
    Math.abs(PACK_PURPOSES.indexOf(pack.purpose) - PACK_PURPOSES.indexOf(purpose));
  return [...packs].sort((one, other) => distance(one) - distance(other));
}
