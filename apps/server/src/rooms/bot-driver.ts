import type { Ack, Command } from '@letreiro/core';
import { botMoves, botSpelling, nearlySolved } from '@letreiro/core/room';
import type { Actor, BotMove, Room } from '@letreiro/core/room';
import type { Logger } from 'pino';
import type { SolverThreads } from '../solver/solver-threads';
import { lexicon } from '../words/lexicon';

/** A move that could not be made is tried again after this long. */
const RETRY_MS = 1000;

export type BotSolver = Pick<SolverThreads, 'botGuess'>;

type Send = (actor: Actor, command: Command, done: (ack: Ack) => void) => void;

/** Makes a room's bots move when their time comes, with the commands that players use. */
export class BotDriver {
  /** When each move that was begun may be begun again. */
  #begun = new Map<string, number>();

  constructor(
    private readonly options: { solver: BotSolver; logger: Logger; now: () => number },
    private readonly send: Send,
  ) {}

  /** Begins the moves that are due, and returns when the next one is. */
  drive(room: Room): number {
    if (room.bots.length === 0) return Infinity;
    const now = this.options.now();
    const moves = botMoves(room);
    this.#begun = new Map(moves.map(({ commandId: id }) => [id, this.#begun.get(id) ?? 0]));
    for (const move of moves) {
      if (now >= Math.max(move.dueAt, this.#begun.get(move.commandId) ?? 0))
        void this.#make(room, move);
    }
    return Math.min(...moves.map(({ dueAt }) => (dueAt > now ? dueAt : Infinity)));
  }

  async #make({ settings }: Room, move: BotMove) {
    const { commandId: id, seat, round, level, length, rows } = move;
    const { solver, logger, now } = this.options;
    const { language, strictness } = settings;
    this.#begun.set(id, Infinity);
    try {
      const found = nearlySolved(move);
      const guess = found
        ? { word: found }
        : await solver.botGuess({ language, length, strictness, level, rows });
      if (guess === 'busy') return;
      const word = guess.word && botSpelling(guess.word, move, settings, lexicon);
      const command: Command = word
        ? { id, type: 'guess', round, word }
        : { id, type: 'give-up', round };
      await new Promise((done) => this.send({ seat, host: false }, command, done));
    } catch (error) {
      logger.error({ err: error }, 'A bot could not move');
    } finally {
      this.#begun.set(id, now() + RETRY_MS);
    }
  }
}
