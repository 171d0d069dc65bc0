import { isClass } from '../club-kind';
import { LIMITS } from '../limits';
import type { Club } from './state';

/** Words of a name that give no initial. */
export const PARTICLES = new Set('da das de del di do dos du e la las los van von y'.split(' '));

/** A name as it is compared: without case or accents. */
export const plainName = (name: string): string =>
  name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const start = (text: string, length: number): string => [...text].slice(0, length).join('');
const fits = (name: string): boolean => [...name].length <= LIMITS.nameLength;

/** Ways to call a pupil, those that tell least first: Ana, Ana S., Ana S. L., Ana So., Ana Li. */
function waysToCall(fullName: string): [string, ...string[]] {
  const [given = '', ...rest] = fullName.split(' ');
  const first = start(given, LIMITS.nameLength - 4);
  const surnames = rest.filter((word) => !PARTICLES.has(word.toLowerCase()));
  const initials = surnames.map((word) => `${start(word, 1)}.`);
  const longer = surnames
    .flatMap((word) => [...word].map((_, index) => ({ word, length: index + 1 })))
    .filter(({ length }) => length > 1)
    .sort((a, b) => a.length - b.length)
    .map(({ word, length }) => (length < [...word].length ? `${start(word, length)}.` : word));
  const ways = [...initials.map((_, last) => initials.slice(0, last + 1).join(' ')), ...longer];
  return [first, ...ways.map((way) => `${first} ${way}`).filter(fits)];
}

/** How rooms show each member, by id. A pupil is a first name, with enough initials to differ. */
export function shortNames({ kind, members }: Pick<Club, 'kind' | 'members'>): Map<string, string> {
  const called = [...members.values()].map(({ id, name }) => ({
    id,
    ways: isClass({ kind }) ? waysToCall(name) : ([start(name, LIMITS.nameLength)] as const),
  }));
  const sharers = new Map<string, number>();
  for (const way of called.flatMap(({ ways }) => [...new Set(ways.map(plainName))])) {
    sharers.set(way, (sharers.get(way) ?? 0) + 1);
  }
  const uses = new Map<string, number>();
  return new Map(
    called.map(({ id, ways }) => {
      const name = ways.find((way) => sharers.get(plainName(way)) === 1) ?? ways[0];
      const use = (uses.get(plainName(name)) ?? 0) + 1;
      uses.set(plainName(name), use);
      return [id, use === 1 ? name : `${start(name, LIMITS.nameLength - 4)} ${use}`];
    }),
  );
}
