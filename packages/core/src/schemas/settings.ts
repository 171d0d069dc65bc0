import { z } from 'zod';
import { ACCENTS } from '../accents';
import { KINDS } from '../kinds';
import { DICTIONARY_LENGTHS, LANGUAGES } from '../languages';
import { LIMITS } from '../limits';
import { MODE_NAMES } from '../modes';
import { isPicture } from '../pictures';
import { BOARD_COUNTS } from '../settings';
import { STRICTNESS } from '../strictness';
import { SPECTATORS_SEE } from '../spectators-see';
import { line, name } from './text';

const between = (least: number, most: number) => z.int().min(least).max(most);

export const listedWord = z.object({
  word: z.string().max(LIMITS.longestWord * 4),
  clue: line(LIMITS.clueLength).optional(),
  picture: z.string().refine(isPicture, 'Use one emoji').describe('One emoji').optional(),
});

/** Settings as a host gives them. Unknown names are refused, so that a typo is not ignored. */
export const settingsSchema = z
  .strictObject({
    kind: z.enum(KINDS),
    label: line(LIMITS.labelLength),
    language: z.enum(LANGUAGES),
    length: between(Math.min(...DICTIONARY_LENGTHS), Math.max(...DICTIONARY_LENGTHS)),
    boards: z.literal(BOARD_COUNTS),
    strictness: z.enum(STRICTNESS),
    accents: z.enum(ACCENTS),
    mode: z.enum(MODE_NAMES),
    rounds: between(1, LIMITS.rounds),
    roundSeconds: between(15, 1800).nullable(),
    countdownSeconds: between(0, 10),
    words: z.array(listedWord).min(1).max(LIMITS.listWords).nullable(),
    pack: z.string().max(64).nullable(),
    shuffle: z.boolean(),
    anyGuess: z.boolean(),
    ownWords: z.boolean(),
    cipher: z.boolean(),
    firstLetter: z.boolean(),
    readAloud: z.boolean(),
    dictation: z.boolean(),
    teams: between(0, LIMITS.teams).refine((teams) => teams !== 1, 'Use no teams, or at least 2'),
    teamNames: z.array(name).max(LIMITS.teams),
    sharedBoard: z.boolean(),
    nicknames: z.boolean(),
    vetNames: z.boolean(),
    adaptivePace: z.boolean(),
    closesAt: z.int().min(0).nullable(),
    maxPlayers: between(1, LIMITS.seats),
    spectatorsSee: z.enum(SPECTATORS_SEE),
  })
  .partial();

/** Settings as a host gives them: all optional. Null takes a list or a pack away. */
export type SettingsInput = z.infer<typeof settingsSchema>;
