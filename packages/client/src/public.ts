// What is published as `letreiro/client`. Every name here stays for good.
export { markGuess, standings, toKey } from '@letreiro/core';
export type {
  Ack,
  Change,
  Command,
  Intent,
  Outcome,
  PlayerView,
  Refusal,
  RoomView,
  SettingsInput,
} from '@letreiro/core';
export { RoomConnection } from './connection';
export type { ConnectionEvents, ConnectionOptions, ConnectionState } from './connection';
export { createRoom, deleteRoom, previewRoom, takeSeat } from './http';
export { joinRoom } from './join';
export type { OutboxStorage } from './outbox';
export type { Transport, TransportMemory } from './transports';
