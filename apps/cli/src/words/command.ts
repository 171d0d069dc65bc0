import { Command, Option } from 'commander';
import { languageOption, lengthOption, parseInteger } from '../options';
import { processTerminal } from '../terminal/terminal';

const queries = () => import('./queries');

export const wordsCommand = new Command('words')
  .description('look inside the hash table of a built-in list or of a file')
  .option('--file <file>', 'read a file with one word per line instead of a built-in list')
  .addOption(languageOption())
  .addOption(lengthOption())
  .addOption(new Option('--answers', 'use the built-in answers, not the guesses').conflicts('file'))
  .configureHelp({ showGlobalOptions: true });

wordsCommand
  .command('list')
  .description('print every word, in alphabetical order')
  .action(async () => (await queries()).list(wordsCommand.opts(), processTerminal()));

wordsCommand
  .command('has')
  .description('say whether a word is there; the exit code is 1 when it is not')
  .argument('<word>')
  .option('--trace', 'show the slots visited')
  .action(async (word: string, _: unknown, command: Command) => {
    const { has } = await queries();
    process.exitCode = (await has(word, command.optsWithGlobals(), processTerminal())) ? 0 : 1;
  });

wordsCommand
  .command('near')
  .description('print the word in a slot, or in the nearest slot that has one')
  .argument('<position>', 'a slot, counted from 0', parseInteger)
  .action(async (position: number) =>
    (await queries()).near(position, wordsCommand.opts(), processTerminal()),
  );

wordsCommand
  .command('stats')
  .description('show size, load factor, memory and a histogram of probe lengths')
  .action(async () => (await queries()).stats(wordsCommand.opts(), processTerminal()));
