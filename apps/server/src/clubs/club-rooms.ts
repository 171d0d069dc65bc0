import { isClass, refuse } from '@letreiro/core';
import type { CreatedRoom, LiveGame, NewRoom, Outcome, SeatRequest } from '@letreiro/core';
import type { ClubChange, Roster, TakenSeat } from '@letreiro/core';
import { assignSeat, decideListing, entryTo, isRosterOpen, liveRooms } from '@letreiro/core/club';
import { moveMember, rosterOf, seatByKey, settingsInClub, tapName } from '@letreiro/core/club';
import type { Opened } from '@letreiro/core/club';
import { accept, holdsPlace, phaseOf, seated } from '@letreiro/core/room';
import type { Identity, Payer } from '../journal/job';
import type { Account } from '../limits/account';
import { hashToken } from '../platform/secrets';
import type { LoadedRoom } from '../rooms/loaded-room';
import type { Rooms } from '../rooms/rooms';
import type { ClubKeys } from './club-keys';
import type { Clubs } from './clubs';
import { mustWait, type Collector } from './collector';

/** A game is looked for in this many of a club's newest rooms. */
const NEWEST_ROOMS = 3;
/** With nobody connected, a game that has not ended is on for this long after its last event. */
const ON_MS = 10 * 60_000;

const isOpen = ({ room, rollCall }: LoadedRoom, now: number): boolean =>
  isRosterOpen(room, now, rollCall.isHostConnected);

/** A club's rooms: making them, and seating its members in them. */
export class ClubRooms {
  constructor(
    private readonly clubs: Clubs,
    private readonly rooms: Pick<Rooms, 'create'>,
    private readonly collector: Collector,
    private readonly keys: ClubKeys,
    private readonly now: () => number,
  ) {}

  /** The club lists the room first, so that no result can be left where it would not look. */
  async create(
    { id, club }: Opened,
    room: Omit<NewRoom, 'club'>,
    payer?: Payer,
  ): Promise<Outcome<CreatedRoom>> {
    const { makeUpFor, ...given } = room;
    const resolved = settingsInClub(club, given, makeUpFor);
    if (!resolved.ok) return resolved;
    return this.rooms.create(resolved.settings, payer, {
      link: { id, kind: club.kind },
      hostToken: (code) => this.keys.hostToken(id, code),
      list: (code, settings) =>
        this.clubs.run(id, (latest) => decideListing(latest, code, settings, makeUpFor), { payer }),
    });
  }

  /** The newest room that the club is playing in, if any. Of friends' lobbies, it is the first. */
  async game({ id, club }: Opened): Promise<LiveGame | null> {
    const together = liveRooms(club).filter(({ ownPace }) => !ownPace);
    let found: LiveGame | null = null;
    for (const { code } of together.slice(-NEWEST_ROOMS).reverse()) {
      const game = await this.#gameIn(id, code);
      if (!found || game?.phase === 'lobby') found = game;
      if (found && (isClass(club) || found.phase !== 'lobby')) break;
    }
    return found;
  }

  async #gameIn(id: string, code: string): Promise<LiveGame | null> {
    const opened = await this.collector.open(id, code);
    if (!opened.ok) return null;
    const { room, rollCall } = opened.loaded;
    const phase = phaseOf(room);
    const players = seated(room).filter(holdsPlace);
    const isOn =
      rollCall.isHostConnected ||
      players.some(({ profile }) => rollCall.isConnected(profile.id)) ||
      (phase !== 'finished' && this.now() - room.lastEventAt < ON_MS);
    return isOn ? { code, kind: room.settings.kind, phase, players: players.length } : null;
  }

  async roster(loaded: LoadedRoom): Promise<Outcome<Roster>> {
    const { club: link } = loaded.room;
    if (!link || entryTo(loaded.room, link.kind) !== 'roster') return refuse('not-found');
    const read = await this.clubs.read(link.id);
    if (!read.ok) return read;
    if (!isOpen(loaded, this.now())) return refuse('room-locked');
    return { ok: true, ...rosterOf(loaded.room, read.club) };
  }

  /** Seats a member, by a name on the roster or by their key. Null for a guest, who sits down as anywhere. */
  async seat(
    loaded: LoadedRoom,
    request: SeatRequest,
    { token, memberKey, account }: { token: string; memberKey: string; account?: Account },
  ): Promise<Outcome<TakenSeat> | null> {
    const { code, room } = loaded;
    const { memberId } = request;
    const entry = room.club ? entryTo(room, room.club.kind) : 'anyone';
    if (memberId !== undefined && entry !== 'roster') return refuse('forbidden');
    if (!room.club || (memberId === undefined && !memberKey && entry !== 'code')) return null;
    const opened = await this.clubs.read(room.club.id);
    if (!opened.ok) return opened;

    if (memberId !== undefined) {
      const taken = await loaded.run((latest, context) => {
        const asker = { tokenHash: hashToken(token), isOpen: isOpen(loaded, context.now) };
        return tapName(latest, opened.club, { ...request, memberId }, asker, context);
      }, account);
      return taken.ok ? { ok: true, playerId: taken.playerId ?? '', token } : taken;
    }
    const member = this.keys.holderOfKey(opened, memberKey);
    if (!member) return refuse('forbidden');
    const own = this.keys.seatToken(opened, member.id, code);
    const asker = { code, id: member.id, tokenHash: hashToken(own) };
    const taken = await loaded.run(
      (latest, context) => seatByKey(latest, opened.club, asker, context),
      account,
    );
    return taken.ok ? { ok: true, playerId: taken.playerId ?? '', token: own } : taken;
  }

  /** Puts a seat right in its room, which hands the correction over. Null if the room is gone. */
  async assign(
    { id, club }: Opened,
    change: Extract<ClubChange, { type: 'assign-seat' }>,
    account?: Account,
    identity?: Identity,
  ): Promise<Outcome | null> {
    const opened = await this.collector.open(id, change.code);
    if (!opened.ok) return opened.error.code === 'room-not-found' ? null : opened;
    const { loaded } = opened;
    const assigned = await loaded.run(
      (room, context) => assignSeat(room, club, change, context),
      account,
      identity,
    );
    return assigned.ok ? this.collector.handOver(loaded) : assigned;
  }

  /** Takes a member's homework away from whoever got into it with their old code. */
  async rekey(opened: Opened, member: string): Promise<Outcome> {
    const { id, club } = opened;
    for (const { code } of liveRooms(club).filter(({ ownPace, closed }) => ownPace && !closed)) {
      const tokenHash = hashToken(this.keys.seatToken(opened, member, code));
      const found = await this.collector.open(id, code);
      const outcome = found.ok
        ? await found.loaded.run((room) => moveMember(room, club, member, tokenHash) ?? accept([]))
        : found;
      if (mustWait(outcome)) return outcome;
    }
    return { ok: true };
  }
}
