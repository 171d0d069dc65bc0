import type { Outcome } from '@letreiro/core';
import { clubEventWithout, decideErasure, liveRooms, memberOf, store } from '@letreiro/core/club';
import type { Opened } from '@letreiro/core/club';
import type { Rooms } from '../rooms/rooms';
import type { Clubs } from './clubs';
import { mustWait, type Collector } from './collector';

/** Erases members and whole clubs. A tombstone comes first, and a crash resumes from it. */
export class Eraser {
  constructor(
    private readonly clubs: Clubs,
    private readonly rooms: Pick<Rooms, 'delete'>,
    private readonly collector: Collector,
  ) {}

  async erase(id: string, member: string): Promise<Outcome> {
    const marked = await this.clubs.run(id, (club) => decideErasure(club, member));
    const read = marked.ok ? await this.clubs.read(id) : marked;
    return read.ok ? this.finish(read) : read;
  }

  /** Takes the names of those who have a tombstone out of the club's finals, its rooms and its log. */
  async finish({ id, club }: Opened): Promise<Outcome> {
    const members = [...club.erasing];
    if (members.length === 0) return { ok: true };
    const erased = new Set(club.erased);
    for (const final of club.finals) {
      for (const [own, there] of final.members) {
        const outcome = members.includes(own) && (await this.#eraseFinalist(final.club, there));
        if (outcome && mustWait(outcome)) return outcome;
      }
    }
    for (const { code } of liveRooms(club)) {
      const opened = await this.collector.open(id, code);
      const outcome = opened.ok ? await this.collector.clear(opened.loaded, erased) : opened;
      if (mustWait(outcome)) return outcome;
    }
    const rewritten = await this.clubs.journal.rewrite(id, (entries) =>
      entries.map((entry) => ({
        ...entry,
        events: entry.events.map((event) => clubEventWithout(erased, event)),
      })),
    );
    return rewritten.ok
      ? this.clubs.run(id, () => store({ type: 'erasure-finished', members }))
      : rewritten;
  }

  /** The rooms go first, since only the club knows which they are. */
  async deleteClub({ id, club }: Opened): Promise<Outcome> {
    for (const { code } of liveRooms(club)) {
      const opened = await this.collector.open(id, code);
      if (mustWait(opened)) return opened;
      if (opened.ok) await this.rooms.delete(code);
    }
    await this.clubs.journal.delete(id);
    return { ok: true };
  }

  async #eraseFinalist(final: string, member: string): Promise<Outcome> {
    const read = await this.clubs.read(final);
    return read.ok ? this.erase(final, memberOf(read.club, member)?.id ?? member) : read;
  }
}
