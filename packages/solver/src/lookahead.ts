import { markGuess, type Strictness } from '@letreiro/core';
import { rank } from './ranking';
import { WordSet } from './word-set';

/** One board in the middle of a round. */
export interface Position {
  candidates: WordSet;
  /** The guesses that the strictness still allows. Costly to find, and often not needed. */
  allowed: () => WordSet;
  strictness: Strictness;
  /** Which try comes next, from 1. */
  turn: number;
}

const GOAL_TRIES = 5;
const LATE_COST = 20;

/** Solving at a given try costs that many, and far more past the goal. */
const costAt = (turn: number): number => turn + LATE_COST * Math.max(0, turn - GOAL_TRIES) ** 2;

/** Up to this many candidates, one guess often tells them all apart. */
const FEW = 12;

/** A guess that no search could improve on, since it leaves (next to) no two candidates alike. */
function unbeatable({ candidates, allowed, turn }: Position): string | undefined {
  const { keys, size } = candidates;
  const making = (groups: number) => (key: string) => candidates.weigh(key).groups === groups;
  const pairIsInTime = turn + 2 <= GOAL_TRIES;
  return (
    keys.find(making(size)) ??
    (pairIsInTime ? keys.find(making(size - 1)) : undefined) ??
    (size <= FEW ? allowed().keys.find(making(size)) : undefined)
  );
}

/** Each further group saves about one try over all candidates, which information undervalues. */
const GROUP_BITS = 20;

/** The guesses worth playing out, the most promising first. */
function shortlist(position: Position, width: number): string[] {
  const obvious = unbeatable(position);
  if (obvious !== undefined) return [obvious];
  const { candidates, allowed } = position;
  const promise = (key: string) => {
    const { bits, chance, groups } = candidates.weigh(key);
    return bits + GROUP_BITS * (chance + (groups - 1) / candidates.size);
  };
  // A candidate is always allowed, though it may be missing from a bounded pool.
  const guesses = [
    ...rank(candidates.keys, Math.ceil(width / 4), promise),
    ...rank(allowed().keys, width, promise),
  ].sort((a, b) => b.worth - a.worth);
  return [...new Set(guesses.map(({ key }) => key))];
}

/** The cost of solving every candidate, starting with this guess and going on greedily. */
function playOut({ candidates, allowed, strictness, turn }: Position, guess: string): number {
  let cost = 0;
  for (const group of candidates.split(guess)) {
    const [answer = guess] = group;
    if (group.length === 1) {
      cost += costAt(answer === guess ? turn : turn + 1);
      continue;
    }
    const row = { key: guess, marks: markGuess(guess, answer) };
    let narrowed: WordSet | undefined;
    const next: Position = {
      candidates: new WordSet(group),
      allowed: () => (narrowed ??= allowed().allowedAfter(row, strictness)),
      strictness,
      turn: turn + 1,
    };
    const [greedy = answer] = shortlist(next, 1);
    cost += playOut(next, greedy);
  }
  return cost;
}

/**
 * Plays out the `width` most informative guesses against every candidate, and keeps the one that
 * solves them soonest. Information alone walks into traps such as _ATCH, which take many tries.
 */
export function lookAhead(position: Position, width: number): string | null {
  const guesses = shortlist(position, width);
  const costs = guesses.map((guess) => playOut(position, guess));
  return guesses[costs.indexOf(Math.min(...costs))] ?? null;
}
