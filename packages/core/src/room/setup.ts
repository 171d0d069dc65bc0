import { conflict, findConflict } from '../conflicts';
import { isDiscreet, KIND_RULES } from '../kinds';
import { toKey, toSpelling } from '../letters';
import { LIMITS } from '../limits';
import { refuse, type Outcome } from '../protocol/acks';
import type { SettingsInput } from '../schemas/settings';
import {
  DEFAULT_SETTINGS,
  MOST_GROUPS,
  takesAnyGuess,
  toListedWord,
  type PublicSettings,
} from '../settings';
import { keyProblem } from '../word-list';
import type { Lexicon } from './context';
import type { Setup } from './events';
import { changesTeamSeats } from './shared-board';

function defaultRounds({ kind, wordCount, boards, ownWords }: PublicSettings): number {
  if (wordCount === 0) return KIND_RULES[kind].words === 'chosen' ? DEFAULT_SETTINGS.rounds : 1;
  const filled = Math.floor(wordCount / (ownWords ? MOST_GROUPS : boards));
  return Math.max(1, Math.min(LIMITS.rounds, filled));
}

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
  const list = (words ?? []).map((listed) => ({
    ...toListedWord(listed),
    word: toSpelling(listed.word).replace(/^-+|-+$/g, ''),
  }));
  return { ok: true as const, list, pack: null };
}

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
  if (isDiscreet(settings.kind)) settings.roundSeconds = input.roundSeconds ?? null;
  const newList = !earlier || (list.length + before.list.length > 0 && list !== before.list);
  if (newList) settings.anyGuess = input.anyGuess ?? takesAnyGuess(settings.kind, list.length > 0);
  const resplit =
    settings.ownWords !== before.settings.ownWords || settings.boards !== before.settings.boards;
  if (newList || (list.length > 0 && resplit))
    settings.rounds = input.rounds ?? defaultRounds(settings);

  if (
    earlier &&
    (earlier.settings.kind !== settings.kind || changesTeamSeats(earlier.settings, settings))
  ) {
    return conflict('kind-is-fixed', "A room's kind, and a shared board's teams, cannot change");
  }
  const unplayable = list.find(({ word }) => keyProblem(toKey(word, settings.language)));
  if (unplayable) return refuse({ code: 'bad-word', word: unplayable.word });
  return findConflict(settings, list) ?? { ok: true, setup: { settings, list } };
}
