import { useEffect, useState } from 'react';
import type { Frame } from './frames';

/** Frames closer together than this are drawn as one. */
const SHORTEST_TICK_MS = 50;

/** Moves through a replay's frames, by itself or by hand. */
export function usePlayback(frames: readonly Frame[]) {
  const [position, setPosition] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = frames.length - 1;
  const isPlaying = wantsToPlay && position < last;

  useEffect(() => {
    if (!isPlaying) return;
    let next = position;
    let wait = 0;
    while (next < last && wait < SHORTEST_TICK_MS) wait += (frames[next++]?.holdMs ?? 0) / speed;
    const timer = setTimeout(() => setPosition(next), wait);
    return () => clearTimeout(timer);
  }, [frames, isPlaying, last, position, speed]);

  return {
    position,
    last,
    isPlaying,
    speed,
    setSpeed,
    seek: (to: number) => {
      setWantsToPlay(false);
      setPosition(to);
    },
    toggle: () => {
      if (position === last) setPosition(0);
      setWantsToPlay(!isPlaying);
    },
  };
}
