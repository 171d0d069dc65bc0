import { z } from 'zod';
import { LIMITS } from '../limits';

/** Controls, direction overrides, lone surrogates and blank fillers. Emoji keep their joiners. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u2800]|(?!\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;
const STACKED_ACCENTS = /(\p{M}{3})\p{M}+/gu;

const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .replace(STACKED_ACCENTS, '$1')
    .replace(/ +/g, ' ')
    .trim();

/** One line of a user's text, without anything that could disturb a page or a terminal. */
export const line = (most: number) =>
  z
    .string()
    .max(most * 4)
    .overwrite(tidy)
    .refine((text) => [...text].length <= most, `Use at most ${most} characters`)
    .describe(`At most ${most} characters`);

/** A line with something to see in it. */
export const nameUpTo = (most: number) =>
  line(most).refine((text) => /[\p{L}\p{N}\p{S}\p{P}]/u.test(text), 'A name cannot be empty');

/** A person's name. */
export const name = nameUpTo(LIMITS.nameLength);
