import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { RoomConnection } from '@letreiro/client';
import { hasOwnPace, mayNow, solvesAll, type Ack } from '@letreiro/core';
import { prompter } from '../terminal/prompt';
import type { Terminal } from '../terminal/terminal';
import { drawFrame } from './frame';
import { textFor } from './messages';
import { describeRefusal } from './refusals';
import { situationOf } from './situation';

/** Often enough for the clock and for opponents' rows, however many of them guess at once. */
const FRAME_MS = 100;
const HOME = '\x1b[H';
const ERASE_LINE = '\x1b[2K';
/** A line too long for the window is cut, so that it cannot push the rest down. */
const unwrapped = (text: string) => `\x1b[?7l${text}\x1b[?7h`;

/** For a person: the room is redrawn in place, above a prompt that keeps what is being typed. */
export async function raceLive(connection: RoomConnection, terminal: Terminal): Promise<void> {
  const { input, output, colour } = terminal;
  const size = () => ({
    columns: ('columns' in output && Number(output.columns)) || 80,
    rows: ('rows' in output && Number(output.rows)) || 24,
  });
  const lines = createInterface({ input, output, terminal: true, prompt: '› ' });
  const prompt = prompter(lines);
  let notice = { text: '', round: 0 };
  let drawn = '';

  function draw(): void {
    const { view, ...link } = connection.state;
    if (!view) return;
    const said = notice.round === view.me?.play?.round ? notice.text : '';
    const frame = drawFrame(view, {
      ...link,
      ...size(),
      now: connection.now(),
      colour,
      notice: said,
    });
    const text = frame.map((line) => `${ERASE_LINE}${line}\n`).join('');
    if (text !== drawn) {
      output.write(HOME + unwrapped(text));
      prompt();
    }
    drawn = text;
    const situation = situationOf(view);
    if (link.status === 'closed' || situation === 'removed' || situation === 'over') lines.close();
  }

  function tell(word: string, ack: Ack, round: number): void {
    const { view } = connection.state;
    if (!view) return;
    const current = view.me?.play?.round ?? round;
    // In a sprint the board is replaced at once, so its last row would go unseen.
    const { sprintSolved, sprintMissed } = textFor(view);
    const verdict = ack.ok && solvesAll([ack.marks ?? []]) ? sprintSolved : sprintMissed;
    const accepted = current !== round && hasOwnPace(view.room.settings.mode) ? verdict : '';
    notice = { text: ack.ok ? accepted : describeRefusal(word, ack.error, view), round: current };
  }

  lines.on('line', (line) => {
    const { view, presence } = connection.state;
    if (!view) return;
    const word = line.trim();
    const round = view.me?.play?.round ?? view.room.round;
    if (word) void connection.guess(word).then((ack) => tell(word, ack, round));
    else if (mayNow({ view, presence }, 'ready'))
      void connection.send({ type: 'ready', round: view.room.round });
    else if (situationOf(view) === 'lobby' && mayNow({ view, presence }, 'start'))
      void connection.send({ type: 'start' });
    drawn = '';
    draw();
  });

  // Scrolling first keeps what was on the screen in the terminal's history.
  output.write('\n'.repeat(size().rows));
  const frames = setInterval(draw, FRAME_MS);
  await once(lines, 'close');
  clearInterval(frames);
}
