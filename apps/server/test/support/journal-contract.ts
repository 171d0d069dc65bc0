import { randomUUID } from 'node:crypto';
import { refuse } from '@letreiro/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { identify } from '../../src/journal/job';
import { Journal } from '../../src/journal/journal';
import { Loader } from '../../src/journal/loader';

/** A toy subject: a jar of coins, which is emptied when its time comes. */
export const JAR = {
  prefix: 'jar',
  format: 1,
  create: ({ emptyAt = Infinity }) => ({ coins: 0, emptyAt }),
  evolve(jar, event) {
    if (event.type === 'added') jar.coins += event.coins;
    else if (event.type === 'emptied') Object.assign(jar, { coins: 0, emptyAt: Infinity });
    else throw new Error('No such event');
  },
  settle: (jar, now) => (now >= jar.emptyAt ? [{ type: 'emptied' }] : []),
  keepMs: () => 3_600_000,
  refusals: { missing: 'not-found', damaged: 'room-damaged', tooNew: 'room-too-new' },
};
export const CREATED = { type: 'created', format: 1 };

export const add = (coins, id = randomUUID()) => ({
  identity: identify('ana', { id, coins }),
  decide: (jar) => ({
    ack: { ok: true, total: jar.coins + coins },
    events: [{ type: 'added', coins }],
  }),
});

export function startJournal(store, subject = JAR, options = {}) {
  const logger = { error: vi.fn() };
  const journal = new Journal(subject, { store, logger, now: Date.now, ...options });
  onTestFinished(() => journal.drain());
  const coins = async (id) => (await journal.read(id)).state.coins;
  return { journal, logger, coins };
}

/** What a journal promises on every store. `open` gives a store that is closed after the test. */
export function journalContract(open) {
  async function withJar(options, created = CREATED) {
    const [store, id] = [await open(), randomUUID()];
    const started = startJournal(store, JAR, options);
    expect(await started.journal.create(id, [created])).toBe(true);
    return { ...started, store, id };
  }
  const listening = (listener) => ({ onLoad: async (queue) => queue.listen(listener) });

  test('a subject is created once, changed, read and deleted', async () => {
    const { journal, id, coins } = await withJar();
    expect(await journal.create(id, [CREATED])).toBe(false);
    expect(await journal.run(id, add(2))).toEqual({ ok: true, total: 2 });
    expect(await coins(id)).toBe(2);
    await journal.delete(id);
    expect(await journal.read(id)).toEqual(refuse('not-found'));
    expect(await journal.run(id, add(1))).toEqual(refuse('not-found'));
  });

  test('a command takes effect once, even after a restart, and its id serves no other', async () => {
    const { journal, store, id } = await withJar();
    await journal.run(id, add(2, 'first'));
    await journal.drain();
    const next = startJournal(store);
    expect(await next.journal.run(id, add(2, 'first'))).toEqual({ ok: true, total: 2 });
    expect(await next.journal.run(id, add(3, 'first'))).toEqual(refuse('id-reused'));
    expect(await next.coins(id)).toBe(2);
  });

  test('a command that changes nothing stores nothing, and is still answered as it was', async () => {
    const { journal, id } = await withJar();
    const ifEmpty = {
      identity: identify('ana', { id: 'look' }),
      decide: (jar) => ({ ack: jar.coins ? refuse('forbidden') : { ok: true }, events: [] }),
    };
    await journal.run(id, ifEmpty);
    expect((await journal.last(id)).n).toBe(0);
    await journal.run(id, add(1));
    expect(await journal.run(id, ifEmpty)).toEqual({ ok: true });
    expect(await journal.run(id, add(1, 'look'))).toEqual(refuse('id-reused'));
  });

  /** A jar of 600 coins that has left memory, and a subject that counts the events that it folds. */
  async function withCheckpoint() {
    const { journal, store, id } = await withJar();
    const jobs = Array.from({ length: 600 }, (_, index) => add(1, `coin ${index}`));
    await Promise.all(jobs.map((job) => journal.run(id, { ...job, batchKey: () => Symbol() })));
    await journal.drain();
    return { store, id, counting: { ...JAR, evolve: vi.fn(JAR.evolve) } };
  }

  test('a long log opens from its checkpoint and what came after, with every receipt', async () => {
    const { store, id, counting } = await withCheckpoint();
    const between = startJournal(store).journal;
    await between.run(id, add(5));
    await between.drain();
    const { journal, coins } = startJournal(store, counting);
    expect(await coins(id)).toBe(605);
    expect(counting.evolve).toHaveBeenCalledOnce();
    for (const coin of [0, 300, 599])
      expect((await journal.run(id, add(1, `coin ${coin}`))).ok).toBe(true);
    expect(await journal.run(id, add(2, 'coin 7'))).toEqual(refuse('id-reused'));
    expect(await coins(id)).toBe(605);
  });

  test('a checkpoint of other code, a damaged one and one of another history are not used', async () => {
    const { store, id, counting } = await withCheckpoint();
    const log = store.log('jar');
    const sound = await log.checkpoint(id);
    async function load(code) {
      counting.evolve.mockClear();
      const { state, head } = await new Loader(counting, log, code).load(id);
      return { coins: state.coins, folded: counting.evolve.mock.calls.length, head };
    }
    const { head, ...fromCheckpoint } = await load();
    expect(fromCheckpoint).toEqual({ coins: 600, folded: 0 });
    expect(await load('other code')).toEqual({ coins: 600, folded: 600, head });

    await log.saveCheckpoint(id, head, Buffer.from(sound.with(-9, sound.at(-9) ^ 1)));
    expect(await load()).toEqual({ coins: 600, folded: 600, head });

    const { journal } = startJournal(store);
    const doubled = (event) => (event.coins ? { ...event, coins: 2 } : event);
    await journal.rewrite(id, (all) => all.map((e) => ({ ...e, events: e.events.map(doubled) })));
    await log.saveCheckpoint(id, (await load()).head, sound);
    expect(await load()).toMatchObject({ coins: 1200, folded: 600 });
  });

  test('what is due is settled before a command', async () => {
    let now = 0;
    const { journal, id } = await withJar({ now: () => now }, { ...CREATED, emptyAt: 10 });
    await journal.run(id, add(2));
    now = 10;
    expect(await journal.run(id, add(1))).toEqual({ ok: true, total: 1 });
  });

  test.each(['onEvent', 'beforeAcks', 'afterAcks', 'onIdle'])(
    'a listener whose %s throws costs no answer, and nothing is folded twice',
    async (name) => {
      const onReset = vi.fn();
      const fail = () => {
        throw new Error('A bug');
      };
      const { journal, id, coins, logger } = await withJar(listening({ [name]: fail, onReset }));
      const events = [1, 2].map((coins) => ({ type: 'added', coins }));
      expect(await journal.run(id, { decide: () => ({ ack: { ok: true }, events }) })).toEqual({
        ok: true,
      });
      expect(await coins(id)).toBe(3);
      expect(await journal.run(id, add(4))).toEqual({ ok: true, total: 7 });
      expect(logger.error).toHaveBeenCalledOnce();
      // One that has missed an event is told to start afresh.
      expect(onReset).toHaveBeenCalledTimes(name === 'onEvent' ? 2 : 0);
    },
  );

  test.each([
    ['waiting behind it', undefined],
    ['in its batch', () => Symbol()],
  ])('a decide that throws refuses its own command, and none %s', async (_, batchKey) => {
    const { journal, id, coins, logger } = await withJar();
    const jobs = [add(1), add(2), { decide: (jar) => jar.no.such }, add(4)];
    const acks = await Promise.all(jobs.map((job) => journal.run(id, { ...job, batchKey })));
    expect(acks.map(({ error }) => error?.code ?? 'ok')).toEqual([
      'ok',
      'ok',
      'server-fault',
      'ok',
    ]);
    expect(await coins(id)).toBe(7);
    expect(logger.error).toHaveBeenCalledOnce();
  });

  test('an old log is upgraded as it is read, and refused by older servers once it is written to', async () => {
    const { journal, store, id } = await withJar();
    await journal.run(id, add(2));
    await journal.drain();
    const upgrade = (event) => [
      event.type === 'added' ? { ...event, coins: event.coins * 100 } : event,
    ];
    const inCents = { ...JAR, format: 2, upgrade };
    const newer = startJournal(store, inCents);
    expect(await newer.coins(id)).toBe(200);
    expect(await startJournal(store).coins(id)).toBe(2);

    expect(await newer.journal.run(id, add(5))).toEqual({ ok: true, total: 205 });
    expect(await startJournal(store, inCents).coins(id)).toBe(205);
    expect(await startJournal(store).journal.read(id)).toEqual(refuse('room-too-new'));
  });
}
