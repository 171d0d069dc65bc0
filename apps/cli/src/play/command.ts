import { Command, Option } from 'commander';
import { languageOption, lengthOption, parseInteger } from '../options';
import { processTerminal } from '../terminal/terminal';
import type { PlayOptions } from './flags';

export const playCommand = new Command('play')
  .description('guess a word in six tries, with no server')
  .addOption(languageOption())
  .addOption(lengthOption())
  .addOption(new Option('--word <word>', 'fix the answer').conflicts(['words', 'position']))
  .option('--words <file>', 'draw the answer from a file with one word per line')
  .option(
    '--position <slot>',
    'take the answer from this slot of the table, or the nearest',
    parseInteger,
  )
  .addOption(
    new Option('--only', 'accept only the words of the file as guesses').conflicts('anyGuess'),
  )
  .option('--any-guess', 'accept any letters as a guess')
  .action(async (options: PlayOptions) => {
    const { play } = await import('./play');
    await play(options, processTerminal());
  });
