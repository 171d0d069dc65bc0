import { toKey } from '../letters';
import { groupCount, type ListedWord } from '../settings';
import type { Context } from './context';
import type { Puzzle } from './events';
import { required, type Room } from './state';

type RandomInt = Context['randomInt'];

/** A uniform shuffle. */
export function shuffled<Item>(items: readonly Item[], randomInt: RandomInt): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(randomInt(rest.length), 1));
}

/** `count` different answers, each drawn uniformly from those that were played least often. */
export function drawAnswers(
  answers: readonly string[],
  timesPlayed: ReadonlyMap<string, number>,
  count: number,
  randomInt: RandomInt,
): string[] {
  const times = (word: string) => timesPlayed.get(word) ?? 0;
  const drawn: string[] = [];
  for (let played = 0; drawn.length < Math.min(count, answers.length); played++) {
    const pool = answers.filter((word) => times(word) === played);
    while (pool.length > 0 && drawn.length < count) {
      drawn.push(...pool.splice(randomInt(pool.length), 1));
    }
  }
  return drawn;
}

/** The host's words, the least played first, so that a rematch carries on down the list. */
function orderList(room: Room, randomInt: RandomInt): ListedWord[] {
  const times = ({ word }: ListedWord) => room.timesPlayed.get(word) ?? 0;
  const list = room.settings.shuffle ? shuffled(room.list, randomInt) : room.list;
  return [...list].sort((a, b) => times(a) - times(b));
}

function chooseWords(room: Room, count: number, { lexicon, randomInt }: Context): ListedWord[] {
  if (room.list.length > 0) return orderList(room, randomInt);
  const { language, length } = room.settings;
  const answers =
    room.daily?.answers ??
    drawAnswers(lexicon.answers(language, length), room.timesPlayed, count, randomInt);
  return answers.map((word) => ({ word }));
}

/** A match's puzzles, by round and then by group. A list that runs out starts again. */
export function drawPuzzles(room: Room, context: Context): Puzzle[][] {
  const { rounds, boards, language, cipher } = room.settings;
  const groups = groupCount(room.settings);
  const words = chooseWords(room, rounds * groups * boards, context);

  let taken = 0;
  const nextPuzzle = (): Puzzle => {
    const own = Array.from({ length: boards }, () =>
      required(words[taken++ % words.length], 'words'),
    );
    const pictures = own.flatMap(({ picture }) => picture ?? []);
    return {
      answers: own.map(({ word }) => word),
      keys: own.map(({ word }) => required(toKey(word, language), 'playable word')),
      clues: own.flatMap(({ clue }) => clue ?? []),
      ...(pictures.length > 0 && { pictures }),
      ...(cipher && { shift: 1 + context.randomInt(25) }),
    };
  };
  return Array.from({ length: rounds }, () => Array.from({ length: groups }, nextPuzzle));
}
