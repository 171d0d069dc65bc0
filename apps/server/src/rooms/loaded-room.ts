import {
  refuse,
  type Ack,
  type Command,
  type CommandOf,
  type PlainCode,
  type Presence,
  type Reply,
} from '@letreiro/core';
import { decide, deputyOf, isWhole, nextDeadline, settle } from '@letreiro/core/room';
import type { Actor, Context, Decision, Room, RoomEvent } from '@letreiro/core/room';
import type { Match, ShelvedMatch } from '@letreiro/core/room';
import type { Logger } from 'pino';
import type { Identity, Payer } from '../journal/job';
import type { Queue } from '../journal/queue';
import type { Account } from '../limits/account';
import type { Clock } from '../platform/clock';
import type { Secrets } from '../platform/secrets';
import type { Bus, Follower } from '../store/bus';
import { Audience, type Everyone, type Viewer } from './audience';
import { BotDriver, type BotSolver } from './bot-driver';
import { commandJob } from './command-job';
import { contextOf, type ContextAt } from './context';
import { GlimpseFeed } from './glimpse-feed';
import { withinMeans } from './means';
import type { CrowdNews, Notice } from './notices';
import { recall, type ReadLog } from './recall';
import { RollCall } from './roll-call';
import { RollSender } from './roll-sender';
import { RoomClock } from './room-clock';
import { Stands } from './stands';
import type { Counter } from './word-counts';

/** A lost last hint leaves no gap to notice, so a quiet log that others write to is polled often. */
const SHARED_POLL_MS = 4000;

/** Node fires a longer timer at once, and a host can add time without end. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

interface LoadedRoomOptions {
  /** This server, among those that share a store. */
  node: string;
  bus: Bus<Notice>;
  secrets: Secrets;
  solver: BotSolver & Counter;
  everyone: Everyone;
  logger: Logger;
  clock: Pick<Clock, 'steady' | 'leaps'>;
  readLog: ReadLog;
  onClosed: () => void;
  onClubTick: () => void;
}

/** A room in this server's memory: its queue, its connections, and the clock that drives it. */
export class LoadedRoom implements Follower<Notice> {
  readonly code: string;
  readonly audience: Audience;
  readonly rollCall: RollCall;
  readonly stands: Stands;
  readonly clock: RoomClock;
  readonly readLog: ReadLog;
  readonly #queue: Queue<Room, RoomEvent>;
  readonly #contextAt: ContextAt;
  readonly #bots: BotDriver;
  readonly #rolls: RollSender;
  #timer: { at: number; handle?: NodeJS.Timeout } = { at: Infinity };
  /** What the presence that was last sent followed from. */
  #shown = '';

  constructor(
    queue: Queue<Room, RoomEvent>,
    private readonly options: LoadedRoomOptions,
  ) {
    const { node, bus, secrets, solver, everyone, logger, clock } = options;
    this.clock = new RoomClock(clock, () => queue.state);
    const { now } = this.clock;
    queue.time = now;
    this.code = queue.id;
    this.#queue = queue;
    this.rollCall = new RollCall(clock.steady);
    this.readLog = options.readLog;
    this.#contextAt = contextOf(this.code, this.rollCall, secrets);
    this.#rolls = new RollSender(node, this.rollCall, clock.steady, (roll) =>
      bus.announce(this.code, { roll }),
    );
    this.#bots = new BotDriver({ solver, logger, now }, (...sent) => this.command(...sent));
    const presence = () => this.#presence();
    const room = () => this.room;
    const viewers = () => this.audience.viewers;
    const glimpses = new GlimpseFeed({ room, viewers, everyone, solver, logger });
    const unlogged = (viewer: Viewer) => ({
      glimpses: glimpses.startFor(viewer),
      crowd: viewer.actor.seat === null ? this.stands.crowd : undefined,
    });
    this.audience = new Audience({ everyone, room, presence, unlogged, now });
    const { onlookers } = this.audience;
    const announce = (crowd: CrowdNews) => bus.announce(this.code, { crowd });
    this.stands = new Stands({ room, now, everyone, onlookers, announce });
    queue.listen({
      onEvent: (room, event) => {
        if (event.type === 'seat-taken') this.rollCall.touch(event.profile.id);
        if (event.type === 'seat-status') this.rollCall.touch(event.seat);
        this.audience.note(room, event);
        if (this.audience.viewers.size > 0) glimpses.touch();
      },
      beforeAcks: () => this.audience.sendPrivate(),
      afterAcks: () => this.audience.sendPublic(),
      onReset: () => this.audience.restart(),
      onIdle: () => this.#armTimer(),
      onTick: () => this.#tick(),
      onClosed: (reason) => this.#onClosed(reason),
    });
  }

  /** What has been committed. */
  get room(): Room {
    return this.#queue.state;
  }

  /** Who last made the log grow. */
  get payer(): Payer | undefined {
    return this.#queue.payer;
  }

  /** One of the room's matches with its plays. Undefined if the log cannot be read just now. */
  async whole(match: Match | ShelvedMatch): Promise<Match | undefined> {
    if (isWhole(match)) return match;
    const { room } = this;
    await recall(room, this.readLog);
    return room.matches.filter(isWhole).find(({ number }) => number === match.number);
  }

  /** Carries out a command, and calls `done` once the answer is safe to give. */
  command(actor: Actor, command: Command, done: (ack: Ack) => void, account?: Account): void {
    if (command.type === 'react') return done(this.#react(actor, command));
    const sent = { code: this.code, actor, command, account };
    this.#queue.submit(commandJob(sent, this.#contextAt, this.options.secrets, done));
  }

  /** Decides something that is not a command, such as a request for a seat. */
  run(
    decideIt: (room: Room, context: Context) => Decision,
    account?: Account,
    identity?: Identity,
  ): Promise<Ack> {
    return this.#queue.run<Reply>({
      decide: (room, now) => withinMeans(decideIt(room, this.#contextAt(now)), account),
      payer: account,
      identity,
    });
  }

  /** The step that the room takes by itself at that time, if any. */
  dueAt(now: number): RoomEvent[] {
    return settle(this.room, this.#contextAt(now));
  }

  attach(viewer: Viewer): void {
    this.rollCall.count(viewer.actor, 1);
    this.audience.add(viewer);
    this.#queue.holders = this.audience.viewers.size;
    this.#queue.poke();
  }

  detach(viewer: Viewer): void {
    this.rollCall.count(viewer.actor, -1);
    this.audience.remove(viewer);
    this.#queue.holders = this.audience.viewers.size;
    this.#queue.usedAt = this.options.clock.steady();
  }

  onAppend: Follower<Notice>['onAppend'] = (after, entries) => this.#queue.hint(after, entries);

  /** Makes this server known to the others in the room, and asks who is with them. */
  greet(): void {
    this.#rolls.send('hello');
  }

  onGap(): void {
    this.rollCall.allowForGap();
    this.greet();
    this.stands.retell();
    this.#queue.catchUp();
  }

  onNotice(notice: Notice): void {
    if ('reaction' in notice) return void this.options.everyone.emit('reaction', notice.reaction);
    if ('crowd' in notice) return this.stands.hear(notice.crowd);
    const { occasion } = notice.roll;
    const isStranger = this.rollCall.hear(notice.roll);
    if (occasion !== 'hello' && (occasion || !isStranger)) return;
    this.#rolls.send();
    this.stands.retell();
  }

  get isClosed(): boolean {
    return this.#queue.isClosed;
  }

  /** Takes the room out of memory. Its clients come back and load it again. */
  close(): void {
    this.#queue.close();
  }

  #onClosed(reason: PlainCode): void {
    clearTimeout(this.#timer.handle);
    if (!this.rollCall.isAlone) this.#rolls.send('goodbye');
    this.options.onClosed();
    this.audience.close(reason === 'room-not-found' ? reason : undefined);
  }

  /** Reactions are of the moment, and are not stored. */
  #react(actor: Actor, command: CommandOf<'react'>): Ack {
    const { ack } = decide(this.room, command, actor, this.#contextAt(this.clock.now()));
    if (!ack.ok || actor.seat === null) return refuse('forbidden');
    const reaction = { playerId: actor.seat, reaction: command.reaction };
    this.options.everyone.emit('reaction', reaction);
    this.options.bus.announce(this.code, { reaction });
    return ack;
  }

  /** For what needs no exact time: presence, polling and retries. */
  #tick(): void {
    if (this.clock.catchUp()) this.#onLeap();
    this.rollCall.forgetSilent();
    this.#rolls.sendIfDue();
    this.stands.tick(this.audience.hasOnlookers);
    if (this.room.club) this.options.onClubTick();
    if (!this.rollCall.isAlone) this.#queue.catchUp(SHARED_POLL_MS);
    if (this.audience.viewers.size === 0) return;
    this.#showPresence();
    this.#queue.poke();
  }

  /** Screens learn the time from a snapshot, and the timer was set by the old one. */
  #onLeap(): void {
    this.audience.restart();
    clearTimeout(this.#timer.handle);
    this.#timer = { at: Infinity };
    this.#queue.poke();
  }

  #presence(): Presence {
    const presence = this.rollCall.presence(this.room);
    return this.#queue.cannotStore ? { ...presence, unavailable: true } : presence;
  }

  #showPresence(): void {
    const { rollCall } = this;
    const deputy = deputyOf(this.room, rollCall);
    const causes = [
      rollCall.changes,
      rollCall.isHostPresent(),
      deputy,
      this.#queue.cannotStore,
    ].join();
    if (causes === this.#shown) return;
    this.#shown = causes;
    this.options.everyone.emit('presence', this.#presence());
  }

  #armTimer(): void {
    if (this.audience.viewers.size === 0) return;
    const now = this.clock.now();
    const at = Math.min(nextDeadline(this.room, now) ?? Infinity, this.#bots.drive(this.room));
    if (at === this.#timer.at) return;
    clearTimeout(this.#timer.handle);
    const wake = () => {
      this.#timer = { at: Infinity };
      this.#queue.poke();
    };
    const waitMs = Math.min(at - now, LONGEST_WAIT_MS);
    this.#timer = { at, handle: at === Infinity ? undefined : setTimeout(wake, waitMs) };
  }
}
