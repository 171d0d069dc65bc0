import type { Outcome, SharedList } from '@letreiro/core';
import type { Payer } from '../../journal/job';
import { Journal, type JournalOptions } from '../../journal/journal';
import type { Subject } from '../../journal/subject';
import { KEPT_AFTER_USE_MS, noteUse } from '../../journal/use';
import { hashToken, isSameToken, newToken, type Secrets } from '../../platform/secrets';

type ListEvent = { type: 'created'; format: number; list: SharedList } | { type: 'used' };

interface Kept {
  list: SharedList;
  usedAt: number;
}

const LIST: Subject<Kept, ListEvent> = {
  prefix: 'list',
  format: 1,
  create: ({ list }) => ({ list, usedAt: 0 }),
  evolve(kept, _event, at) {
    kept.usedAt = at;
  },
  keepMs: () => KEPT_AFTER_USE_MS,
  refusals: { missing: 'not-found', damaged: 'unavailable', tooNew: 'unavailable' },
};

/** Copies of word lists, which whoever has the link may read and nobody can change. */
export class SharedLists {
  readonly #journal: Journal<Kept, ListEvent>;

  constructor(
    options: JournalOptions<Kept, ListEvent>,
    private readonly secrets: Secrets,
  ) {
    this.#journal = new Journal(LIST, options);
  }

  /** Each copy has a link of its own, so sharing a list again never revives one that was withdrawn. */
  async share(list: SharedList, payer?: Payer): Promise<{ id: string; ownerToken: string }> {
    const id = newToken();
    const created: ListEvent = { type: 'created', format: LIST.format, list };
    await this.#journal.create(hashToken(id), [created], undefined, payer);
    return { id, ownerToken: this.#ownerTokenOf(id) };
  }

  isOwner(id: string, token: string): boolean {
    return isSameToken(token, this.#ownerTokenOf(id));
  }

  withdraw(id: string): Promise<void> {
    return this.#journal.delete(hashToken(id));
  }

  read(id: string): Promise<Outcome<{ list: SharedList }>> {
    return this.#journal.run(hashToken(id), {
      decide: (kept, now) => ({ ack: { ok: true, list: kept.list }, events: noteUse(kept, now) }),
    });
  }

  drain(): Promise<void> {
    return this.#journal.drain();
  }

  #ownerTokenOf(id: string): string {
    return this.secrets.derivedToken('list-owner', id);
  }
}
