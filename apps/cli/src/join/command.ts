import { Command } from 'commander';
import { processTerminal } from '../terminal/terminal';

export const joinCommand = new Command('join')
  .description('race the players of a room')
  .argument('<room-url>', 'the room’s link, such as http://localhost:3000/r/CDFGHJ')
  .option('--name <name>', 'what the others see you as', 'Terminal')
  .action(async (link: string, { name }: { name: string }) => {
    const { join } = await import('./join');
    await join(link, name, processTerminal());
  });
