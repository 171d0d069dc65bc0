import { hkdfSync, randomBytes } from 'node:crypto';
import {
  deskIdOf,
  drawDeskKey,
  refuse,
  type DeskSync,
  type DeskSynced,
  type Outcome,
} from '@letreiro/core';
import type { Decision, Payer } from '../journal/job';
import { Journal, type JournalOptions } from '../journal/journal';
import { hashToken, type Secrets } from '../platform/secrets';
import { compacted, isWasteful } from './compaction';
import { DESK, DESK_FORMAT, type Desk, type DeskEvent } from './desk';
import { decideSync } from './sync';

const opens = (key: string, desk: Desk): boolean => desk.keyHashes.has(hashToken(key));

/** The desks of one store. Each is reached by its key alone, and only the key's hash is stored. */
export class Desks {
  readonly #journal: Journal<Desk, DeskEvent>;

  constructor(
    options: JournalOptions<Desk, DeskEvent>,
    private readonly secrets: Secrets,
  ) {
    this.#journal = new Journal(DESK, options);
  }

  /** The key to a new desk. */
  async create(payer?: Payer): Promise<string> {
    const key = drawDeskKey(randomBytes);
    return (await this.#start(key, payer)) ? key : this.create(payer);
  }

  async open(key: string): Promise<Outcome<{ state: Desk }>> {
    const read = await this.#journal.read(deskIdOf(key));
    return !read.ok || opens(key, read.state) ? read : refuse('forbidden');
  }

  async sync(key: string, request: DeskSync, payer?: Payer): Promise<Outcome<DeskSynced>> {
    const synced = await this.#run(key, (desk, now) => decideSync(desk, request, now), payer);
    if (synced.ok && synced.result === 'stored' && request.items?.length)
      await this.#compact(deskIdOf(key));
    return synced;
  }

  /** Shuts out every other key. */
  replaceKey(key: string, next: string, payer?: Payer): Promise<Outcome> {
    const replaced: DeskEvent = { type: 'key-replaced', keyHash: hashToken(next) };
    return this.#run(key, () => ({ ack: { ok: true }, events: [replaced] }), payer);
  }

  delete(key: string): Promise<void> {
    return this.#journal.delete(deskIdOf(key));
  }

  /**
   * A key to the one desk of whoever runs this server. It is derived from the store's secret, so it
   * needs no file, and from the desk's main key, so that replacing that one replaces both.
   */
  async ownKey(): Promise<string> {
    const bytesOf =
      (...purpose: string[]) =>
      (count: number) =>
        new Uint8Array(hkdfSync('sha256', this.secrets.derivedKey(...purpose), '', '', count));
    const id = deskIdOf(drawDeskKey(bytesOf('own-desk')));
    // Nobody is given this first key: a desk that was deleted must not open to an earlier link.
    await this.#start(drawDeskKey(randomBytes, id));
    const added = await this.#journal.run(id, {
      decide: (desk): Decision<DeskEvent, { key: string }> => {
        const [main = ''] = desk.keyHashes;
        const key = drawDeskKey(bytesOf('own-desk', main), id);
        const event: DeskEvent = { type: 'key-added', keyHash: hashToken(key) };
        return { ack: { ok: true, key }, events: opens(key, desk) ? [] : [event] };
      },
    });
    if (!added.ok) throw new Error(`The desk could not be opened (${added.error.code})`);
    return added.key;
  }

  drain(): Promise<void> {
    return this.#journal.drain();
  }

  async #compact(id: string): Promise<void> {
    const read = await this.#journal.read(id);
    // The change is stored whatever becomes of this, and the next one tries again.
    if (read.ok && isWasteful(read.state))
      await this.#journal.rewrite(id, compacted).catch(() => null);
  }

  #start(key: string, payer?: Payer): Promise<boolean> {
    const created: DeskEvent = { type: 'created', format: DESK_FORMAT, keyHash: hashToken(key) };
    return this.#journal.create(deskIdOf(key), [created], undefined, payer);
  }

  /** The key is checked in the job's own turn, as another server may just have replaced it. */
  #run<Reply extends object>(
    key: string,
    decide: (desk: Desk, now: number) => Decision<DeskEvent, Reply>,
    payer: Payer | undefined,
  ): Promise<Outcome<Reply>> {
    return this.#journal.run(deskIdOf(key), {
      decide: (desk, now) =>
        opens(key, desk) ? decide(desk, now) : { ack: refuse('forbidden'), events: [] },
      payer,
    });
  }
}
