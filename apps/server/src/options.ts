import type { DestinationStream, LevelWithSilent } from 'pino';
import { SERVER_LIMITS, type ServerLimits } from './limits/server-limits';

/** How a server is set up. */
export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  host: string;
  /** Where SQLite keeps the rooms. */
  dataFolder: string;
  /** The address of a Redis, single or Cluster, that keeps the rooms instead. */
  redis?: string;
  /** The exported web app. Without it, the server has only its API and sockets. */
  webFolder?: string;
  /** The address at which players reach the server, when it is on the internet. */
  publicUrl?: string;
  keepDays: number;
  /** In MB. By default, only its disk or Redis's `maxmemory` bounds the store. */
  storeLimit?: number;
  /** Where the daily word's midnight is. */
  timeZone: string;
  /** How many proxies stand before the server, each adding to X-Forwarded-For. */
  trustProxy: number;
  /** Off for load tests, which send everything from one address. */
  addressLimits: boolean;
  limits: ServerLimits;
  /** Where Prometheus finds /metrics. Without it, none are kept. */
  metricsPort?: number;
  logLevel: LevelWithSilent;
  /** Takes each log line, in place of standard error. */
  logOutput?: DestinationStream;
  /** A clock that is believed whatever it says, in place of the computer's. */
  now?: () => number;
}

export const DEFAULT_OPTIONS = {
  port: 3000,
  host: '0.0.0.0',
  keepDays: 30,
  timeZone: 'America/Sao_Paulo',
  trustProxy: 0,
  addressLimits: true,
  limits: SERVER_LIMITS,
  logLevel: 'info',
} satisfies Partial<ServerOptions>;
