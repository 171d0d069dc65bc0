import { refuse, type Outcome } from '@letreiro/core';
import { decideHandOver, handOverOf, hasSeated, isAtRest, isOwing } from '@letreiro/core/club';
import { isOpenHomework, liveRooms, roomEventsWithout, store } from '@letreiro/core/club';
import type { ListedRoom, Opened } from '@letreiro/core/club';
import { accept, isIdle } from '@letreiro/core/room';
import type { LoadedRoom } from '../rooms/loaded-room';
import { recall } from '../rooms/recall';
import type { Rooms } from '../rooms/rooms';
import type { Clubs } from './clubs';

/** A room in the middle of something hands over once it has been quiet for this long. */
const QUIET_MS = 10_000;
/** A room is listed before it is made, so one that is missing sooner may be on its way. */
const MAKING_MS = 10 * 60_000;

const DONE = { ok: true } as const;

/** Whether a step is still to be done. A log that is missing or damaged holds nothing up. */
export const mustWait = (outcome: Outcome): boolean =>
  !outcome.ok && ['unavailable', 'server-fault'].includes(outcome.error.code);

/**
 * Brings results from rooms to their clubs. There is no transaction across two logs, so each step
 * can be repeated: the club stores a version, and only then does the room note that it owes nothing.
 */
export class Collector {
  /** The size at which each room in memory was last handed over unasked, or is being. */
  readonly #tried = new WeakMap<LoadedRoom, number>();

  constructor(
    private readonly clubs: Clubs,
    private readonly rooms: Rooms,
    private readonly now: () => number,
  ) {
    rooms.onClubTick = (loaded) => this.#onTick(loaded);
  }

  /** Gives a room's club all that it lacks. */
  async handOver(loaded: LoadedRoom): Promise<Outcome> {
    const { code, room } = loaded;
    if (!room.club || !isOwing(room)) return DONE;
    if (!(await recall(room, loaded.readLog))) return refuse('unavailable');
    const handOver = handOverOf(code, room);
    let erased: ReadonlySet<string> = new Set();
    const taken = await this.clubs.run(
      room.club.id,
      (club) => {
        erased = club.erased;
        return decideHandOver(club, handOver);
      },
      { payer: loaded.payer },
    );
    if (!taken.ok && taken.error.code !== 'club-not-found') return taken;
    // Someone can sit down on one server while they are being erased on another.
    const cleared = await this.clear(loaded, erased);
    if (!cleared.ok) return cleared;
    return loaded.run((latest, { now }) =>
      accept(
        latest.size === handOver.version && isAtRest(latest, now) ? [{ type: 'handed-over' }] : [],
      ),
    );
  }

  /** Writes a room's log again without erased members, if it has any. */
  async clear({ code, room }: LoadedRoom, erased: ReadonlySet<string>): Promise<Outcome> {
    if (!hasSeated(room, erased)) return DONE;
    return this.rooms.rewrite(code, (entries) => {
      const without = roomEventsWithout(
        erased,
        entries.flatMap(({ events }) => events),
      );
      return entries.map((entry) => ({ ...entry, events: entry.events.map(without) }));
    });
  }

  /** A listed room, settled. A code that has since gone to another room counts as missing. */
  async open(id: string, code: string): Promise<Outcome<{ loaded: LoadedRoom }>> {
    const opened = await this.rooms.open(code);
    return opened.ok && opened.loaded.room.club?.id !== id ? refuse('room-not-found') : opened;
  }

  /** Collects what a club's rooms owe it. Only those that owe something are loaded. */
  async collect({ id, club }: Opened): Promise<Outcome> {
    const listed = liveRooms(club);
    const ends = await Promise.all(listed.map(({ code }) => this.rooms.last(code)));
    const missing: ListedRoom[] = [];
    for (const [index, room] of listed.entries()) {
      if (ends[index]?.events.at(-1)?.type === 'handed-over') continue;
      const opened = ends[index] ? await this.open(id, room.code) : refuse('room-not-found');
      const outcome = opened.ok ? await this.handOver(opened.loaded) : opened;
      if (mustWait(outcome)) return outcome;
      if (!outcome.ok && outcome.error.code === 'room-not-found') missing.push(room);
    }
    const gone = missing.filter(
      ({ version, listedAt }) => version > 0 || this.now() - listedAt > MAKING_MS,
    );
    // If this fails, as on a full disk, the club can be read all the same, and the next read tries again.
    if (gone.length > 0) await this.#noteGone(id, gone);
    return DONE;
  }

  /** Deletes a room, once its club, if it has one, has its results. */
  async deleteRoom(loaded: LoadedRoom): Promise<Outcome> {
    const { code, room } = loaded;
    const closed = isOpenHomework(room) ? await this.#close(loaded) : DONE;
    const handed = closed.ok ? await this.handOver(loaded) : closed;
    if (!handed.ok) return handed;
    await this.rooms.delete(code);
    // If this fails, the next read of the club finds the room gone.
    if (room.club) await this.#noteGone(room.club.id, [{ code }]);
    return DONE;
  }

  /** Only homework that has closed counts the words that a pupil did not get to. */
  async #close(loaded: LoadedRoom): Promise<Outcome> {
    const called = await loaded.run((room) =>
      accept(isOpenHomework(room) ? [{ type: 'end-called', of: 'match' }] : []),
    );
    // Opening a room takes the steps that are due in it.
    return called.ok ? this.rooms.open(loaded.code) : called;
  }

  #noteGone(id: string, rooms: { code: string }[]): Promise<Outcome> {
    return this.clubs.run(id, (club) =>
      store(
        ...rooms
          .filter(({ code }) => club.rooms.get(code)?.isGone === false)
          .map(({ code }) => ({ type: 'room-gone', code }) as const),
      ),
    );
  }

  /** So that a room expires on time although nobody reads its club. */
  #onTick(loaded: LoadedRoom): void {
    const { room } = loaded;
    if (!isOwing(room) || this.#tried.get(loaded) === room.size) return;
    const hasEnded = room.match !== null && isIdle(room);
    if (!hasEnded && this.now() - room.lastEventAt < QUIET_MS) return;
    this.#tried.set(loaded, room.size);
    const retry = () => void this.#tried.delete(loaded);
    this.handOver(loaded).then((outcome) => mustWait(outcome) && retry(), retry);
  }
}
