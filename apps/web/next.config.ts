import type { NextConfig } from 'next';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const SERVER = `http://127.0.0.1:${process.env.LETREIRO_PORT ?? 3000}`;

const shared: NextConfig = {
  agentRules: false,
  experimental: { agentUpgrade: false, clientRouterFilter: false },
  // Types are checked by the `typecheck` script, so that a first start is quick.
  typescript: { ignoreBuildErrors: true },
};

/** In production Express maps these paths to the exported pages. */
const development: NextConfig = {
  devIndicators: false,
  skipTrailingSlashRedirect: true,
  rewrites: () =>
    Promise.resolve([
      { source: '/api/:path*', destination: `${SERVER}/api/:path*` },
      { source: '/socket.io', destination: `${SERVER}/socket.io/` },
      { source: '/r/:code', destination: '/room' },
      { source: '/r/:code/:page(watch|projector|stream|host|report)', destination: '/:page' },
      { source: '/:page(replay|club)/:id', destination: '/:page' },
    ]),
};

export default function config(phase: string): NextConfig {
  return {
    ...shared,
    ...(phase === PHASE_DEVELOPMENT_SERVER ? development : { output: 'export' }),
  };
}
