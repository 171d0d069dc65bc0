import { comparedLetters } from './accents';
import { hasOwnClocks, hasTeacher, isDiscreet, KIND_RULES } from './kinds';
import { gapsOf } from './letters';
import { hasOwnPace } from './modes';
import { refuse, type Conflict, type Refused } from './protocol/acks';
import {
  DEFAULT_SETTINGS,
  groupCount,
  playsOneWord,
  type ListedWord,
  type PublicSettings,
} from './settings';

/** Some settings, with new values. */
export type SettingsChange = Partial<Omit<PublicSettings, 'pack' | 'wordCount'>>;

interface Rule {
  name: Conflict;
  message: string;
  /** `list` is missing in a form, which may not know the words: such rules wait for the server. */
  isBroken: (settings: PublicSettings, list?: ListedWord[]) => boolean;
  /** What a form may change by itself to mend it, in order of preference. */
  remedies?: SettingsChange[];
}

const varieties = (list: readonly ListedWord[], of: (word: string) => unknown): number =>
  new Set(list.map(({ word }) => JSON.stringify(of(word)))).size;

function roundsWithoutRepeats({ kind, wordCount, boards }: PublicSettings): number {
  if (KIND_RULES[kind].words === 'daily') return 1;
  return wordCount > 0 ? Math.floor(wordCount / boards) : Infinity;
}

const RULES: Rule[] = [
  {
    name: 'boards-need-race',
    message: 'Several boards are for races only',
    isBroken: (s) => s.boards > 1 && s.mode !== 'race',
    remedies: [{ boards: 1 }, { mode: 'race' }],
  },
  {
    name: 'boards-need-free-play',
    message: 'The hard modes need a single board',
    isBroken: (s) => s.boards > 1 && s.strictness !== 'free',
    remedies: [{ boards: 1 }, { strictness: 'free' }],
  },
  {
    name: 'boards-with-own-words',
    message: 'Several boards cannot go with ownWords',
    isBroken: (s) => s.boards > 1 && s.ownWords,
    remedies: [{ boards: 1 }, { ownWords: false }],
  },
  {
    name: 'boards-need-like-words',
    message: 'Several boards need a word for each, and all words of one length',
    isBroken: (s, list = []) =>
      s.boards > 1 &&
      list.length > 0 &&
      (list.length < s.boards || varieties(list, (word) => [word.length, gapsOf(word)]) > 1),
  },
  {
    name: 'own-words-need-more-words',
    message: 'ownWords needs at least two words for each round',
    isBroken: (s, list) => list !== undefined && s.ownWords && groupCount(s) < 2,
  },
  {
    name: 'repeated-word',
    message: 'With several boards or ownWords, no word may be listed twice',
    isBroken: (s, list = []) =>
      (s.boards > 1 || s.ownWords) &&
      varieties(list, (word) => comparedLetters(word, s)) < list.length,
  },
  {
    name: 'sprint-needs-clock',
    message: 'A sprint needs a clock',
    isBroken: (s) => hasOwnPace(s.mode) && s.roundSeconds === null,
    remedies: [{ roundSeconds: DEFAULT_SETTINGS.roundSeconds }],
  },
  {
    name: 'cipher-needs-clues',
    message: 'The cipher needs words with clues',
    isBroken: (s, list) => s.cipher && (list?.every(({ clue }) => !clue) ?? s.wordCount === 0),
    remedies: [{ cipher: false }],
  },
  {
    name: 'cipher-needs-clock',
    message: 'The cipher needs a clock, to show its key at half time',
    isBroken: (s) => s.cipher && s.roundSeconds === null,
  },
  {
    name: 'cipher-read-aloud',
    message: 'A clue under a cipher cannot be read aloud',
    isBroken: (s) => s.cipher && s.readAloud,
    remedies: [{ cipher: false }, { readAloud: false }],
  },
  {
    name: 'first-letter-needs-one-board',
    message: 'The first letter is given on a single board only',
    isBroken: (s) => s.firstLetter && s.boards > 1,
    remedies: [{ boards: 1 }, { firstLetter: false }],
  },
  {
    name: 'dictation-needs-lesson',
    message: "Dictation needs a live lesson: only the teacher's screens are sent the word",
    isBroken: (s) => s.dictation && (!hasTeacher(s.kind) || hasOwnClocks(s.kind)),
  },
  {
    name: 'dictation-needs-one-word',
    message: 'Dictation needs everyone on one word: one board, no sprint and no ownWords',
    isBroken: (s) => s.dictation && (s.boards > 1 || !playsOneWord(s)),
    remedies: [
      { dictation: false },
      { boards: 1, ownWords: false },
      { mode: 'race', ownWords: false },
    ],
  },
  {
    name: 'shared-board-needs-teams',
    message: 'A shared board needs a classroom with teams',
    isBroken: (s) => s.sharedBoard && (!hasTeacher(s.kind) || s.teams === 0),
    remedies: [{ teams: 2 }],
  },
  {
    name: 'shared-board-needs-plain-race',
    message: 'A shared board is one board, in a race, without ownWords',
    isBroken: (s) => s.sharedBoard && (s.mode !== 'race' || s.boards > 1 || s.ownWords),
    remedies: [{ mode: 'race', boards: 1, ownWords: false }],
  },
  {
    name: 'challenge-needs-one-word',
    message: 'A challenge of one round needs exactly one word per board',
    isBroken: (s) =>
      KIND_RULES[s.kind].words === 'sent' && s.rounds === 1 && s.wordCount !== s.boards,
  },
  {
    name: 'daily-is-fixed',
    message: 'The daily word has five letters and comes from the dictionary',
    isBroken: (s) =>
      KIND_RULES[s.kind].words === 'daily' &&
      (s.length !== DEFAULT_SETTINGS.length || s.wordCount > 0),
  },
  {
    name: 'needs-shared-clock',
    message:
      'With a clock for each seat, a match is a plain race without teams, and has no more rounds than words',
    isBroken: (s) =>
      hasOwnClocks(s.kind) &&
      (s.rounds > roundsWithoutRepeats(s) ||
        s.mode !== 'race' ||
        s.teams > 0 ||
        s.ownWords ||
        s.cipher),
  },
  {
    name: 'bad-closing-time',
    message: 'Homework needs closesAt, a challenge may have it, and no other room can',
    isBroken: ({ kind, closesAt }) =>
      closesAt === null
        ? isDiscreet(kind)
        : !hasOwnClocks(kind) || KIND_RULES[kind].words === 'daily',
  },
  {
    name: 'homework-has-no-clock',
    message: 'Homework has no roundSeconds, so that a pupil who stops loses no word',
    isBroken: (s) => isDiscreet(s.kind) && s.roundSeconds !== null,
    remedies: [{ roundSeconds: null }],
  },
];

export const conflict = (name: Conflict, message: string): Refused =>
  refuse({ code: 'bad-settings', conflict: name, message });

/** The first reason why these settings cannot go together, if there is one. */
export function findConflict(settings: PublicSettings, list: ListedWord[]): Refused | undefined {
  const broken = RULES.find(({ isBroken }) => isBroken(settings, list));
  return broken && conflict(broken.name, broken.message);
}

const contradicts = (a: Record<string, unknown>, b: Record<string, unknown>): boolean =>
  Object.keys(a).some((name) => name in b && a[name] !== b[name]);

/**
 * A change, with whatever has to give way for it. Null if it makes a conflict that nothing can
 * mend, so that a form should not offer it.
 */
export function reconcile(settings: PublicSettings, change: SettingsChange): SettingsChange | null {
  let whole = change;
  for (const { isBroken, remedies = [] } of RULES) {
    const breaks = (more?: SettingsChange) => isBroken({ ...settings, ...whole, ...more });
    if (!breaks()) continue;
    const remedy = remedies.find((other) => !contradicts(other, change) && !breaks(other));
    if (remedy) whole = { ...whole, ...remedy };
    else if (!isBroken(settings)) return null;
  }
  return whole;
}
