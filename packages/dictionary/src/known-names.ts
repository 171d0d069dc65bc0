import { readFileSync } from 'node:fs';

/** A name's words as the lists have them: in lower case and without accents. */
export const wordsOfName = (name: string): string[] =>
  name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/(?<=\b[do])['’]/g, '')
    .replace(/(?<=\b[a-z]|\bjr)\./g, ' ')
    .split(/[ -]+/)
    .filter(Boolean);

const read = (list: string): Set<string> =>
  new Set(readFileSync(new URL(`../lists/names/${list}.txt`, import.meta.url), 'utf8').split('\n'));

let lists: { given: Set<string>; surnames: Set<string> } | undefined;

const JOINERS = new Set('da das de del di do dos la las los van von jr'.split(' '));

/** With more, initials would spell a word. */
const MOST_INITIALS = 2;

/**
 * Whether a name is one known name or surname, or a given name followed by names, surnames and
 * initials. The lists are read when first needed, and then kept.
 */
export function isKnownName(name: string): boolean {
  const { given, surnames } = (lists ??= { given: read('given'), surnames: read('surnames') });
  const [first = '', ...rest] = wordsOfName(name);
  if (rest.length === 0) return first !== '' && (given.has(first) || surnames.has(first));
  const others = rest.filter(
    (word) => !given.has(word) && !surnames.has(word) && !JOINERS.has(word),
  );
  return (
    given.has(first) &&
    others.length <= MOST_INITIALS &&
    others.every((word) => /^[a-z]$/.test(word))
  );
}
