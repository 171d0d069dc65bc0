// What is published as `letreiro/client`. Every name here stays for good.
export { BANDS, chancesOf, glimpseOf, markGuess, standings, toKey } from '@letreiro/core';
export type {
  Ack,
  Championship,
  Change,
  ClassView,
  ClubChange,
  Command,
  CreatedClub,
  Crowd,
  DeskItem,
  DeskSync,
  DeskSynced,
  FriendsView,
  Glimpse,
  Intent,
  Membership,
  NewClub,
  NewFinal,
  NewRoom,
  Outcome,
  OwnRecord,
  PlayerView,
  Refusal,
  RoomView,
  Season,
  SettingsInput,
  SharedList,
} from '@letreiro/core';
export {
  changeClub,
  createClub,
  createClubRoom,
  createFinal,
  deleteClub,
  downloadClub,
  enterCode,
  eraseMember,
  joinClub,
  keepPlaying,
  parseClassList,
  previewClub,
  rankClasses,
  readClass,
  readClubLists,
  readClubSeats,
  readFriends,
  readOwnRecord,
  readRoster,
  readSeason,
  readSlips,
  restoreClub,
  shareDaily,
  takeMemberSeat,
} from './clubs';
export type { ClubAccess } from './clubs';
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
