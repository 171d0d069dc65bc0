import type { Reaction } from '@letreiro/core';

/** Who is connected to a room through one server. */
export interface Roll {
  node: string;
  /** Seat ids, and `HOST` if the host is there. */
  connected: string[];
  spectators: number;
  /** `hello` asks for the others' rolls; after `goodbye` this server has left the room. */
  occasion?: 'hello' | 'goodbye';
}

/** What servers tell each other about a room, outside its log. Any notice may be lost. */
export type Notice = { roll: Roll } | { reaction: Reaction };
