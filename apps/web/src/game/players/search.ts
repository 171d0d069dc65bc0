import type { Profile } from '@letreiro/core';

const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Everyone on a seat. */
export const namesOf = ({ name, partners = [] }: Profile): string[] => [name, ...partners];

/** Whether any name on a seat holds the query, whatever its case and accents. */
export const answersTo = (profile: Profile, query: string): boolean =>
  namesOf(profile).some((name) => plain(name).includes(plain(query)));
