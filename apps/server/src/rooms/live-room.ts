import {
  refuse,
  type Ack,
  type Command,
  type CommandOf,
  type PlainCode,
  type Presence,
} from '@letreiro/core';
import { accept, decide, nextDeadline, type Actor, type Room } from '@letreiro/core/room';
import type { Follower, Notice } from '../stores/room-log';
import { Audience, type Member, type Recipient } from './audience';
import { BotDriver } from './bot-driver';
import { commandJob } from './command-job';
import type { History } from './history';
import { RollCall } from './roll-call';
import { RollSender } from './roll-sender';
import { RoomQueue, type Job } from './room-queue';
import { contextFor, type Services } from './services';

/** A room that nobody is connected to leaves memory after this long. */
const LINGER_MS = 30_000;
/** A lost last hint leaves no gap to notice, and an expiry sends none, so a quiet log is polled. */
const POLL_MS = { shared: 4000, alone: 20_000 };

/** Node fires a longer timer at once, and a host can add time without end. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** A room in this server's memory: its queue, its connections, and the clock that drives it. */
export class LiveRoom implements Follower {
  readonly audience: Audience;
  readonly rollCall: RollCall;
  readonly #queue: RoomQueue;
  readonly #bots: BotDriver;
  readonly #rolls: RollSender;
  #timer: { at: number; handle?: NodeJS.Timeout } = { at: Infinity };
  #lastUsedAt: number;
  #isClosed = false;
  #shown = { changes: -1, hostPresent: true, isCutOff: false };

  constructor(
    readonly code: string,
    history: History,
    private readonly services: Services,
    private readonly everyone: Recipient,
    private readonly onClosed: () => void,
  ) {
    const { now } = services;
    this.#lastUsedAt = now();
    this.rollCall = new RollCall(now);
    this.#rolls = new RollSender(code, this.rollCall, services);
    this.#bots = new BotDriver(services, (...sent) => this.command(...sent));
    this.#queue = new RoomQueue(code, history, services, {
      context: () => contextFor(services, code, this.rollCall),
      onEvent: (room, event) => {
        if (event.type === 'seat-taken') this.rollCall.touch(event.profile.id);
        if (event.type === 'seat-status') this.rollCall.touch(event.seat);
        this.audience.note(room, event);
      },
      beforeAcks: () => this.audience.sendPrivate(),
      afterAcks: () => this.audience.sendPublic(),
      onRewritten: () => this.audience.restart(),
      onIdle: () => this.#armTimer(),
      onLost: (reason) => this.close(reason),
    });
    const presence = () => this.#presence();
    this.audience = new Audience({ everyone, room: () => this.room, presence, now });
  }

  /** What has been committed. */
  get room(): Room {
    return this.#queue.room;
  }

  /** Carries out a command, and calls `done` once the answer is safe to give. */
  command(actor: Actor, command: Command, done: (ack: Ack) => void): void {
    if (command.type === 'react') return done(this.#react(actor, command));
    this.#queue.submit(
      commandJob({ code: this.code, actor, command }, this.services.secrets, done),
    );
  }

  /** Decides something that is not a command, such as a request for a seat. */
  run(decideIt: Job['decide'], lane?: Job['lane']): Promise<Ack> {
    this.#lastUsedAt = this.services.now();
    return new Promise((done) => this.#queue.submit({ decide: decideIt, lane, done }));
  }

  /** Resolves once `room` is as the store has it, with whatever was overdue settled. */
  refresh(): Promise<Ack> {
    return this.run(
      () => accept([]),
      () => Symbol(),
    );
  }

  attach(member: Member): void {
    this.rollCall.count(member.actor, 1);
    this.audience.add(member);
    this.#queue.poke();
  }

  detach(member: Member): void {
    this.#lastUsedAt = this.services.now();
    this.rollCall.count(member.actor, -1);
    this.audience.remove(member);
  }

  onAppend: Follower['onAppend'] = (after, entries) => this.#queue.hint(after, entries);

  /** Makes this server known to the others in the room, and asks who is with them. */
  greet(): void {
    this.#rolls.send('hello');
  }

  onGap(): void {
    this.rollCall.allowForGap();
    this.greet();
    this.#queue.catchUp();
  }

  onNotice(notice: Notice): void {
    if ('reaction' in notice) return void this.everyone.emit('reaction', notice.reaction);
    const { occasion } = notice.roll;
    const isStranger = this.rollCall.hear(notice.roll);
    if (occasion === 'hello' || (isStranger && !occasion)) this.#rolls.send();
  }

  /** Called every second, for what needs no exact time: presence, polling, retries and leaving. */
  tick(): void {
    const now = this.services.now();
    const isEmpty = this.audience.members.size === 0;
    if (isEmpty && this.#queue.isIdle && now - this.#lastUsedAt > LINGER_MS) return this.close();
    this.#keepInTouch(now);
    if (isEmpty) return;
    this.#showPresence();
    this.#queue.poke();
  }

  /** Answers the commands that it has already taken, and then closes. */
  async drain(): Promise<void> {
    const last = this.#queue.isIdle ? null : this.refresh();
    this.#queue.takeNoMore();
    await last;
    this.close();
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Takes the room out of memory. Unless it is gone, its clients come back and load it again. */
  close(reason: PlainCode = 'unavailable'): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#timer.handle);
    this.#queue.stop(reason);
    if (!this.rollCall.isAlone) this.#rolls.send('goodbye');
    this.audience.close(reason === 'room-not-found' ? reason : undefined);
    this.onClosed();
  }

  /** Reactions are of the moment, and are not stored. */
  #react(actor: Actor, command: CommandOf<'react'>): Ack {
    const { ack } = decide(
      this.room,
      command,
      actor,
      contextFor(this.services, this.code, this.rollCall),
    );
    if (!ack.ok || actor.seat === null) return refuse('forbidden');
    const reaction = { playerId: actor.seat, reaction: command.reaction };
    this.everyone.emit('reaction', reaction);
    this.services.log.announce(this.code, { reaction });
    return ack;
  }

  #keepInTouch(now: number): void {
    this.rollCall.forgetSilent();
    this.#rolls.sendIfDue(now);
    const pollMs = this.rollCall.isAlone ? POLL_MS.alone : POLL_MS.shared;
    if (now - this.#queue.confirmedAt >= pollMs) this.#queue.catchUp();
  }

  #presence(): Presence {
    const presence = this.rollCall.presence(this.room);
    return this.#queue.isCutOff ? { ...presence, unavailable: true } : presence;
  }

  #showPresence(): void {
    const { changes } = this.rollCall;
    const { isCutOff } = this.#queue;
    const hostPresent = this.rollCall.isHostPresent();
    const shown = this.#shown;
    if (
      changes === shown.changes &&
      hostPresent === shown.hostPresent &&
      isCutOff === shown.isCutOff
    )
      return;
    this.#shown = { changes, hostPresent, isCutOff };
    this.everyone.emit('presence', this.#presence());
  }

  #armTimer(): void {
    if (this.audience.members.size === 0) return;
    const now = this.services.now();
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
