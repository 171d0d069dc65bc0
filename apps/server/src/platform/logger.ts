import { destination, pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';
import { codeOf } from './start-error';

/**
 * An error's kind and where it was thrown. Its message and its other fields are left out, since
 * parsers and drivers quote their input there: tokens, names and words.
 */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = (error.stack ?? '').replace(error.message, '').match(/(?<=^ {4}at ).+/gm) ?? [];
  const code =
    codeOf(error) ?? /^(OOM|MISCONF|READONLY|CLUSTERDOWN|NOPERM) /.exec(error.message)?.[1];
  return { type: error.constructor.name, code, frames };
}

/** A logger of JSON lines, by default to standard error. */
export const createLogger = (
  level: LevelWithSilent,
  output: DestinationStream = destination(2),
): Logger =>
  pino(
    {
      level,
      serializers: { err: describeError },
      formatters: { level: (name) => ({ level: name }) },
      timestamp: pino.stdTimeFunctions.isoTime,
    },
    output,
  );
