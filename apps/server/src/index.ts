export { isRudeName } from './words/moderation';
export type { ServerOptions } from './options';
export { startServer, type RunningServer } from './server';
export { codeOf, messageOf, StartError } from './platform/start-error';
