import { existsSync, openSync, readSync } from 'node:fs';

/** What a piece of work cost the main thread, in ms. */
export interface Reading {
  /** The longest turn of the event loop, in CPU time: a busy machine does not add to it. */
  stall: number;
  /** The same by the clock, which includes waiting for the disk or for a core. */
  byClock: number;
}

const SCHEDSTAT = '/proc/thread-self/schedstat';
const file = existsSync(SCHEDSTAT) ? openSync(SCHEDSTAT, 'r') : undefined;
const buffer = Buffer.alloc(64);

/** This thread's CPU time, to the kernel's tick. Outside Linux, the clock. */
function cpuMs(): number {
  if (file === undefined) return performance.now();
  return parseInt(buffer.toString('latin1', 0, readSync(file, buffer, 0, 64, 0))) / 1e6;
}

/** Watches the event loop until the function that it returns is called. */
export function startMeter(): () => Reading {
  const reading = { stall: 0, byClock: 0 };
  let last = { cpu: cpuMs(), at: performance.now() };
  function look(): void {
    const next = { cpu: cpuMs(), at: performance.now() };
    reading.stall = Math.max(reading.stall, next.cpu - last.cpu);
    reading.byClock = Math.max(reading.byClock, next.at - last.at);
    last = next;
  }
  const timer = setInterval(look, 1);
  return () => {
    clearInterval(timer);
    look();
    return reading;
  };
}
