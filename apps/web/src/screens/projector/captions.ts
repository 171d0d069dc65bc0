import type { Profile } from '@letreiro/core';
import { seatName } from '../../game/players/seat';

/** The size of a name on two lines, against one on a single line. */
const LARGEST = 0.9;
/** Under this, a name reads better from the back of a room with initials in its middle. */
const SMALLEST_WHOLE = 0.8;

/** A bold character's width in ems, erring on the wide side. */
function characterWidth(character: string): number {
  if (/[iíjlI .]/.test(character)) return 0.3;
  if (/[a-ln-vx-zà-ÿ\d+]/.test(character)) return 0.6;
  return /(?![MW])\p{Lu}/u.test(character) ? 0.76 : 1;
}

/** A text's width on one line, in ems. */
export const widthOf = (text: string): number =>
  [...text].reduce((sum, character) => sum + characterWidth(character), 0);

/** The largest size at which a text fits on two lines, broken between words. */
function sizeFor(text: string, ems: number): number {
  const words = text.split(' ');
  const widths = words.map((_, at) =>
    Math.max(widthOf(words.slice(0, at).join(' ')), widthOf(words.slice(at).join(' '))),
  );
  return Math.min(LARGEST, ems / Math.min(...widths));
}

/** "Maria E. Silva": the end of a name is what tells namesakes apart, so it is never cut. */
const abridged = ({ name, partners = [] }: Profile): string =>
  [name, ...partners].map((each) => each.replace(/ (\p{L})\p{L}{3,}(?= )/gu, ' $1.')).join(' + ');

/** What to write of a seat's name on two lines of `ems`, and at what size. */
export function captionOf(seat: Profile, everyone: readonly Profile[], ems: number) {
  const [whole, short] = [seatName(seat), abridged(seat)];
  const keepsWhole =
    sizeFor(whole, ems) >= SMALLEST_WHOLE ||
    everyone.some((other) => other !== seat && abridged(other) === short);
  const text = keepsWhole ? whole : short;
  return { text, size: sizeFor(text, ems) };
}
