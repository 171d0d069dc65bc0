import type { Outcome, SharedList } from '@letreiro/core';
import type { Payer } from '../../journal/job';
import { Journal, type JournalOptions } from '../../journal/journal';
import type { Subject } from '../../journal/subject';
import { KEPT_AFTER_USE_MS, noteUse } from '../../journal/use';
import { hashToken, type Secrets } from '../../platform/secrets';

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

  /** The same list gets the same id, so sharing it again stores nothing more. */
  async share(list: SharedList, payer?: Payer): Promise<string> {
    const id = this.secrets.derivedToken('list', JSON.stringify(list));
    const created: ListEvent = { type: 'created', format: LIST.format, list };
    if (!(await this.#journal.create(hashToken(id), [created], undefined, payer)))
      await this.read(id);
    return id;
  }

  read(id: string): Promise<Outcome<{ list: SharedList }>> {
    return this.#journal.run(hashToken(id), {
      decide: (kept, now) => ({ ack: { ok: true, list: kept.list }, events: noteUse(kept, now) }),
    });
  }

  drain(): Promise<void> {
    return this.#journal.drain();
  }
}
