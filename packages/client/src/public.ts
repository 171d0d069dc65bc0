// What is published as `letreiro/client`. Every name here stays for good.
export { BANDS, chancesOf, glimpseOf, markGuess, standings, toKey } from '@letreiro/core';
export type {
  Ack,
  Change,
  Command,
  Crowd,
  DeskItem,
  DeskSync,
  DeskSynced,
  Glimpse,
  Intent,
  Outcome,
  PlayerView,
  Refusal,
  RoomView,
  SettingsInput,
  SharedList,
} from '@letreiro/core';
export type {
  Championship,
  ClassView,
  ClubChange,
  CreatedClub,
  FriendsView,
  Membership,
  NewClub,
  NewFinal,
  NewRoom,
  OwnRecord,
  Season,
} from '@letreiro/core';
export * from './clubs';
export { RoomConnection } from './connection';
export type { ConnectionEvents, ConnectionOptions, ConnectionState } from './connection';
export {
  createDesk,
  deleteDesk,
  nextDeskKey,
  readSharedList,
  replaceDeskKey,
  shareList,
  syncDesk,
  withdrawSharedList,
} from './desk';
export { createRoom, deleteRoom, previewRoom, takeSeat } from './http';
export { joinRoom } from './join';
export type { OutboxStorage } from './outbox';
export type { Transport, TransportMemory } from './transports';
