export { commandSchema, seatRequestSchema } from './commands';
export { handshakeSchema } from './handshake';
export { settingsSchema } from './settings';
