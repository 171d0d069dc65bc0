import { hasDictionary, type Analysis } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { Solver, unjudged } from '@letreiro/solver';
import type { AnalysisRequest, BotRequest, WordsChoice } from './requests';

export { readWords } from '../word-lists/read';

const solvers = new Map<string, Solver>();

function solverFor({ language, length }: WordsChoice): Solver | null {
  if (!hasDictionary(length)) return null;
  const name = `${language}/${length}`;
  const solver = solvers.get(name) ?? new Solver(language, length, builtInWords(language, length));
  solvers.set(name, solver);
  return solver;
}

/** The thread's side of `Thinker.botGuess`. */
export const botGuess = (request: BotRequest): string | null =>
  solverFor(request)?.botGuess(request, request.level, Math.random)?.toUpperCase() ?? null;

/** The thread's side of `Thinker.analyse`. */
export const analyse = (request: AnalysisRequest): Analysis =>
  solverFor(request)?.analyse(request) ?? unjudged(request.rows, 'no-dictionary');
