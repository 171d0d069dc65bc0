import type { ServerOptions } from '@letreiro/server/options';

/** The flags of `letreiro serve`. */
export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  redis?: string;
  keepDays: number;
  storeLimit?: number;
  timeZone: string;
  publicUrl?: string;
  trustProxy: number;
  addressLimits: 'on' | 'off';
  metricsPort?: number;
  logLevel?: ServerOptions['logLevel'];
  open: 'auto' | 'off';
}
