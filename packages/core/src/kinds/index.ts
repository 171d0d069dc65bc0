import type { KindRules } from './kind';

export type { KindRules } from './kind';

export const KINDS = ['friends', 'classroom', 'solo', 'daily', 'challenge', 'homework'] as const;
/** Who a room is for. */
export type Kind = (typeof KINDS)[number];

/** Every kind of room, by its name in the settings. */
// prettier-ignore
export const KIND_RULES: Record<Kind, KindRules> = {
  friends:   { host: 'player',  people: 'many', clock: 'room', pace: 'group',  latecomers: 'seated',   spectators: true,  discreet: false, words: 'chosen', keepDays: Infinity },
  classroom: { host: 'teacher', people: 'many', clock: 'room', pace: 'host',   latecomers: 'admitted', spectators: true,  discreet: false, words: 'chosen', keepDays: Infinity },
  solo:      { host: 'player',  people: 'one',  clock: 'room', pace: 'player', latecomers: 'seated',   spectators: true,  discreet: false, words: 'chosen', keepDays: 1 },
  daily:     { host: 'player',  people: 'many', clock: 'seat', pace: 'nobody', latecomers: 'seated',   spectators: false, discreet: false, words: 'daily',  keepDays: 1 },
  challenge: { host: 'player',  people: 'many', clock: 'seat', pace: 'nobody', latecomers: 'seated',   spectators: false, discreet: false, words: 'sent',   keepDays: Infinity },
  homework:  { host: 'teacher', people: 'many', clock: 'seat', pace: 'nobody', latecomers: 'seated',   spectators: false, discreet: true,  words: 'chosen', keepDays: Infinity },
};

/** Whether the host is a teacher. */
export const hasTeacher = (kind: Kind): boolean => KIND_RULES[kind].host === 'teacher';

/** Whether each seat has its own clock and reveal. */
export const hasOwnClocks = (kind: Kind): boolean => KIND_RULES[kind].clock === 'seat';

/** Whether seats see nothing of each other, and hear a word that they missed only at closing. */
export const isDiscreet = (kind: Kind): boolean => KIND_RULES[kind].discreet;

/** Whether the players together move the match on. */
export const isPacedByGroup = (kind: Kind): boolean => KIND_RULES[kind].pace === 'group';

/** Whether several people play at the same time, and so have opponents to look at. */
export const isGroupRoom = (kind: Kind): boolean =>
  KIND_RULES[kind].people === 'many' && !hasOwnClocks(kind);

/** The kind's `keepDays`. A pack is played over several sittings, so only the server's limit ends it. */
export const keepDaysOf = ({ kind, pack }: { kind: Kind; pack: object | null }): number =>
  pack ? Infinity : KIND_RULES[kind].keepDays;
