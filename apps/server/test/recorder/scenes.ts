// What the fixtures hold. Each scene ends in a state that neither time nor a connection changes.
import * as api from '@letreiro/client';
import { clubRoom, DAY_MS, doHomework, lesson, openClub, slipsOf } from '../support/club';
import { ok, openRoom, reach } from '../support/room';
import { dial } from '../support/wire';

const words = ['corda', 'termo', 'porta', 'carro'];

const everyoneIn = ({ code, hostToken }, seats) =>
  [{ hostToken }, ...seats.map(({ token }) => ({ token }))].map((keys) => ({
    auth: { code, ...keys },
  }));

/** Teams in groups, a held name, time that ran out and was given back, and a pause after an outage. */
async function pausedClass(server) {
  const settings = { teams: 2, ownWords: true, rounds: 2, vetNames: true, adaptivePace: true };
  const room = await openRoom(server, { kind: 'classroom', words, ...settings });
  const seats = [];
  for (const name of ['Ana', 'Bia', 'Zorblax', 'Davi']) seats.push(await room.seat(name));
  await room.command('start');
  await reach(room.host, 'playing');
  const command = { id: 'recorded', type: 'guess', round: 1, word: 'cabra' };
  const ana = await dial(server, { code: room.code, token: seats[0].token });
  const receipts = [{ command, ack: ok(await ana.send(command)) }];
  await room.command('reveal-letter', { round: 1 });
  await room.command('add-time', { seconds: 60, playerId: seats[1].playerId });
  server.skip(180_000);
  await room.command('add-time', { seconds: 30 });
  server.skip(600_000);
  await room.host.until((view) => view.room.outage);
  const [host, first, ...others] = everyoneIn(room, seats);
  return [host, { ...first, receipts }, ...others];
}

/** A friend who leaves, a Ready taken back, a round cut short, and a winner removed afterwards. */
async function finishedFriends(server) {
  const room = await openRoom(server, { words, adaptivePace: true });
  const [ana, bia, caio] = [
    await room.seat('Ana'),
    await room.seat('Bia'),
    await room.seat('Caio'),
  ];
  await room.command('start');
  ok(await caio.send({ type: 'leave' }));
  ok(await ana.send({ type: 'guess', round: 1, word: 'corda' }));
  ok(await bia.send({ type: 'give-up', round: 1 }));
  for (const ready of [true, false]) ok(await bia.send({ type: 'ready', round: 1, ready }));
  await room.command('next', { round: 1 });
  await room.command('finish', { round: 2 });
  await room.command('remove', { playerId: ana.playerId });
  return everyoneIn(room, [bia, caio]);
}

/** A lesson with an absentee, and homework that is half done. */
async function term(server) {
  const club = await openClub(server, ['Ana Souza', 'Bia Lima', 'Caio Reis']);
  await lesson(club, words.slice(0, 2), { Ana: words, Bia: ['termo'] });
  const closesAt = server.now() + DAY_MS;
  const homework = await clubRoom(club, words.slice(2), { kind: 'homework', closesAt });
  await homework.command('set-closing', { closesAt: closesAt + DAY_MS });
  const caio = await homework.enter((await slipsOf(club)).Caio.memberKey);
  await doHomework(caio, ['porta']);
  const routes = ['season.json', 'lists', 'slips'];
  return {
    connections: everyoneIn(homework, [caio]),
    requests: routes.map((route) => ({ route: `clubs/${club.id}/${route}`, token: club.token })),
  };
}

async function desk({ url }) {
  const { key } = ok(await api.createDesk(url));
  const { version } = ok(await api.syncDesk(url, key));
  ok(
    await api.syncDesk(url, key, { since: version, items: [{ name: 'list', value: '["corda"]' }] }),
  );
  return { route: 'desk/sync', token: key, body: {} };
}

/** Plays them all, and returns the connections and requests that show what was stored. */
export async function playScenes(server) {
  const rooms = [...(await pausedClass(server)), ...(await finishedFriends(server))];
  const { connections, requests } = await term(server);
  return { connections: [...rooms, ...connections], requests: [...requests, await desk(server)] };
}
