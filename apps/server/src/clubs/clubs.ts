import { randomBytes } from 'node:crypto';
import { refuse, type CreatedClub, type NewClub, type Outcome } from '@letreiro/core';
import { added, CLUB_FORMAT, evolveClub, founded, newClub } from '@letreiro/core/club';
import type { Club, ClubDecision, ClubEvent, Opened } from '@letreiro/core/club';
import { plainId } from '@letreiro/core/schemas';
import type { Job, Payer } from '../journal/job';
import { Journal, type JournalOptions } from '../journal/journal';
import type { Subject } from '../journal/subject';
import { KEPT_AFTER_USE_MS } from '../journal/use';
import { hashToken, newToken } from '../platform/secrets';

const CLUB: Subject<Club, ClubEvent> = {
  prefix: 'club',
  format: CLUB_FORMAT,
  create: newClub,
  evolve: evolveClub,
  onEmptyEntry(club) {
    club.size++;
  },
  keepMs: () => KEPT_AFTER_USE_MS,
  refusals: { missing: 'club-not-found', damaged: 'club-damaged', tooNew: 'club-too-new' },
};

/** Who asks for a change: what makes it take effect once, and who pays for it. */
export type Sender = Pick<Job<Club, ClubEvent>, 'identity' | 'payer'>;

/** Among friends an id is the invitation, so it cannot be guessed. */
export const newClubId = (): string => randomBytes(12).toString('base64url');
export const newMemberId = (): string => randomBytes(6).toString('hex');

/** The journal of clubs. It knows nothing of rooms: `Collector` brings it their results. */
export class Clubs {
  readonly journal: Journal<Club, ClubEvent>;

  constructor(private readonly options: JournalOptions<Club, ClubEvent>) {
    this.journal = new Journal(CLUB, options);
  }

  /** Stores a new club, whose first events are made for its owner's token. */
  async found(events: (ownerTokenHash: string) => ClubEvent[], payer?: Payer, id = newClubId()) {
    const ownerToken = newToken();
    const first = events(hashToken(ownerToken));
    if (!(await this.journal.create(id, first, this.options.now(), payer)))
      throw new Error("A new club's id was taken");
    const members = first.flatMap((event) => (event.type === 'members-added' ? event.members : []));
    return { id, ownerToken, members } satisfies CreatedClub;
  }

  create({ kind, name, members }: NewClub, payer?: Payer): Promise<CreatedClub> {
    return this.found(
      (ownerTokenHash) => [
        founded({ kind, name, ownerTokenHash, startedAt: this.options.now() }),
        added(members, newMemberId),
      ],
      payer,
    );
  }

  /** The club as the store has it, which may lack what its rooms have yet to hand over. */
  async read(id: string): Promise<Outcome<Opened>> {
    if (!plainId.safeParse(id).success) return refuse('club-not-found');
    const read = await this.journal.read(id);
    return read.ok ? { ok: true, id, club: read.state } : read;
  }

  run<Reply extends object>(
    id: string,
    decide: (club: Club, now: number) => ClubDecision<Reply>,
    sender?: Sender,
  ): Promise<Outcome<Reply>> {
    return this.journal.run(id, { decide, ...sender });
  }
}
