import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LANGUAGES, type Language } from '@letreiro/core';
import { readPack, type Pack } from './pack';

export { packInfo, packListing } from './pack';

/** This folder or, from a bundle in lib/, the copy beside that. */
const FOLDER = new URL('../packs/', import.meta.url);

function packsIn(language: Language): Pack[] {
  const folder = new URL(`${language}/`, FOLDER);
  return readdirSync(folder)
    .filter((name) => /^[a-z-]+\.txt$/.test(name))
    .sort()
    .map((name) =>
      readPack(basename(name, '.txt'), language, readFileSync(new URL(name, folder), 'utf8')),
    )
    .sort((one, other) => one.ages[0] - other.ages[0]);
}

/** Every pack, by language and then from the youngest age up. */
export const PACKS: readonly Pack[] = LANGUAGES.flatMap(packsIn);

export const findPack = (id: string): Pack | undefined => PACKS.find((pack) => pack.id === id);
