// A stranger's program: it plays one guess against a bot, with only what the package exports.
import { createRoom, joinRoom, RoomConnection, type Intent, type RoomView } from 'letreiro/client';
import { builtInWords, WordTable } from 'letreiro/dictionary';

/** Never called: these lines fail the type check if the declarations decay to `any`. */
export function misuse(connection: RoomConnection, view: RoomView): void {
  // @ts-expect-error There is no such command.
  void connection.send({ type: 'cheat' });
  // @ts-expect-error There is no such mode.
  void createRoom('', { mode: 'chess' });
  // @ts-expect-error A view holds no answer.
  void view.room.answer;
  // @ts-expect-error There is no such language.
  void new WordTable({ language: 'tlh' });
}

const url = process.argv[2] ?? '';
const room = await createRoom(url, { rounds: 1, countdownSeconds: 0 });
if (!room.ok) throw new Error(room.error.code);
const host = new RoomConnection({ url, code: room.code, hostToken: room.hostToken });
const joined = await joinRoom(`${url}/r/${room.code}`, 'Ana');
if (!joined.ok) throw new Error(joined.error.code);
const ana = joined.connection;

const intents: Intent[] = [
  { type: 'add-bot', level: 'hard' },
  { type: 'start', round: (await ana.until())?.room.round ?? 0 },
];
for (const intent of intents) {
  const ack = await host.send(intent);
  if (!ack.ok) throw new Error(ack.error.code);
}
await ana.until(({ room }) => room.phase === 'playing');
const guess = await ana.guess('corda');
await ana.send({ type: 'give-up', round: 1 });
const end = await ana.until(({ room }) => room.phase === 'finished');
host.close();
ana.close();

const answer = end?.room.reveal[0]?.answers[0] ?? '';
console.log(
  JSON.stringify({
    guess,
    botRows: end?.players.find(({ bot }) => bot)?.rows.length,
    answerIsListed: builtInWords('pt-BR', 5).answers.has(answer),
  }),
);
