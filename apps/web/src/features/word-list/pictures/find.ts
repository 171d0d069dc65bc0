import { LANGUAGES, type Language } from '@letreiro/core';

/** An emoji with, in each language, its name and then its keywords, separated by `|`. */
export type Picture = { emoji: string } & Record<Language, string>;

const MOST_FOUND = 48;

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[\s-]+/g, ' ')
    .trim();

export const nameOf = (picture: Picture, language: Language): string =>
  picture[language].replace(/\|.*/, '');

/** How well names answer a search, from 0, the best. Infinite if they do not. */
function distance(names: string, sought: string): number {
  const [name = '', ...keywords] = plain(names).split('|');
  const rank = [
    name === sought,
    ` ${name} `.includes(` ${sought} `),
    keywords.includes(sought),
    [name, ...keywords].some((text) => ` ${text}`.includes(` ${sought}`)),
  ].indexOf(true);
  return rank < 0 ? Infinity : rank;
}

/** The pictures with this name in any language, the best first. `language` counts for more. */
export function findPictures(
  all: readonly Picture[],
  typed: string,
  language: Language,
): Picture[] {
  const sought = plain(typed);
  if (!sought) return [];
  const rank = (picture: Picture) =>
    Math.min(
      ...LANGUAGES.map(
        (other) => distance(picture[other], sought) + (other === language ? 0 : 2.5),
      ),
    );
  return all
    .map((picture) => ({ picture, rank: picture.emoji === typed.trim() ? 0 : rank(picture) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_FOUND)
    .map(({ picture }) => picture);
}
