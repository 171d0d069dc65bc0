export { isRudeName } from './moderation';
export type { ServerOptions } from './options';
export { startServer, type RunningServer } from './server';
export { StartError } from './start-error';
