// Compares the chances that spectators are shown with who went on to win, and prints Markdown.
import { parseArgs } from 'node:util';
import { BANDS, chancesOf, LANGUAGES, roundWinners, solvesAll } from '@letreiro/core';
import { mean, seededRandom } from '../../packages/solver/test/rounds';
import { markdownTable } from '../figures';
import { playPuzzles, viewsOf } from './matches';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '2' },
    puzzles: { type: 'string', default: '200' },
    fit: { type: 'boolean' },
  },
});
const random = seededRandom(Number(values.seed));
const count = Number(values.puzzles);
const SIZES = [2, 3, 6];
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Every chance shown while the winner was still in doubt, and whether it came true. */
const forecastsOf = (puzzles, way) =>
  puzzles.flatMap((plays) =>
    SIZES.flatMap((size) => {
      const views = viewsOf(plays, { ...way, size }, random);
      const winners = roundWinners(views.at(-1).players);
      return views
        .map((view) => [...chancesOf(view)])
        .filter((chances) => chances.every(([, chance]) => chance < 0.9999))
        .flat()
        .map(([id, chance]) => ({
          chance,
          even: 1 / size,
          won: winners.includes(id) ? 1 / winners.length : 0,
        }));
    }),
  );

const tenthsOf = (forecasts) =>
  Array.from({ length: 10 }, (_, tenth) => ({
    tenth,
    some: forecasts.filter(({ chance }) => Math.floor(10 * chance) === tenth),
  }))
    .filter(({ some }) => some.length > 0)
    .map(({ tenth, some }) => ({
      range: `${10 * tenth}–${10 * tenth + 10}%`,
      count: some.length,
      shown: mean(some.map(({ chance }) => chance)),
      won: mean(some.map(({ won }) => won)),
    }));

function summary(name, forecasts) {
  const tenths = tenthsOf(forecasts);
  const gaps = tenths.map(({ shown, won }) => 100 * Math.abs(shown - won));
  const meanGap = gaps.reduce((sum, gap, at) => sum + gap * tenths[at].count, 0) / forecasts.length;
  const brier = (field) => mean(forecasts.map((one) => (one[field] - one.won) ** 2)).toFixed(3);
  const worstGap = Math.max(...gaps);
  return [
    name,
    forecasts.length,
    meanGap.toFixed(1),
    worstGap.toFixed(1),
    brier('chance'),
    brier('even'),
  ];
}

/** The tables of core's `outlook.ts`: by band, the share solved with one more guess, two, and so on. */
function printFit(plays) {
  const steps = plays.flatMap(({ rows, left }) =>
    rows.slice(0, 3).map((_, made) => ({
      band: left[made - 1]?.[0],
      toMake: solvesAll(rows) ? rows.length - made : Infinity,
    })),
  );
  for (const band of [...BANDS.keys(), undefined]) {
    const some = steps.filter((step) => step.band === band);
    const shares = [1, 2, 3, 4, 5, 6].map((n) => mean(some.map(({ toMake }) => +(toMake === n))));
    console.log(
      band ?? 'before any guess',
      some.length,
      shares.map((s) => s.toFixed(3)).join(', '),
    );
  }
}

const play = (boards, count) =>
  LANGUAGES.flatMap((language) => playPuzzles({ language, boards, count }, random));
const single = play(1, count);
if (values.fit) printFit(single.flat());

const counted = forecastsOf(single, { boards: 1, isCounted: true });
const ways = [
  summary('One board', counted),
  summary('One board, marks alone', forecastsOf(single, { boards: 1, isCounted: false })),
  summary('Two boards', forecastsOf(play(2, count / 4), { boards: 2, isCounted: true })),
  summary('Four boards', forecastsOf(play(4, count / 10), { boards: 4, isCounted: true })),
];
const head = ['Round', 'Chances', 'Mean gap', 'Worst gap', 'Brier score', 'With even chances'];
console.log(markdownTable(head, ways), '\n');
console.log(
  markdownTable(
    ['One board', 'Chances', 'Shown', 'Won'],
    tenthsOf(counted).map(({ range, count, shown, won }) => [
      range,
      count,
      percent(shown),
      percent(won),
    ]),
  ),
);
