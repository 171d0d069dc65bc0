import { DEFAULT_OPTIONS } from '@letreiro/server/options';
import { Command, InvalidArgumentError, Option } from 'commander';
import { usualDataFolder } from '../usual-data-folder';
import type { ServeFlags } from './flags';

/** A flag that can also be given as LETREIRO_ and its name in capitals. */
function flag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  const variable = `LETREIRO_${option.name().toUpperCase().replaceAll('-', '_')}`;
  // Compose files and .env files leave a variable empty to say that it is not set.
  return process.env[variable] === '' ? option : option.env(variable);
}

const between = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

function timeZone(name: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError('Give a time zone such as America/Sao_Paulo.');
  }
}

function webAddress(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address such as https://example.org.');
}

// Hosting services set these names. They give way to ours, unless ours are empty.
if (process.env.PORT) process.env.LETREIRO_PORT ||= process.env.PORT;
if (process.env.REDIS_URL) process.env.LETREIRO_REDIS ||= process.env.REDIS_URL;

/** `letreiro serve`. */
export const serveCommand = new Command('serve')
  .description('host rooms, and serve the web app')
  .addOption(
    flag('--port <number>', 'the port; 0 takes any free one')
      .argParser(between(0, 65_535))
      .default(DEFAULT_OPTIONS.port),
  )
  .addOption(flag('--host <address>', 'the address to listen on').default(DEFAULT_OPTIONS.host))
  .addOption(flag('--data <folder>', 'where rooms are kept').default(usualDataFolder()))
  .addOption(
    flag('--redis <url>', 'keep rooms in this Redis or Cluster, shared by any number of servers'),
  )
  .addOption(
    flag('--keep-days <days>', 'how long a room is kept after its last event')
      .argParser(between(1, 3650))
      .default(DEFAULT_OPTIONS.keepDays),
  )
  .addOption(
    flag('--store-limit <MB>', 'new rooms are refused at nine tenths of this size').argParser(
      between(1, 100_000_000),
    ),
  )
  .addOption(
    flag('--time-zone <zone>', "where the daily word's midnight is")
      .argParser(timeZone)
      .default(DEFAULT_OPTIONS.timeZone),
  )
  .addOption(
    flag('--public-url <url>', 'the address that players use, for links').argParser(webAddress),
  )
  .addOption(
    flag('--trust-proxy <hops>', 'how many proxies stand before the server')
      .argParser(between(0, 10))
      .default(DEFAULT_OPTIONS.trustProxy),
  )
  .addOption(
    flag('--address-limits <state>', 'limits per client address; off is for load tests')
      .choices(['on', 'off'])
      .default('on'),
  )
  .addOption(
    flag('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(
      between(0, 65_535),
    ),
  )
  .addOption(
    flag('--log-level <level>', 'what to log; by default info, or warn in a terminal').choices([
      'debug',
      'info',
      'warn',
      'error',
      'silent',
    ]),
  )
  .addOption(
    flag('--open <when>', 'open the browser when started from a terminal')
      .choices(['auto', 'off'])
      .default('auto'),
  )
  .action(async (flags: ServeFlags) => {
    const { serve } = await import('./serve');
    await serve(flags);
  });
