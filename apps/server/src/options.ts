import type { LevelWithSilent } from 'pino';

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
  /** Where the daily word's midnight is. */
  timeZone: string;
  logLevel: LevelWithSilent;
  now: () => number;
}

export const DEFAULT_OPTIONS = {
  port: 3000,
  host: '0.0.0.0',
  keepDays: 30,
  timeZone: 'America/Sao_Paulo',
  logLevel: 'info',
  now: Date.now,
} satisfies Partial<ServerOptions>;
