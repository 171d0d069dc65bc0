import { createInterface } from 'node:readline';
import type { RoomConnection } from '@letreiro/client';
import { mayNow, triesFor, type RoomView } from '@letreiro/core';
import { print, type Terminal } from '../terminal/terminal';
import { drawRow } from '../terminal/tiles';
import { textFor } from './messages';
import { describeRefusal } from './refusals';
import { situationOf } from './situation';
import { transcript } from './transcript';

/** Whether nothing is left to play. One who came after the match waits for the rematch. */
function hasEnded(view: RoomView): boolean {
  const situation = situationOf(view);
  return (
    situation === 'removed' || situation === 'over' || (situation === 'finished' && !!view.me?.play)
  );
}

/** For a pipe or a file: each line is a guess, held until there is a round to play it in. */
export async function raceFromPipe(connection: RoomConnection, terminal: Terminal): Promise<void> {
  const lines = createInterface({ input: terminal.input });
  const printNews = transcript(terminal);
  let guessing = false;
  let online = true;

  function report(): void {
    const { view, status } = connection.state;
    if (!view || status === 'closed') return;
    if (online !== (status === 'online')) {
      online = !online;
      print(terminal, [online ? textFor(view).reconnected : textFor(view).reconnecting]);
    }
    // A guess is printed before whatever it set off.
    if (!guessing) printNews(view);
  }

  /** Resolves with the view once this seat can guess, or with null if it never will. */
  async function turn(): Promise<RoomView | null> {
    const stops = (view: RoomView) => hasEnded(view) || situationOf(view) === 'guessing';
    const mayGetReady = (view: RoomView) => mayNow({ ...connection.state, view }, 'ready');
    let view = await connection.until((next) => stops(next) || mayGetReady(next));
    if (view && !stops(view)) {
      await connection.send({ type: 'ready', round: view.room.round });
      view = await connection.until(stops);
    }
    return view && !hasEnded(view) ? view : null;
  }

  async function guess(word: string, view: RoomView): Promise<void> {
    guessing = true;
    const ack = await connection.guess(word);
    if (ack.ok) {
      const { row = 0, marks = [] } = ack;
      const boards = marks.map((board) => drawRow(ack.word ?? word, board, terminal.colour));
      const count = `${row + 1}/${triesFor(view.room.settings.boards)}`;
      print(terminal, [`${count}  ${boards.join('  |  ')}`]);
      const round = view.me?.play?.round;
      await connection.until(({ me }) => me?.play?.round !== round || me?.play?.rows[row]);
    } else if (connection.state.status !== 'closed') {
      print(terminal, [describeRefusal(word, ack.error, view)]);
    }
    guessing = false;
    report();
  }

  connection.on('state', report);
  report();
  void connection.until(hasEnded).then(() => lines.close());
  for await (const line of lines) {
    if (line.trim() === '') continue;
    const view = await turn();
    if (!view) return;
    await guess(line.trim(), view);
  }
  await connection.until((view) => situationOf(view) !== 'done');
}
