import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';

/** Calls back with the server's reply to an upgrade, cut after its headers, once both parts are in. */
function onGreeting(server, listener) {
  let reply = Buffer.alloc(0);
  server.on('data', function gather(chunk) {
    reply = Buffer.concat([reply, chunk]);
    const end = reply.indexOf('\r\n\r\n') + 4;
    if (end < 4 || end === reply.length) return;
    server.off('data', gather);
    listener(reply.subarray(0, end), reply.subarray(end));
  });
}

/** What schools' filters do to a WebSocket, given both of its ends. */
export const FILTERS = {
  'refuses the upgrade': (client) => client.end('HTTP/1.1 403 Forbidden\r\n\r\n'),
  'swallows the upgrade': () => undefined,
  'goes silent after the 101': (client, server) => onGreeting(server, (head) => client.write(head)),
  'hangs up after the 101': (client, server) => onGreeting(server, (head) => client.end(head)),
  'goes silent after the first frame': (client, server) =>
    onGreeting(server, (...parts) => client.write(Buffer.concat(parts))),
};

/** A proxy on loopback that passes plain HTTP. `handshakes` lists the transport of each new link. */
export async function startFilter(
  target: string,
  onUpgrade = (client, server) => client.pipe(server).pipe(client),
) {
  const { hostname, port } = new URL(target);
  const handshakes = [];
  const sockets = new Set();
  const keep = (socket) => sockets.add(socket.on('error', () => socket.destroy()));
  function note({ url }) {
    const query = new URL(url, target).searchParams;
    if (query.has('transport') && !query.has('sid')) handshakes.push(query.get('transport'));
  }

  const proxy = createServer((request, response) => {
    note(request);
    const { url: path, method, headers } = request;
    const onward = forward({ hostname, port, path, method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on('socket', keep).on('error', () => response.destroy()));
  });
  proxy.on('connection', keep).on('upgrade', (request, client) => {
    note(request);
    const server = connect(Number(port), hostname);
    keep(server);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
    server.write([`GET ${request.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
    onUpgrade(client, server);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    handshakes,
    close() {
      proxy.close();
      sockets.forEach((socket) => socket.destroy());
    },
  };
}
