import { joinRoom, type RoomConnection } from '@letreiro/client';
import { LIMITS, nextWordOf, type Refusal } from '@letreiro/core';
import { seatRequestSchema } from '@letreiro/core/schemas';
import { Failure } from '../failure';
import { print, type Terminal } from '../terminal/terminal';
import { raceLive } from './live';
import { textFor } from './messages';
import { raceFromPipe } from './pipe';
import { situationOf } from './situation';

const CAUSES: Partial<Record<Refusal['code'] | 'seat-moved', string>> = {
  unavailable: 'the server does not answer: check the link, and that you are on its network',
  'room-not-found': 'there is no such room: it has expired or been deleted, or the code is wrong',
  'room-full': 'the room is full',
  'room-locked': 'the room is locked',
  'round-closed': 'the room has closed',
  'rude-name': 'the room does not accept that name: choose another with --name',
  'rate-limited': 'the server is getting too many requests: try again in a minute',
  'no-space': 'the server is nearly full, or this network has stored too much on it today',
  'seat-moved': 'the host gave this seat to another device',
  forbidden: 'this private link opens no seat: join with the room’s own link',
};

const FOR_PUPILS = 'this is a class’s homework: open the link in a browser, and give your code';

const failure = (code: keyof typeof CAUSES): Failure =>
  new Failure(CAUSES[code] ?? `the server refused (${code})`);

/** A terminal has no screen between two words of an own-pace match, so it asks for each at once. */
async function askForWords(connection: RoomConnection): Promise<void> {
  for (let asked = 0; ;) {
    const view = await connection.until((next) => (nextWordOf(next) ?? 0) > asked);
    if (!view) return;
    asked = nextWordOf(view) ?? asked;
    await connection.send({ type: 'next-word', round: asked });
  }
}

/** Takes a seat in the room at `link`, and plays there until the player leaves. */
export async function join(link: string, name: string, terminal: Terminal): Promise<void> {
  if (!seatRequestSchema.safeParse({ name }).success) {
    throw new Failure(`--name takes 1 to ${LIMITS.nameLength} characters`);
  }
  const joined = await joinRoom(link.includes('://') ? link : `http://${link.trim()}`, name);
  if (!joined.ok) {
    const { error } = joined;
    // No private link has been tried yet: it is the new seat that was refused.
    if (error.code === 'forbidden') throw new Failure(FOR_PUPILS);
    throw error.code === 'bad-request' ? new Failure(error.message) : failure(error.code);
  }

  const { connection, privateLink } = joined;
  if (await connection.until()) {
    void askForWords(connection);
    await (terminal.interactive ? raceLive : raceFromPipe)(connection, terminal);
  }
  connection.close();
  // A pipe that its writer keeps open would otherwise keep the process alive.
  terminal.input.destroy();

  const { view, closedBy } = connection.state;
  if (closedBy) throw failure(closedBy);
  if (!view) return;
  if (situationOf(view) === 'removed') throw new Failure('the host removed you from the room');
  if (terminal.interactive && situationOf(view) !== 'over') {
    print(terminal, ['', textFor(view).comeBack, `letreiro join "${privateLink}"`]);
  }
}
