// Plays every built-in answer, prints the tries as Markdown, and fails when a target is missed.
import { parseArgs } from 'node:util';
import { BOT_LEVELS, LANGUAGES, STRICTNESS } from '@letreiro/core';
import { answerKeys, builtInSolver, mean } from '../../packages/solver/test/rounds';
import { playRound, seededRandom, triesTaken } from '../../packages/solver/test/rounds';

const TARGET_MEAN = { 'pt-BR': 3.2, en: 3.3, es: 3.2 };
const TARGET_WORST = 5;
const BOT_TRIES = 6;

const { values } = parseArgs({ options: { length: { type: 'string', default: '5' } } });
const length = Number(values.length);

const printRow = (...cells: (string | number | null)[]) => console.log(`| ${cells.join(' | ')} |`);

function printHead(...titles: string[]) {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

printHead('Language', 'Answers', 'Strictness', 'Opening', 'Mean', 'Worst');
for (const language of LANGUAGES) {
  for (const strictness of STRICTNESS) {
    const tries = triesTaken(language, length, strictness);
    const opening = builtInSolver(language, length).bestGuess({ strictness, rows: [] });
    const [average, worst] = [mean(tries), Math.max(...tries)];
    printRow(language, tries.length, strictness, opening, average.toFixed(3), worst);
    const hasTarget = length === 5 && strictness === 'free';
    if (hasTarget && (average > TARGET_MEAN[language] || worst > TARGET_WORST)) {
      console.error(`Missed: a mean of ${TARGET_MEAN[language]}, and ${TARGET_WORST} at worst.`);
      process.exitCode = 1;
    }
  }
}

console.log();
printHead('Language', 'Bot', `Solved in ${BOT_TRIES}`, 'Mean when solved');
for (const language of LANGUAGES) {
  const solver = builtInSolver(language, length);
  const answers = answerKeys(language, length, 300);
  for (const level of BOT_LEVELS) {
    const random = seededRandom(1);
    const solved = answers.flatMap((answer) => {
      const round = { language, answers: [answer], tries: BOT_TRIES };
      const guesses = playRound((play) => solver.botGuess(play, level, random), round);
      return guesses.includes(answer) ? guesses.length : [];
    });
    const share = ((100 * solved.length) / answers.length).toFixed(0);
    printRow(language, level, `${share}%`, mean(solved).toFixed(2));
  }
}
