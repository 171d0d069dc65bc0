export * from './clubs';
export { commandSchema, seatRequestSchema } from './commands';
export { deskItemSchema, deskSyncSchema, newDeskKeySchema, sharedListSchema } from './desk';
export { handshakeSchema } from './handshake';
export { listedWord, settingsSchema } from './settings';
