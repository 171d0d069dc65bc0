// Times analyses through the worker thread, and how much a class of them delays the main thread.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { LANGUAGES, type Language } from '@letreiro/core';
import type { AnalysisRequest } from '../../apps/server/src/thinking/requests';
import { Thinker } from '../../apps/server/src/thinking/thinker';
import { answerKeys, builtInSolver, mean } from '../../packages/solver/test/rounds';
import { playRound, rowsOf, seededRandom } from '../../packages/solver/test/rounds';

const PUPILS = 40;
const CLASSES = 5;

/** Rounds of the easy bot, whose many rows and wide choices are the dearest to analyse. */
function classOf(language: Language): AnalysisRequest[] {
  const [solver, random] = [builtInSolver(language), seededRandom(1)];
  return answerKeys(language, 5, PUPILS).map((answer) => {
    const round = { language, answers: [answer], tries: 6 };
    const guesses = playRound((play) => solver.botGuess(play, 'easy', random), round);
    return { ...round, length: 5, strictness: 'free', rows: rowsOf(guesses, round.answers) };
  });
}

/** How long some work takes, and the p99 of the event loop's 1 ms tick meanwhile. */
async function measure(work: () => Promise<unknown>): Promise<{ ms: number; tickMs: number }> {
  const ticks = monitorEventLoopDelay({ resolution: 1 });
  ticks.enable();
  const start = performance.now();
  await work();
  ticks.disable();
  return { ms: performance.now() - start, tickMs: ticks.percentile(99) / 1e6 };
}

const thinker = new Thinker();

async function analyse(request: AnalysisRequest): Promise<void> {
  const analysis = await thinker.analyse(request);
  if (analysis === 'busy' || !analysis.judged) throw new Error('A round was not judged.');
}

console.log(
  '| Language | Cold | Warm, mean | Warm, worst | Class of 40 | Tick p99, idle | Tick p99, analysing |',
);
console.log('| --- '.repeat(7) + '|');
for (const language of LANGUAGES) {
  const requests = classOf(language);
  const times: number[] = [];
  for (const request of requests) times.push((await measure(() => analyse(request))).ms);
  const [cold, ...warm] = times;
  const busy = await measure(async () => {
    for (let done = 0; done < CLASSES; done++) await Promise.all(requests.map(analyse));
  });
  const idle = await measure(() => setTimeout(busy.ms));
  const cells = [cold, mean(warm), Math.max(...warm), busy.ms / CLASSES, idle.tickMs, busy.tickMs];
  console.log(`| ${language} | ${cells.map((ms) => `${ms.toFixed(1)} ms`).join(' | ')} |`);
}
await thinker.close();
