import { History } from '../../src/journal/history';
import { ROOM_FOLDING } from '../../src/rooms/folding';
import { EMPTY } from '../../src/store/log';

/** An accepted guess as one line, to compare what was acknowledged with what was stored. */
export const guessLine = (seat, round, { row, word, marks }) =>
  `${seat} round ${round} row ${row} ${word} ${marks}`;

/** What a store holds of a room in which all seats play the same rounds. */
export async function storedRoom(log, code) {
  const guesses = [];
  const endedRounds = [];
  const rows = new Map();
  const { state: room } = new History(ROOM_FOLDING).read(
    await log.read(code, EMPTY),
    ({ match }, event) => {
      if (event.type === 'round-started') rows.clear();
      if (event.type === 'round-ended') endedRounds.push(match.round.number);
      if (event.type !== 'guessed') return;
      const row = rows.get(event.seat) ?? 0;
      rows.set(event.seat, row + 1);
      guesses.push(guessLine(event.seat, match.round.number, { ...event.row, row }));
    },
  );
  return { room, guesses: guesses.sort(), endedRounds };
}

/** Five letters that differ for each number, and are no answer of these tests. */
export const madeUpWord = (number) =>
  `x${[...number.toString(10).padStart(4, '0')].map((digit) => 'bdfgjklmnq'[digit]).join('')}`;

/** The answers of a long match, by round. */
export const answerOf = (round) => `z${madeUpWord(round).slice(1)}`;
export const answersFor = (rounds) =>
  Array.from({ length: rounds }, (_, index) => ({ word: answerOf(index + 1) }));
