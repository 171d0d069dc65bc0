import { randomInt } from 'node:crypto';
import { drawRoomCode, keepDaysOf, KIND_RULES, parseRoomCode, refuse } from '@letreiro/core';
import type { ClubKind, CreatedRoom, Outcome, PublicSettings, SettingsInput } from '@letreiro/core';
import {
  closingProblem,
  create,
  resolveSetup,
  type DailyWords,
  type Room,
  type RoomEvent,
} from '@letreiro/core/room';
import type { Logger } from 'pino';
import type { Entry } from '../journal/history';
import type { Payer } from '../journal/job';
import { Journal } from '../journal/journal';
import type { Queue } from '../journal/queue';
import type { Subject } from '../journal/subject';
import { KEPT_AFTER_USE_MS } from '../journal/use';
import type { Clock } from '../platform/clock';
import { hashToken, newToken, type Secrets } from '../platform/secrets';
import { DAY_MS } from '../platform/time';
import type { Store } from '../store/store';
import { lexicon } from '../words/lexicon';
import type { Everyone } from './audience';
import type { BotSolver } from './bot-driver';
import { contextOf } from './context';
import { ROOM_FOLDING } from './folding';
import { LoadedRoom } from './loaded-room';
import type { Notice } from './notices';
import { RollCall } from './roll-call';
import type { Counter } from './word-counts';

const PREFIX = 'room';
const MOST_DRAWS = 30;

interface RoomsOptions {
  store: Pick<Store, 'log' | 'bus'>;
  secrets: Secrets;
  solver: BotSolver & Counter;
  todaysWords: (settings: PublicSettings) => Promise<DailyWords>;
  everyoneIn: (code: string) => Everyone;
  keepDays: number;
  logger: Logger;
  now: () => number;
  /** How far `now` has leapt, if it is a clock that can. */
  leaps?: () => number;
}

/** The club that a new room is for. */
interface ForClub {
  link: { id: string; kind: ClubKind };
  hostToken: (code: string) => string;
  /** Awaited before the room is stored under a code, which the club may have had already. */
  list: (code: string, settings: PublicSettings) => Promise<Outcome<{ isFree: boolean }>>;
}

/** The journal of rooms, which gives each room in memory an audience, presence, timers and bots. */
export class Rooms {
  readonly loaded = new Map<string, LoadedRoom>();
  /** Called every second for each room in memory that has a club. */
  onClubTick: (loaded: LoadedRoom) => void = () => undefined;
  readonly #journal: Journal<Room, RoomEvent>;
  /** This server, among those that share a store. */
  readonly #node = newToken();
  readonly #clock: Pick<Clock, 'steady' | 'leaps'>;

  constructor(private readonly options: RoomsOptions) {
    const { store, logger, now, keepDays, leaps = () => 0 } = options;
    this.#clock = { steady: () => now() - leaps(), leaps };
    const subject: Subject<Room, RoomEvent> = {
      ...ROOM_FOLDING,
      prefix: PREFIX,
      // What is due depends on who is present, which is outside the log.
      settle: (_room, at, code) => this.loaded.get(code)?.dueAt(at) ?? [],
      keepMs({ settings, club }, last) {
        // A room that closes is kept from then on, however quiet it is before.
        const own =
          DAY_MS * Math.min(keepDays, keepDaysOf(settings)) +
          Math.max(0, (settings.closesAt ?? 0) - now());
        // One that may owe its club a result is kept for as long as the club could come for it.
        return club && last?.type !== 'handed-over' ? Math.max(own, KEPT_AFTER_USE_MS) : own;
      },
      refusals: { missing: 'room-not-found', damaged: 'room-damaged', tooNew: 'room-too-new' },
    };
    this.#journal = new Journal(subject, {
      store,
      logger,
      now: this.#clock.steady,
      onLoad: (queue) => this.#attend(queue),
    });
  }

  /** The server is on its way out, and opens no room. */
  get isDraining(): boolean {
    return this.#journal.isDraining;
  }

  /** Stores a new room under a code that is free. */
  async create(input: SettingsInput, payer?: Payer, club?: ForClub): Promise<Outcome<CreatedRoom>> {
    const { secrets, todaysWords, now } = this.options;
    const resolved = resolveSetup(input, lexicon);
    if (!resolved.ok) return resolved;
    const { settings, list } = resolved.setup;
    const problem = closingProblem(settings.closesAt, now());
    if (problem) return problem;
    const daily =
      KIND_RULES[settings.kind].words === 'daily' ? await todaysWords(settings) : undefined;
    for (;;) {
      const code = this.#drawCode();
      if (club) {
        const listed = await club.list(code, settings);
        if (!listed.ok) return listed;
        if (!listed.isFree) continue;
      }
      const hostToken = club?.hostToken(code) ?? newToken();
      const context = contextOf(code, new RollCall(now), secrets)(now());
      const events = create(
        { settings, list, hostTokenHash: hashToken(hostToken), daily },
        context,
      );
      if (club) events.push({ type: 'club-joined', ...club.link, fromMatch: 1 });
      if (await this.#journal.create(code, events, context.now, payer))
        return { ok: true, code, hostToken };
    }
  }

  /** The room of a code as someone typed it, up to date. */
  async open(typed: string): Promise<Outcome<{ loaded: LoadedRoom }>> {
    const code = parseRoomCode(typed);
    if (!code) return refuse('room-not-found');
    const read = await this.#journal.read(code);
    if (!read.ok) return read;
    const loaded = this.loaded.get(code);
    return loaded ? { ok: true, loaded } : refuse('unavailable');
  }

  /** The last entry of a room's log, without loading the room. */
  last(code: string): Promise<Entry<RoomEvent> | undefined> {
    return this.#journal.last(code);
  }

  /** Writes a room's log again. Everyone in it is sent a new snapshot. */
  rewrite(
    code: string,
    change: (entries: Entry<RoomEvent>[]) => Entry<RoomEvent>[],
  ): Promise<Outcome> {
    return this.#journal.rewrite(code, change);
  }

  /** Deletes a room's log, and sends everyone in it away. */
  delete(code: string): Promise<void> {
    return this.#journal.delete(code);
  }

  /** Answers the commands under way, and lets every client go to find another server. */
  drain(): Promise<void> {
    return this.#journal.drain();
  }

  /** While part of a Cluster is down, a new room goes to the rest. */
  #drawCode(): string {
    const { isLost } = this.options.store.log(PREFIX);
    for (let draws = 1; ; draws++) {
      const code = drawRoomCode(randomInt);
      if (draws === MOST_DRAWS || !isLost?.(code)) return code;
    }
  }

  /** Whatever is appended before the hints start to flow is caught by the refresh that follows. */
  async #attend(queue: Queue<Room, RoomEvent>): Promise<void> {
    const { store, secrets, solver, everyoneIn, logger } = this.options;
    const { id: code } = queue;
    const bus = store.bus<Notice>(PREFIX);
    let unfollow = (): void => undefined;
    const onClosed = () => {
      unfollow();
      this.loaded.delete(code);
    };
    const everyone = everyoneIn(code);
    const loaded: LoadedRoom = new LoadedRoom(queue, {
      node: this.#node,
      bus,
      secrets,
      solver,
      everyone,
      logger,
      clock: this.#clock,
      readLog: (take) => this.#journal.readInPages(code, take),
      onClosed,
      onClubTick: () => this.onClubTick(loaded),
    });
    this.loaded.set(code, loaded);
    unfollow = await bus.follow(code, loaded);
    // It can be lost while it is still subscribing.
    if (loaded.isClosed) unfollow();
    else loaded.greet();
  }
}
