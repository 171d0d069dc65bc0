import { createClient, createCluster } from 'redis';

/** The same few things, from a single Redis or a Cluster. It never reconnects by itself. */
export interface Connection {
  connect(): Promise<unknown>;
  /** Sends a command to wherever `key` lives. */
  send<Reply>(key: string, command: string[]): Promise<Reply>;
  subscribe(channel: string, listener: Listener): Promise<void>;
  unsubscribe(channel: string, listener: Listener): Promise<void>;
  /** What each primary says of its memory. */
  memory(): Promise<string[]>;
  /** Resolves when every open socket has answered. */
  ping(): Promise<unknown>;
  destroy(): void;
}

export type Listener = (message: Buffer) => void;

/** Makes a connection that is not open yet. */
export type Dial = (onError: (error: unknown) => void) => Connection;

// The timeout frees sockets that a cluster client opens out of reach; pings keep the others busy.
const SOCKET = { reconnectStrategy: false, connectTimeout: 2000, socketTimeout: 10_000 } as const;
const CLIENT = { disableOfflineQueue: true, maintNotifications: 'disabled' } as const;
// The client's own timeout costs a timer for each command, and ends once the command is sent.
const commandOptions = { timeout: undefined };

export const dialSingle =
  (url: URL): Dial =>
  (onError) => {
    const client = createClient({ ...CLIENT, url: url.href, socket: SOCKET, commandOptions });
    client.on('error', onError);
    return {
      connect: () => client.connect(),
      send: (_key, command) => client.sendCommand(command),
      subscribe: (channel, listener) => client.sSubscribe(channel, listener, true),
      unsubscribe: (channel, listener) => client.sUnsubscribe(channel, listener, true),
      memory: async () => [await client.info('memory')],
      ping: () => client.ping(),
      destroy() {
        if (client.isOpen) client.destroy();
      },
    };
  };

export function dialCluster(url: URL): Dial {
  const defaults = {
    ...CLIENT,
    commandOptions,
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    socket: url.protocol === 'rediss:' ? { ...SOCKET, tls: true as const } : SOCKET,
  };
  // Every node last seen is a way back in, since the one in the address may be the one that died.
  let known: { socket: { host: string; port: number } }[] = [];

  return (onError) => {
    const rootNodes = [{ url: url.href }, ...known];
    const cluster = createCluster({ rootNodes, defaults, commandOptions });
    // Plain errors are root nodes that did not answer; `connect` fails if none does.
    cluster.on('error', () => undefined).on('node-error', onError);
    return {
      async connect() {
        await cluster.connect();
        known = cluster.masters.map(({ host, port }) => ({ socket: { host, port } }));
      },
      send: (key, command) => cluster.sendCommand(key, false, command),
      subscribe: (channel, listener) => cluster.sSubscribe(channel, listener, true),
      unsubscribe: (channel, listener) => cluster.sUnsubscribe(channel, listener, true),
      memory: () =>
        Promise.all(
          cluster.masters.flatMap(({ client }) => (client?.isReady ? client.info('memory') : [])),
        ),
      ping() {
        const clients = cluster.masters.flatMap(({ client, pubSub }) => [client, pubSub?.client]);
        return Promise.all(clients.flatMap((client) => (client?.isReady ? client.ping() : [])));
      },
      destroy: () => cluster.destroy(),
    };
  };
}
