import { GOOD_SKILL, markGuess, toKey, toSpelling } from '@letreiro/core';
import type { Analysis, RowAnalysis } from '@letreiro/core';
import { allowedIn } from './best-guess';
import { countIgnored, ignoredHints, unjudged } from './ignored-hints';
import type { FinishedPlay, Play } from './play';
import { rank, WIN_BITS, worth } from './ranking';
import type { Vocabulary } from './vocabulary';
import { WordSet } from './word-set';

/** A board before a guess. Once solved, it has no candidates. */
interface Board {
  answer: string;
  candidates: WordSet;
}

/** What stays the same for all the rows of a round. */
interface Round {
  words: Vocabulary;
  /** The spellings of this round's answers, by key. */
  revealed: Map<string, string>;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** The share of candidates that would have left more words than the answer did; ties count half. */
function luckOf(guess: string, { answer, candidates }: Board): number {
  const groups = candidates.split(guess);
  const left = (group: string[] = []) => (group[0] === guess ? 0 : group.length);
  const actual = left(groups.find((group) => group.includes(answer)));
  const worse = groups.map((group) => (group.length * (1 + Math.sign(left(group) - actual))) / 2);
  return (100 * worse.reduce((a, b) => a + b, 0)) / candidates.size;
}

/**
 * The guess worth most among everyday words and the revealed answers. The rest of a host's list
 * is never offered, because later rounds will play it.
 */
function bestAlternative({ words, revealed }: Round, play: Play, boards: WordSet[]) {
  const everyday = play.rows.length === 0 ? words.openers : allowedIn(words.everyday, play).keys;
  const answers = [...revealed.keys()].filter(
    (key) => !words.isMasked(key) && boards.some(({ keys }) => keys.includes(key)),
  );
  return rank([...everyday, ...answers], 1, (key) => worth(key, boards))[0];
}

function judge(round: Round, play: Play, guess: string, open: Board[]) {
  const { words, revealed } = round;
  const boards = open.map(({ candidates }) => candidates);
  const hints = ignoredHints(guess, play.rows);
  // Players do not know which words can be drawn, so a real word that fits is a fair try.
  const isCandidate = boards.some(({ keys }) => keys.includes(guess));
  const fairTry = !isCandidate && hints.ignored.length === 0 && words.spelling(guess) !== undefined;
  const fewest = Math.min(...boards.map(({ size }) => size));
  const achieved = worth(guess, boards) + (fairTry ? WIN_BITS / fewest : 0);

  const best = bestAlternative(round, play, boards);
  const certain = boards.some(({ size, keys }) => size === 1 && keys[0] === guess);
  const skill = certain ? 100 : Math.round(100 * share(achieved, best?.worth ?? WIN_BITS));
  const better = best && (revealed.get(best.key) ?? words.spelling(best.key));
  const solves = open.some(({ answer }) => answer === guess);
  return {
    ...hints,
    skill,
    luck: Math.round(mean(open.map((board) => luckOf(guess, board)))),
    better: skill < GOOD_SKILL && !solves ? (better ?? null) : null,
  };
}

const share = (part: number, whole: number): number => Math.max(0, Math.min(1, part / whole));

/** The answers of the dictionary, and the words of a host's list that have this length. */
function startingCandidates(words: Vocabulary, extraWords: readonly string[]): WordSet {
  const extra = extraWords
    .flatMap((word) => toKey(word, words.language) ?? [])
    .filter((key) => key.length === words.length);
  if (extra.length === 0) return words.everyday;
  return new WordSet([...new Set([...words.everyday.keys, ...extra])]);
}

/** A board whose accents are still wrong stays open, with its one word left. */
function afterGuess(guess: string, { answer, candidates }: Board, shown = ''): Board {
  const row = { key: guess, marks: markGuess(guess, answer) };
  const solves = guess === answer && !shown.includes('n');
  return { answer, candidates: solves ? new WordSet([]) : candidates.fitting(row) };
}

/** Weighs each guess of a round by what its player could know at the time. */
export function analyse(words: Vocabulary, play: FinishedPlay): Analysis {
  if (play.rows.length === 0) return unjudged(play.rows, 'no-guesses');
  const keyOf = (answer: string) => toKey(answer, words.language) ?? '';
  const candidates = startingCandidates(words, play.extraWords ?? []);
  let boards = play.answers.map((answer): Board => ({ answer: keyOf(answer), candidates }));
  if (!boards.every(({ answer }) => candidates.keys.includes(answer))) {
    return unjudged(play.rows, 'unknown-answer');
  }

  const revealed = new Map(play.answers.map((answer) => [keyOf(answer), toSpelling(answer)]));
  const wordsLeft = () => boards.map((board) => board.candidates.size);
  const rows = play.rows.map(({ key, marks }, row): RowAnalysis => {
    const known = { strictness: play.strictness, rows: play.rows.slice(0, row) };
    const open = boards.filter((board) => board.candidates.size > 0);
    const before = wordsLeft();
    boards = boards.map((board, at) => afterGuess(key, board, marks[at]));
    return { before, after: wordsLeft(), ...judge({ words, revealed }, known, key, open) };
  });
  return {
    judged: true,
    rows,
    ignoredHints: countIgnored(rows),
    skill: Math.round(mean(rows.map(({ skill }) => skill))),
    luck: Math.round(mean(rows.map(({ luck }) => luck))),
  };
}
