import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/** A TCP balancer on loopback: each connection goes to the next port that accepts it. */
export async function startBalancer(ports) {
  const clients = new Set();
  let turn = 0;

  function forward(client, [port, ...others]) {
    if (!port) return client.destroy();
    const tryNext = () => forward(client, others);
    const server = connect({ port, host: '127.0.0.1', noDelay: true }, () => {
      server.off('error', tryNext);
      pipeline(client, server, client, () => server.destroy());
    }).once('error', tryNext);
  }

  const listener = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on('error', () => undefined).on('close', () => clients.delete(client));
    const first = turn++ % ports.length;
    forward(client, [...ports.slice(first), ...ports.slice(0, first)]);
  });
  await once(listener.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    stop() {
      listener.close();
      for (const client of clients) client.destroy();
    },
  };
}
