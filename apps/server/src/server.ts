import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isEverywhere, lanOrigins, originOf } from './http/addresses';
import { createApp } from './http/app';
import { AddressLimits } from './limits/address-limits';
import { Guards } from './limits/guards';
import { createLogger } from './monitoring/logger';
import { DEFAULT_OPTIONS, type ServerOptions } from './options';
import { Rooms } from './rooms/rooms';
import { newToken, Secrets } from './rooms/secrets';
import type { Services } from './rooms/services';
import { Channels } from './sockets/channels';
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
  /** Where Prometheus finds its metrics, if they are on. */
  metricsUrl?: string;
  /** Answers what is under way, sends clients to find another server, and stops. */
  close(): Promise<void>;
}

/** Against requests that never end. An idle connection outlasts a proxy's usual minute. */
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 120_000, keepAliveTimeout: 65_000 };

async function listen(http: Server, host: string, port: number, flag: string): Promise<number> {
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    throw new StartError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or choose another with ${flag}.`
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Try --host or ${flag}.`,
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
  const { now, keepDays, timeZone, host, metricsPort } = options;
  const logger = createLogger(options.logLevel, options.logOutput);
  const log = await openLog(options, logger);
  const secrets = new Secrets(await log.secret());
  const addresses = new AddressLimits(options, secrets, logger, log.tallies);
  const services: Services = {
    node: newToken(),
    log,
    secrets,
    guards: new Guards(options.limits, addresses, now),
    thinker: new Thinker(),
    logger,
    now,
    keepDays,
    timeZone,
  };

  const channels = new Channels();
  const rooms = new Rooms(services, (code) => channels.everyoneIn(code));
  const http = createServer(TIMEOUTS, createApp(rooms, services, options));
  const io = createSocketServer(http, options.publicUrl);
  const metrics =
    metricsPort === undefined
      ? undefined
      : (await import('./monitoring/metrics')).createMetrics({
          connections: () => io.sockets.sockets.size,
          rooms: () => rooms.live.size,
        });
  openGateway(io, rooms, channels, (result, ms) => {
    metrics?.onCommand(result, ms);
    if (logger.isLevelEnabled('debug')) logger.debug({ result, ms: Math.round(ms) }, 'Command');
  });

  async function close(): Promise<void> {
    await rooms.drain();
    const cutOff = setTimeout(() => http.closeAllConnections(), LAST_REQUESTS_MS);
    await io.close();
    clearTimeout(cutOff);
    metrics?.http.close().closeAllConnections();
    await services.thinker.close();
    await log.close();
  }

  try {
    const local = (port: number) => originOf(isEverywhere(host) ? 'localhost' : host, port);
    const port = await listen(http, host, options.port, '--port');
    const metricsUrl =
      metrics &&
      `${local(await listen(metrics.http, host, metricsPort ?? 0, '--metrics-port'))}/metrics`;
    logger.info({ port }, 'Listening');
    return { port, url: local(port), lanUrls: lanOrigins(host, port), metricsUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}
