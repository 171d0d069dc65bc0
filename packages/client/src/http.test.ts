import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { takeSeat } from './http';

test.each([{ message: 'Bad gateway' }, { error: 'Bad gateway' }, { error: { code: 502 } }])(
  'a proxy’s own error %j is tried again under the same key',
  async (body) => {
    const seat = { playerId: '1', token: 'secret' };
    const keys = [];
    const http = createServer((request, response) => {
      const isFirst = keys.push(request.headers['idempotency-key']) === 1;
      response.writeHead(isFirst ? 502 : 201).end(JSON.stringify(isFirst ? body : seat));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => http.close().closeAllConnections());
    await once(http, 'listening');
    const url = `http://127.0.0.1:${http.address().port}`;
    expect(await takeSeat(url, 'CDFGHJ', { name: 'Ana' })).toEqual({ ok: true, ...seat });
    expect(keys).toEqual([keys[0], keys[0]]);
  },
);
