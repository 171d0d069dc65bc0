import { gapsOf, toKey } from '../letters';
import { hasOwnPace } from '../modes';
import { refuse, type Conflict, type Refused } from '../protocol/acks';
import { DEFAULT_SETTINGS, hasOwnClocks, type ListedWord, type PublicSettings } from '../settings';
import type { Setup } from './events';
import { groupCount } from './puzzles';

const varieties = (list: readonly ListedWord[], of: (word: string) => unknown): number =>
  new Set(list.map(({ word }) => JSON.stringify(of(word)))).size;

type Rule = [Conflict, message: string, (settings: PublicSettings, list: ListedWord[]) => boolean];

// prettier-ignore
const RULES: Rule[] = [
  ['boards-need-race', 'Several boards are for races only',
    (s) => s.boards > 1 && s.mode !== 'race'],
  ['boards-need-free-play', 'The hard modes need a single board',
    (s) => s.boards > 1 && s.strictness !== 'free'],
  ['boards-with-own-words', 'Several boards cannot go with ownWords',
    (s) => s.boards > 1 && s.ownWords],
  ['boards-need-like-words', 'Several boards need a word for each, and all words of one length',
    (s, list) => s.boards > 1 && list.length > 0 &&
      (list.length < s.boards || varieties(list, (word) => [word.length, gapsOf(word)]) > 1)],
  ['own-words-need-more-words', 'ownWords needs at least two words for each round',
    (s) => s.ownWords && groupCount(s) < 2],
  ['repeated-word', 'With several boards or ownWords, no word may be listed twice',
    (s, list) => (s.boards > 1 || s.ownWords) &&
      varieties(list, (word) => toKey(word, s.language)) < list.length],
  ['sprint-needs-clock', 'A sprint needs a clock',
    (s) => hasOwnPace(s.mode) && s.roundSeconds === null],
  ['cipher-needs-clues', 'The cipher needs words with clues',
    (s, list) => s.cipher && !list.some(({ clue }) => clue)],
  ['cipher-needs-clock', 'The cipher needs a clock, to show its key at half time',
    (s) => s.cipher && s.roundSeconds === null],
  ['shared-board-needs-teams', 'A shared board needs a classroom with teams',
    (s) => s.sharedBoard && (s.kind !== 'classroom' || s.teams === 0)],
  ['shared-board-needs-plain-race', 'A shared board is one board, in a race, without ownWords',
    (s) => s.sharedBoard && (s.mode !== 'race' || s.boards > 1 || s.ownWords)],
  ['challenge-needs-one-word', 'A challenge needs exactly one word per board',
    (s, list) => s.kind === 'challenge' && list.length !== s.boards],
  ['daily-is-fixed', 'The daily word has five letters and comes from the dictionary',
    (s) => s.kind === 'daily' && (s.length !== DEFAULT_SETTINGS.length || s.wordCount > 0)],
  ['needs-shared-clock', 'A daily word or a challenge is one plain round, without teams',
    (s) => hasOwnClocks(s.kind) &&
      (s.rounds > 1 || s.mode !== 'race' || s.teams > 0 || s.ownWords || s.cipher)],
];

export const conflict = (name: Conflict, message: string): Refused =>
  refuse({ code: 'bad-settings', conflict: name, message });

/** The first reason why these settings cannot go together, if there is one. */
export function findConflict({ settings, list }: Setup): Refused | undefined {
  const broken = RULES.find(([, , breaks]) => breaks(settings, list));
  return broken && conflict(broken[0], broken[1]);
}
