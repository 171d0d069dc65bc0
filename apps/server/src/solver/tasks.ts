import { hasDictionary, type Analysis } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { Solver, unjudged } from '@letreiro/solver';
import type { AnalysisRequest, BotGuess, BotRequest, WordsChoice } from './requests';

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
