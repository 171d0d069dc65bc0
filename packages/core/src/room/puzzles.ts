import { toKey } from '../letters';
import type { ListedWord } from '../settings';
import type { Context } from './context';
import type { Puzzle } from './events';
import { groupCount } from './setup';
import { required, type Room } from './state';

type RandomInt = Context['randomInt'];

/** A uniform shuffle. */
export function shuffled<Item>(items: readonly Item[], randomInt: RandomInt): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(randomInt(rest.length), 1));
}

/** `count` dictionary answers, each drawn uniformly from those played least often here. */
function drawAnswers(room: Room, count: number, context: Context): ListedWord[] {
  const { language, length } = room.settings;
  const answers = context.lexicon.answers(language, length);
  const drawn = new Set<string>();
  while (drawn.size < Math.min(count, answers.length)) {
    const rest = answers.filter((word) => !drawn.has(word));
    const times = rest.map((word) => room.timesPlayed.get(word) ?? 0);
    const least = Math.min(...times);
    const pool = rest.filter((_, index) => times[index] === least);
    while (pool.length > 0 && drawn.size < count) {
      drawn.add(required(pool.splice(context.randomInt(pool.length), 1)[0], 'answers'));
    }
  }
  return [...drawn].map((word) => ({ word }));
}

/** The host's words, the least played first, so that a rematch carries on down the list. */
function orderList(room: Room, randomInt: RandomInt): ListedWord[] {
  const times = ({ word }: ListedWord) => room.timesPlayed.get(word) ?? 0;
  const list = room.settings.shuffle ? shuffled(room.list, randomInt) : room.list;
  return list.toSorted((a, b) => times(a) - times(b));
}

/** A match's puzzles, by round and then by group. A list that runs out starts again. */
export function drawPuzzles(room: Room, context: Context): Puzzle[][] {
  const { rounds, boards, language, cipher } = room.settings;
  const groups = groupCount(room.settings);
  const words: ListedWord[] =
    room.daily?.answers.map((word) => ({ word })) ??
    (room.list.length > 0
      ? orderList(room, context.randomInt)
      : drawAnswers(room, rounds * groups * boards, context));

  let taken = 0;
  const nextPuzzle = (): Puzzle => {
    const own = Array.from({ length: boards }, () =>
      required(words[taken++ % words.length], 'words'),
    );
    return {
      answers: own.map(({ word }) => word),
      keys: own.map(({ word }) => required(toKey(word, language), 'playable word')),
      clues: own.flatMap(({ clue }) => clue ?? []),
      ...(cipher && { shift: 1 + context.randomInt(25) }),
    };
  };
  return Array.from({ length: rounds }, () => Array.from({ length: groups }, nextPuzzle));
}
