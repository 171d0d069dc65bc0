import {
  glimpseOf,
  hasOwnPace,
  solvesAll,
  wordsOf,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';
import { useMemo, useState } from 'react';
import { useTicks } from '../../platform/useTicks';

const HELD_MS = 2000;

/** A solved board that stays on screen for a moment, by its player's id. */
type Held = ReadonlyMap<string, Pick<PlayerView, 'round' | 'rows' | 'words'> & { until: number }>;

/** Adds the boards that were solved and cleared between two views, and drops those whose time is up. */
export function holdSolved(held: Held, before: RoomView, after: RoomView, now: number): Held {
  const next = new Map([...held].filter(([, { until }]) => until > now));
  const earlier = new Map(before.players.map((player) => [player.id, player]));
  for (const player of after.players) {
    const was = earlier.get(player.id);
    if (!was || was.round === player.round) continue;
    next.delete(player.id);
    if (was.round === undefined || player.score.solved <= was.score.solved) continue;
    const blank = Array<string>(after.room.settings.boards).fill(
      'a'.repeat(after.room.prompt.length),
    );
    // The solving row comes in one update with the next word, so no view ever holds it.
    const green = (was.rows.at(-1) ?? blank).map((marks) =>
      solvesAll([[marks]]) ? '' : 'c'.repeat(marks.length),
    );
    const rows = [...was.rows, green];
    next.set(player.id, {
      round: was.round,
      rows,
      words: wordsOf(before, was),
      until: now + HELD_MS,
    });
  }
  return next;
}

/** The view, in which a sprinter's solved board is seen with its green row before it clears. */
export function useGreenRows(view: RoomView): RoomView {
  const isSprinting = hasOwnPace(view.room.settings.mode) && view.room.phase === 'playing';
  const now = useTicks(isSprinting);
  const [seen, setSeen] = useState<{ view: RoomView; now: number; held: Held }>({
    view,
    now,
    held: new Map(),
  });
  if (isSprinting && (seen.view !== view || seen.now !== now)) {
    setSeen({ view, now, held: holdSolved(seen.held, seen.view, view, now) });
  }
  const { held } = seen;
  return useMemo(() => {
    if (!isSprinting || held.size === 0) return view;
    return {
      ...view,
      players: view.players.map((player) => {
        const board = held.get(player.id);
        if (!board) return player;
        const { round, rows, words = [] } = board;
        const last = glimpseOf(view, player)?.solvedWith;
        const isSpelt = last !== undefined && words.length === rows.length - 1;
        return { ...player, round, rows, words: isSpelt ? [...words, last] : board.words };
      }),
    };
  }, [isSprinting, view, held]);
}
