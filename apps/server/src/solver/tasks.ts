import { hasDictionary, type Analysis, type Band } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { Solver, unjudged } from '@letreiro/solver';
import type { AnalysisRequest, BotGuess, BotRequest, CountRequest, WordsChoice } from './requests';

const solvers = new Map<string, Solver>();

function solverFor({ language, length }: WordsChoice): Solver | null {
  if (!hasDictionary(length)) return null;
  const name = `${language}/${length}`;
  const solver = solvers.get(name) ?? new Solver(language, length, builtInWords(language, length));
  solvers.set(name, solver);
  return solver;
}

/** The thread's side of `SolverThreads.botGuess`. */
export const botGuess = (request: BotRequest): BotGuess => ({
  word: solverFor(request)?.botGuess(request, request.level, Math.random) ?? null,
});

/** The thread's side of `SolverThreads.analyse`. */
export const analyse = (request: AnalysisRequest): Analysis =>
  solverFor(request)?.analyse(request) ?? unjudged(request.rows, 'no-dictionary');

/** The thread's side of `SolverThreads.countWords`. */
export function countWords(request: CountRequest): Band[][][] {
  const solver = solverFor(request);
  return request.plays.map(({ rows, counted }) => solver?.bands(rows).slice(counted) ?? []);
}
