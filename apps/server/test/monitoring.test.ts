import { expect, test } from 'vitest';
import { createLogger } from '../src/platform/logger';
import { startServer } from '../src';
import { scratchFolder, startTestServer } from './support/server';
import { bareRoom, call, dial, perAddress } from './support/wire';

function capture() {
  const lines = [];
  return { lines, write: (line) => lines.push(line) };
}

test('at every level, the log of a match holds no token, code, name, word or address', async () => {
  const logOutput = capture();
  const limits = perAddress({ wrongCodes: 0 });
  const server = await startTestServer({ logLevel: 'debug', logOutput, limits });
  const words = [{ word: 'corda', clue: 'barbante' }];
  const room = await bareRoom(server, { kind: 'classroom', label: 'Sexto', words });
  const { code, hostToken } = room;
  const [host, player] = [await room.host(), await room.enter('Zuleica')];
  await host.send({ type: 'start' });
  for (const word of ['xisto!', 'piano', 'corda'])
    await player.send({ type: 'guess', round: 1, word });
  await player.send({ type: 'Zuleica' });
  const { replayId } = (await host.look()).room;
  await call(server, `GET /api/v1/replays/${replayId}`);
  await call(server, `GET /api/v1/rooms/${code}/report.csv?language=corda`, { token: hostToken });
  await call(server, `POST /api/v1/rooms/${code}/seats`, { body: '{"name": Zuleica}' });
  await call(server, `GET /r/${code}?token=${player.token}`);
  await dial(server, { code: 'CCCCCC', token: player.token });

  const messages = new Set(logOutput.lines.map((line) => JSON.parse(line).msg));
  expect([...messages]).toEqual(
    expect.arrayContaining(['Request', 'Command', 'An address went over its limit of wrongCodes']),
  );
  const log = logOutput.lines.join('');
  expect(log).toContain('"route":"/rooms/:code/seats"');
  const secrets = [code, hostToken, player.token, replayId, '127.0.0.1'];
  for (const secret of [...secrets, 'Zuleica', 'Sexto', 'corda', 'barbante', 'piano', 'xisto']) {
    expect(log).not.toContain(secret);
  }
});

test('an error is logged by its kind, code and place, without the input that it quotes', () => {
  const output = capture();
  const logger = createLogger('error', output);
  const failed = (text) => Object.assign(new Error(text, { cause: 'corda' }), { body: 'corda' });
  let unparsed;
  try {
    JSON.parse('{"word": corda}');
  } catch (error) {
    unparsed = error;
  }
  const full = Object.assign(failed('corda'), { code: 'SQLITE_FULL' });
  for (const err of [unparsed, full, failed('OOM corda'), failed('x\n    at corda'), 'corda']) {
    logger.error({ err }, 'It failed');
  }
  expect(output.lines.join('')).not.toContain('corda');
  expect(output.lines.map((line) => JSON.parse(line).err)).toMatchObject([
    {
      type: 'SyntaxError',
      frames: expect.arrayContaining([expect.stringContaining('monitoring.test')]),
    },
    { code: 'SQLITE_FULL' },
    { code: 'OOM' },
    { type: 'Error' },
    { type: 'string' },
  ]);
});

test('metrics count connections, rooms and commands, on their own port alone', async ({
  onTestFinished,
}) => {
  const options = { host: '127.0.0.1', port: 0, metricsPort: 0, logLevel: 'silent' };
  const server = await startServer({ ...options, dataFolder: scratchFolder() });
  onTestFinished(server.close);
  const room = await bareRoom(server);
  const [host, ana] = [await room.host(), await room.enter('Ana')];
  for (const sender of [host, ana, ana]) await sender.send({ type: 'lock', locked: true });

  const text = await (await fetch(server.metricsUrl)).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'letreiro_connections 2',
      'letreiro_rooms 1',
      'letreiro_commands_total{result="ok"} 1',
      'letreiro_commands_total{result="forbidden"} 2',
      'letreiro_ack_seconds_count 3',
      expect.stringMatching(/^letreiro_event_loop_lag_seconds \d/),
      expect.stringMatching(/^process_resident_memory_bytes [1-9]/),
    ]),
  );
  expect((await call(server, 'GET /metrics')).status).toBe(404);
});

test('a server with its store at hand is alive and ready', async () => {
  const server = await startTestServer();
  expect(await call(server, 'GET /healthz')).toMatchObject({ json: { status: 'alive' } });
  expect(await call(server, 'GET /readyz')).toMatchObject({ json: { status: 'ready' } });
});
