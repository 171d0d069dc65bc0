import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { destination, pino } from 'pino';
import { isEverywhere, lanOrigins, originOf } from './http/addresses';
import { createApp } from './http/app';
import { DEFAULT_OPTIONS, type ServerOptions } from './options';
import { Rooms } from './rooms/rooms';
import { newToken, Secrets } from './rooms/secrets';
import type { Services } from './rooms/services';
import { createSocketServer, openGateway } from './sockets/gateway';
import { codeOf, messageOf, StartError } from './start-error';
import { openLog } from './stores/open-log';
import { Thinker } from './thinking/thinker';

/** How long requests that are under way may take, once the rooms have drained. */
const LAST_REQUESTS_MS = 1000;

/** A server that is listening. */
export interface RunningServer {
  port: number;
  /** Its address on this computer. */
  url: string;
  /** Its addresses for other devices on the network. */
  lanUrls: string[];
  /** Answers what is under way, sends clients to find another server, and stops. */
  close(): Promise<void>;
}

async function listen(http: Server, { port, host }: ServerOptions): Promise<number> {
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    throw new StartError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Try --host or --port.`,
    );
  }
  const address = http.address();
  return typeof address === 'object' && address ? address.port : port;
}

/**
 * Starts Express and Socket.IO on one port.
 * @throws StartError when the port or the store cannot be had.
 */
export async function startServer(
  given: Partial<ServerOptions> & Pick<ServerOptions, 'dataFolder'>,
): Promise<RunningServer> {
  const options: ServerOptions = { ...DEFAULT_OPTIONS, ...given };
  const { now, keepDays, timeZone, host } = options;
  const logger = pino({ level: options.logLevel }, destination(2));
  const log = await openLog(options, logger);
  const services: Services = {
    node: newToken(),
    log,
    secrets: new Secrets(await log.secret()),
    thinker: new Thinker(),
    logger,
    now,
    keepDays,
    timeZone,
  };

  const rooms: Rooms = new Rooms(services, (code) => io.to(code));
  const http = createServer(createApp(rooms, services, options));
  const io = createSocketServer(http);
  openGateway(io, rooms, services);

  async function close(): Promise<void> {
    await rooms.drain();
    const cutOff = setTimeout(() => http.closeAllConnections(), LAST_REQUESTS_MS);
    await io.close();
    clearTimeout(cutOff);
    await services.thinker.close();
    await log.close();
  }

  try {
    const port = await listen(http, options);
    const url = originOf(isEverywhere(host) ? 'localhost' : host, port);
    return { port, url, lanUrls: lanOrigins(host, port), close };
  } catch (error) {
    await close();
    throw error;
  }
}
