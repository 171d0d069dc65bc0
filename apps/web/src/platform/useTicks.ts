import { useEffect, useState } from 'react';

const TICK_MS = 500;

/** A coarse clock for what is timed on screen: the milliseconds for which it has been `running`. */
export function useTicks(running: boolean): number {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setElapsed((before) => before + TICK_MS), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return elapsed;
}
