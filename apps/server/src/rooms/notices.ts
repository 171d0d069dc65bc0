import type { Cheers, Reaction } from '@letreiro/core';

/** Who is connected to a room through one server. */
export interface Roll {
  node: string;
  /** Seat ids, and `HOST` if the host is there. */
  connected: string[];
  spectators: number;
  /** `hello` asks for the others' rolls; after `goodbye` this server has left the room. */
  occasion?: 'hello' | 'goodbye';
}

/** A spectator's pick. Their latest counts. */
export interface Vote {
  voter: string;
  playerId: string;
  at: number;
}

/** What the spectators of one server have done lately. */
export interface CrowdNews {
  round: number;
  votes: Vote[];
  cheers: Cheers;
}

/** What servers tell each other about a room, outside its log. Any notice may be lost. */
export type Notice = { roll: Roll } | { reaction: Reaction } | { crowd: CrowdNews };
