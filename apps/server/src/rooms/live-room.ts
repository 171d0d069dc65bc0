import { refuse, type Ack, type Command, type CommandOf, type PlainCode } from '@letreiro/core';
import { accept, decide, nextDeadline, type Actor, type Room } from '@letreiro/core/room';
import type { Follower, Notice } from '../stores/room-log';
import { Audience, type Member, type Recipient } from './audience';
import { BotDriver } from './bot-driver';
import { commandJob } from './command-job';
import type { History } from './history';
import { ROLL_EVERY_MS, RollCall } from './roll-call';
import { RoomQueue, type Job } from './room-queue';
import { contextFor, type Services } from './services';

/** A room that nobody is connected to leaves memory after this long. */
const LINGER_MS = 30_000;

/** A room in this server's memory: its queue, its connections, and the clock that drives it. */
export class LiveRoom implements Follower {
  readonly audience: Audience;
  readonly rollCall: RollCall;
  readonly #queue: RoomQueue;
  readonly #bots: BotDriver;
  #timer: { at: number; handle?: NodeJS.Timeout } = { at: Infinity };
  #lastUsedAt: number;
  #rolled = { at: 0, changes: -1 };
  #shown = { changes: -1, hostPresent: true };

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
    const presence = () => this.rollCall.presence(this.room);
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

  onGap(): void {
    this.#queue.catchUp();
  }

  onNotice(notice: Notice): void {
    if ('reaction' in notice) return void this.everyone.emit('reaction', notice.reaction);
    if (notice.roll.node === this.services.node) return;
    this.rollCall.hear(notice.roll);
    if (notice.roll.isFirst) this.#announceRoll();
  }

  /** Called every second, for what needs no exact time: presence, polling, retries and leaving. */
  tick(): void {
    const now = this.services.now();
    const isEmpty = this.audience.members.size === 0;
    if (isEmpty && this.#queue.isIdle && now - this.#lastUsedAt > LINGER_MS) return this.close();
    if (this.services.log.isShared) this.#keepInTouch(now);
    if (isEmpty) return;
    this.#showPresence();
    this.#queue.poke();
  }

  /** Takes the room out of memory. Unless it is gone, its clients come back and load it again. */
  close(reason: PlainCode = 'unavailable'): void {
    clearTimeout(this.#timer.handle);
    this.#queue.stop(reason);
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
    const isDue = now - this.#rolled.at >= ROLL_EVERY_MS;
    this.rollCall.forgetSilent();
    // A lost last hint leaves no gap to notice, so the head is polled too.
    if (isDue && this.audience.members.size > 0) this.#queue.catchUp();
    if (isDue || this.#rolled.changes !== this.rollCall.ownChanges) this.#announceRoll(isDue);
  }

  #announceRoll(isPeriodic = false): void {
    const { log, node, now } = this.services;
    log.announce(this.code, { roll: this.rollCall.roll(node, this.#rolled.at === 0) });
    this.#rolled = { at: isPeriodic ? now() : this.#rolled.at, changes: this.rollCall.ownChanges };
  }

  #showPresence(): void {
    const { changes } = this.rollCall;
    const hostPresent = this.rollCall.isHostPresent();
    if (changes === this.#shown.changes && hostPresent === this.#shown.hostPresent) return;
    const presence = this.rollCall.presence(this.room);
    this.#shown = { changes, hostPresent };
    this.everyone.emit('presence', presence);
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
    this.#timer = { at, handle: at === Infinity ? undefined : setTimeout(wake, at - now) };
  }
}
