// The letters that a seat is given: the first, by a setting, and those that its teacher reveals.
import { lettersOf } from '../letters';
import type { PublicSettings } from '../settings';
import type { GivenLetter } from '../views/view';
import type { Puzzle, Row } from './events';

const givenPlaces = ({ firstLetter }: PublicSettings, shown: readonly number[] = []): number[] =>
  firstLetter ? [0, ...shown] : [...shown];

/** The letters at the places `shown`, and the first if the room gives it. */
export function givenLetters(
  { answers: [answer = ''] }: Puzzle,
  settings: PublicSettings,
  shown?: readonly number[],
): GivenLetter[] | undefined {
  const places = givenPlaces(settings, shown);
  if (places.length === 0) return undefined;
  return lettersOf(answer).flatMap((letter, at) => (places.includes(at) ? { at, letter } : []));
}

/** The first place that is not given, and that one of these boards lacks. One is never given. */
export function nextPlace(
  { keys: [key = ''] }: Puzzle,
  settings: PublicSettings,
  shown: readonly number[] | undefined,
  boards: readonly (readonly Row[])[],
): number | undefined {
  const given = givenPlaces(settings, shown);
  const hidden = [...key].map((_, at) => at).filter((at) => !given.includes(at));
  if (hidden.length < 2) return undefined;
  return hidden.find((at) =>
    boards.some((rows) => rows.every(({ marks }) => marks[0]?.[at] !== 'c')),
  );
}
