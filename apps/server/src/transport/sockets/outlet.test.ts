import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { SERVER_LIMITS } from '../../limits/server-limits';
import { Outlet } from './outlet';
import { Packet } from './packet';

/** Frames on both sides of each change in the size of the header, and text of several bytes a letter. */
const AROUND = `42["text",""]`.length;
const TEXTS = [125, 126, 65_535, 65_536, 20]
  .map((bytes) => 'a'.repeat(bytes - AROUND))
  .concat('ação 🎉');

test.each(['websocket', 'polling'])(
  'over %s, packets arrive whole and in order with Socket.IO’s own',
  async (transport) => {
    const http = createServer().listen(0, '127.0.0.1');
    await once(http, 'listening');
    const server = new Server(http);
    const outlets = [];
    const options = { limits: SERVER_LIMITS, now: Date.now };
    server.engine.on('connection', (link) => outlets.push(new Outlet(link, options)));
    const client = io(`http://127.0.0.1:${http.address().port}`, { transports: [transport] });
    onTestFinished(() => client.close() && server.close());
    const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
    const heard = [];
    client.on('text', (text) => heard.push(text));

    for (const text of TEXTS) {
      heard.length = 0;
      const direct = (each) => outlets[0].send(new Packet('text', [each]));
      outlets[0].gather();
      direct(text);
      socket.emit('text', 'written');
      socket.emit('text', 'queued');
      direct('last');
      await expect.poll(() => heard).toEqual([text, 'written', 'queued', 'last']);
    }
  },
);
