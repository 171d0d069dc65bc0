import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { teacherDeskPath } from '@letreiro/core';
import type { Logger } from 'pino';
import { startClubs } from './clubs/wiring';
import { Desks } from './desks/desks';
import { clubReaders } from './features/clubs/file-routes';
import { clubRoutes } from './features/clubs/routes';
import { deskRoutes } from './features/desks/routes';
import { infoRoutes } from './features/info/routes';
import { packRoutes } from './features/packs/routes';
import { openGateway } from './features/play/gateway';
import type { RoomSocketServer } from './features/play/room-socket';
import { roomRoutes } from './features/play/routes';
import { replayListRoutes } from './features/replays/list-routes';
import { replayRoutes } from './features/replays/routes';
import { analysisRoutes } from './features/reports/analysis-routes';
import { ReportPrinter } from './features/reports/printer';
import { reportRoutes } from './features/reports/report-routes';
import { Skills } from './features/reports/skills';
import { sharedListRoutes } from './features/shared-lists/routes';
import { SharedLists } from './features/shared-lists/shared-lists';
import { storyRoutes } from './features/story/routes';
import { Stories } from './features/story/stories';
import { readerThread } from './features/word-lists/reader-thread';
import { wordListRoutes } from './features/word-lists/routes';
import { AddressLimits } from './limits/address-limits';
import { StoreLimit } from './limits/store-limit';
import { DEFAULT_OPTIONS, type ServerOptions } from './options';
import { SteadyClock, trusting, type Clock } from './platform/clock';
import { createLogger } from './platform/logger';
import type { OnCommand } from './platform/metrics';
import { Secrets } from './platform/secrets';
import { codeOf, messageOf, StartError } from './platform/start-error';
import { todaysWords } from './rooms/daily';
import { Press } from './rooms/press';
import { ReplayAccess } from './rooms/replay-access';
import { RoomAccess } from './rooms/room-access';
import { Rooms } from './rooms/rooms';
import { SolverThreads } from './solver/solver-threads';
import type { Store } from './store/store';
import { isEverywhere, lanOrigins, originOf } from './transport/http/addresses';
import { createApp } from './transport/http/app';
import { Channels } from './transport/sockets/channels';
import { createSocketServer } from './transport/sockets/socket-server';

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
  /** The private link, from the origin on, to the desk of whoever runs it. Never print or log it. */
  ownDesk(): Promise<string>;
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

/** Only the driver of the store that the options name is loaded. */
async function openStore(
  { redis, dataFolder }: ServerOptions,
  clock: Clock,
  logger: Logger,
): Promise<Store> {
  return redis
    ? (await import('./store/redis/store')).openRedisStore(redis, logger, clock.steady)
    : (await import('./store/sqlite/store')).openSqliteStore(dataFolder, clock, logger);
}

/**
 * Starts Express and Socket.IO on one port.
 * @throws StartError when the port or the store cannot be had.
 */
export async function startServer(
  given: Partial<ServerOptions> & Pick<ServerOptions, 'dataFolder'>,
): Promise<RunningServer> {
  const options: ServerOptions = { ...DEFAULT_OPTIONS, ...given };
  const { keepDays, timeZone, host, metricsPort, limits, publicUrl, trustProxy, webFolder } =
    options;
  const logger = createLogger(options.logLevel, options.logOutput);
  const clock = options.now ? trusting(options.now) : new SteadyClock(logger);
  const { now, leaps } = clock;
  const store = await openStore(options, clock, logger).catch((error: unknown) => {
    clock.stop();
    throw error;
  });
  const secrets = new Secrets(await store.claims.secret());
  const storeLimit = new StoreLimit(store, (options.storeLimit ?? Infinity) * 2 ** 20, logger);
  const addresses = new AddressLimits(options, secrets, logger, storeLimit, store.claims.tallies);
  const solver = new SolverThreads();
  const press = new Press();
  const reader = readerThread();
  const readers = clubReaders();
  const channels = new Channels();

  const rooms = new Rooms({
    store,
    secrets,
    solver,
    todaysWords: (settings) => todaysWords(settings, store.claims, now(), timeZone),
    everyoneIn: (code) => channels.everyoneIn(code),
    keepDays,
    logger,
    now,
    leaps,
  });
  const access = new RoomAccess(rooms, addresses, limits, now);
  const replays = new ReplayAccess(rooms, addresses, secrets);
  const clubParts = startClubs({ store, rooms, secrets, limits, logger, now });
  const desks = new Desks({ store, logger, now }, secrets);
  const sharedLists = new SharedLists({ store, logger, now }, secrets);

  const routes = [
    infoRoutes({ ...options, now }),
    roomRoutes(rooms, access, addresses, secrets, clubParts),
    analysisRoutes(access, solver, limits),
    reportRoutes(access, new ReportPrinter(new Skills(solver, logger), press, timeZone)),
    replayRoutes(replays, press),
    replayListRoutes(access),
    storyRoutes(new Stories(solver), access, replays),
    wordListRoutes(reader, addresses),
    deskRoutes(desks, addresses, { limits, now }),
    sharedListRoutes(sharedLists, addresses),
    ...clubRoutes(clubParts, { access, addresses, readers, press, now, timeZone }),
    packRoutes(),
  ];
  const isReady = async () =>
    !rooms.isDraining &&
    (await store.ping().then(
      () => true,
      () => false,
    ));
  const app = createApp({ routes, isReady, logger, trustProxy, webFolder, publicUrl });
  const http = createServer(TIMEOUTS, app);
  const sockets: RoomSocketServer = createSocketServer(http, { limits, publicUrl, logger, now });
  const { io } = sockets;
  const metrics =
    metricsPort === undefined
      ? undefined
      : (await import('./platform/metrics')).createMetrics({
          connections: () => io.sockets.sockets.size,
          rooms: () => rooms.loaded.size,
        });
  const onCommand: OnCommand = (result, ms) => {
    metrics?.onCommand(result, ms);
    if (logger.isLevelEnabled('debug')) logger.debug({ result, ms: Math.round(ms) }, 'Command');
  };
  openGateway(sockets, { access, addresses, channels, onCommand, logger });

  async function close(): Promise<void> {
    await rooms.drain();
    await Promise.all([clubParts.clubs.journal.drain(), desks.drain(), sharedLists.drain()]);
    const cutOff = setTimeout(() => http.closeAllConnections(), LAST_REQUESTS_MS);
    await io.close();
    clearTimeout(cutOff);
    metrics?.http.close().closeAllConnections();
    await Promise.all([
      solver.close(),
      press.close(),
      reader.close(),
      readers.lists.close(),
      readers.files.close(),
    ]);
    clock.stop();
    await store.close();
  }

  try {
    const local = (port: number) => originOf(isEverywhere(host) ? 'localhost' : host, port);
    const port = await listen(http, host, options.port, '--port');
    const metricsUrl =
      metrics &&
      `${local(await listen(metrics.http, host, metricsPort ?? 0, '--metrics-port'))}/metrics`;
    logger.info({ port }, 'Listening');
    const ownDesk = async () => teacherDeskPath(await desks.ownKey());
    return { port, url: local(port), lanUrls: lanOrigins(host, port), metricsUrl, ownDesk, close };
  } catch (error) {
    await close();
    throw error;
  }
}
