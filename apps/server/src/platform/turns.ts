import { setImmediate } from 'node:timers/promises';

let last: Promise<unknown> = Promise.resolve();

/**
 * Lets sockets and timers run before the next slice of a long task. Tasks take turns, one slice to
 * a turn of the event loop, so that twenty at once hold up a guess no longer than one does.
 */
export const nextTurn = (): Promise<unknown> => (last = last.then(() => setImmediate()));
