import { refuse, type ClubKind, type Outcome } from '@letreiro/core';
import { store, type Club, type Member, type Opened } from '@letreiro/core/club';
import { noteUse } from '../journal/use';
import { Bucket } from '../limits/bucket';
import type { Rate } from '../limits/server-limits';
import { hashToken } from '../platform/secrets';
import type { ClubKeys } from './club-keys';
import type { Clubs } from './clubs';
import type { Collector } from './collector';
import type { Eraser } from './eraser';

/** The roles that a key can give, which routes name. */
export type Role = 'teacher' | 'founder' | 'pupil' | 'friend';
export const OWNERS: Role[] = ['teacher', 'founder'];

const ROLES: Record<ClubKind, { owner: Role; member: Role }> = {
  class: { owner: 'teacher', member: 'pupil' },
  friends: { owner: 'founder', member: 'friend' },
};

/** A club that is up to date with its rooms, and the member whose key opened it, unless the owner's did. */
export interface Admitted extends Opened {
  member: Member | undefined;
}

/** How a key reaches a club: in its role, within its limit, and with all repairs made first. */
export class ClubAccess {
  /** By member, and '' for the owner. A club's limits leave memory with the club. */
  readonly #spent = new WeakMap<Club, Map<string, Bucket>>();

  constructor(
    private readonly clubs: Clubs,
    private readonly collector: Collector,
    private readonly eraser: Eraser,
    private readonly keys: ClubKeys,
    private readonly limit: { rate: Rate; now: () => number },
  ) {}

  async admit(id: string, token: string, roles: readonly Role[]): Promise<Outcome<Admitted>> {
    const opened = await this.clubs.read(id);
    if (!opened.ok) return opened;
    const isOwner = hashToken(token) === opened.club.ownerTokenHash;
    const member = isOwner ? undefined : this.keys.holderOfKey(opened, token);
    const role = ROLES[opened.club.kind][isOwner ? 'owner' : 'member'];
    if ((!isOwner && !member) || !roles.includes(role)) return refuse('forbidden');
    if (!this.#bucket(opened.club, member?.id ?? '').take()) return refuse('rate-limited');

    const collected = await this.collector.collect(opened);
    const finished = collected.ok ? await this.eraser.finish(opened) : collected;
    if (!finished.ok) return finished;
    // A store that is full can still be read, so a use that cannot be noted is let go.
    await this.clubs.run(id, (club, now) => store(...noteUse(club, now)));
    const latest = await this.clubs.read(id);
    return latest.ok ? { ...latest, member } : latest;
  }

  #bucket(club: Club, holder: string): Bucket {
    const buckets = this.#spent.get(club) ?? new Map<string, Bucket>();
    const bucket = buckets.get(holder) ?? new Bucket(this.limit.rate, this.limit.now);
    this.#spent.set(club, buckets.set(holder, bucket));
    return bucket;
  }
}
