#!/usr/bin/env node
import { Command } from 'commander';
import { Failure } from './failure';
import { joinCommand } from './join/command';
import { playCommand } from './play/command';
import { serveCommand } from './serve/command';
import { printable } from './terminal/printable';
import { wordsCommand } from './words/command';

const program = new Command('letreiro')
  .description('A word game for friends and classrooms.')
  .addCommand(serveCommand)
  .addCommand(playCommand)
  .addCommand(joinCommand)
  .addCommand(wordsCommand);

// A reader that has seen enough, such as `head`, closes the pipe: that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') program.error(`error: cannot write the output (${error.message})`);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  program.error(`error: ${printable(error.message)}`, { exitCode: Failure.EXIT_CODE });
}
