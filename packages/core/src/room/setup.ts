import { gapsOf, toKey, toSpelling } from '../letters';
import { LIMITS } from '../limits';
import { refuse, type Conflict, type Outcome, type Refused } from '../protocol/acks';
import type { SettingsInput } from '../schemas/settings';
import { DEFAULT_SETTINGS, hasOwnClocks, type ListedWord, type PublicSettings } from '../settings';
import type { Lexicon } from './context';
import type { Setup } from './events';

const MOST_GROUPS = 4;

/** How many groups play different words. A list is split so that no two groups share a word. */
export function groupCount({ ownWords, wordCount, rounds }: PublicSettings): number {
  if (!ownWords) return 1;
  return wordCount ? Math.min(MOST_GROUPS, Math.floor(wordCount / rounds)) : MOST_GROUPS;
}

function defaultRounds({ kind, wordCount, boards, ownWords }: PublicSettings): number {
  if (hasOwnClocks(kind)) return 1;
  if (wordCount === 0) return DEFAULT_SETTINGS.rounds;
  const filled = Math.floor(wordCount / (ownWords ? MOST_GROUPS : boards));
  return Math.max(1, Math.min(LIMITS.rounds, filled));
}

const kinds = (list: readonly ListedWord[], of: (word: string) => unknown): number =>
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
      (list.length < s.boards || kinds(list, (word) => [word.length, gapsOf(word)]) > 1)],
  ['own-words-need-more-words', 'ownWords needs at least two words for each round',
    (s) => s.ownWords && groupCount(s) < 2],
  ['repeated-word', 'With several boards or ownWords, no word may be listed twice',
    (s, list) => (s.boards > 1 || s.ownWords) &&
      kinds(list, (word) => toKey(word, s.language)) < list.length],
  ['sprint-needs-clock', 'A sprint needs a clock',
    (s) => s.mode === 'sprint' && s.roundSeconds === null],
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

const conflict = (name: Conflict, message: string): Refused =>
  refuse({ code: 'bad-settings', conflict: name, message });

/** The words and the pack that `input` asks for, or the earlier ones if it names neither. */
function chooseList({ words, pack }: SettingsInput, before: Setup, lexicon: Lexicon) {
  if (words && pack) return conflict('pack-with-words', 'Give either words or a pack');
  if (pack) {
    const found = lexicon.pack(pack);
    if (!found) return conflict('unknown-pack', 'There is no pack of that name');
    return { ok: true as const, list: found.words, pack: found.info };
  }
  const kept = words === undefined && (pack === undefined || before.settings.pack === null);
  if (kept) return { ok: true as const, list: before.list, pack: before.settings.pack };
  const list = (words ?? []).map(({ word, clue }) => ({
    word: toSpelling(word).replace(/^-+|-+$/g, ''),
    ...(clue && { clue }),
  }));
  return { ok: true as const, list, pack: null };
}

/** Whether a change touches what a room's seats were made for. */
const changesKind = (a: PublicSettings, b: PublicSettings): boolean =>
  a.kind !== b.kind || a.sharedBoard !== b.sharedBoard || (a.sharedBoard && a.teams !== b.teams);

/** A room's settings: `input` over the earlier ones or the defaults, or why they cannot work. */
export function resolveSetup(
  input: SettingsInput,
  lexicon: Lexicon,
  earlier?: Setup,
): Outcome<{ setup: Setup }> {
  const before = earlier ?? { settings: DEFAULT_SETTINGS, list: [] };
  const chosen = chooseList(input, before, lexicon);
  if (!chosen.ok) return chosen;

  const { list, pack } = chosen;
  const { words, ...plain } = input;
  const settings = { ...before.settings, ...plain, pack, wordCount: list.length };
  settings.language = pack?.language ?? settings.language;
  const newList = !earlier || (list.length + before.list.length > 0 && list !== before.list);
  if (newList)
    settings.anyGuess = input.anyGuess ?? (settings.kind === 'classroom' && list.length > 0);
  const resplit =
    settings.ownWords !== before.settings.ownWords || settings.boards !== before.settings.boards;
  if (newList || (list.length > 0 && resplit))
    settings.rounds = input.rounds ?? defaultRounds(settings);

  if (earlier && changesKind(earlier.settings, settings)) {
    return conflict('kind-is-fixed', "A room's kind, and a shared board's teams, cannot change");
  }
  const unplayable = list.find(({ word }) => {
    const letters = toKey(word, settings.language)?.length ?? 0;
    return letters < LIMITS.shortestWord || letters > LIMITS.longestWord;
  });
  if (unplayable) return refuse({ code: 'bad-word', word: unplayable.word });
  const broken = RULES.find(([, , breaks]) => breaks(settings, list));
  return broken ? conflict(broken[0], broken[1]) : { ok: true, setup: { settings, list } };
}
