import {
  createDesk,
  deleteDesk,
  nextDeskKey,
  readSharedList,
  replaceDeskKey,
  shareList,
  syncDesk,
  withdrawSharedList,
} from '@letreiro/client';
import { expect, test } from 'vitest';
import { resultOf, times } from './wire';

const item = (name, value) => ({ name, value });

/** What desks do on every store. `start` gives two addresses, which may be of one server. */
export function deskContract(start) {
  async function setUp() {
    const [a, b] = await start();
    const { key } = await createDesk(a);
    return { a, b, key, since: (await syncDesk(b, key)).version };
  }

  test('a device that is behind stores nothing, and gets what it missed, deletions too', async () => {
    const { a, b, key, since } = await setUp();
    const first = await syncDesk(a, key, { since, items: [item('x', '1'), item('y', '2')] });
    await syncDesk(b, key, { since: first.version, items: [item('x', null), item('z', '3')] });
    expect(await syncDesk(a, key, { since: first.version, items: [item('y', '9')] })).toMatchObject(
      { result: 'behind', items: [item('x', null), item('z', '3')] },
    );
    expect(await syncDesk(a, key, { since: 'of another history' })).toMatchObject({
      result: 'whole',
      items: [item('y', '2'), item('z', '3')],
    });
  });

  test('of ten devices that write at once, one is stored and nine are told of it', async () => {
    const { a, b, key, since } = await setUp();
    const replies = await times(10, (at) =>
      syncDesk([a, b][at % 2], key, { since, items: [item('x', String(at))] }),
    );
    const winner = replies.findIndex(({ result }) => result === 'stored');
    const told = { result: 'behind', items: [item('x', String(winner))] };
    expect(replies.filter((_, at) => at !== winner)).toMatchObject(Array(9).fill(told));
  });

  test('a desk takes far more changes than it could hold, and an old device still catches up', async () => {
    const { a, b, key, since } = await setUp();
    const old = await syncDesk(a, key, { since, items: [item('gone', '1'), item('kept', '2')] });
    let { version } = await syncDesk(b, key, { since: old.version, items: [item('gone', null)] });
    const big = (round) => [...'abcd'].map((name) => item(name, `${round}`.padEnd(240_000)));
    for (let round = 0; round < 36; round++) {
      const [stored, read] = await Promise.all([
        syncDesk([a, b][round % 2], key, { since: version, items: big(round) }),
        syncDesk([b, a][round % 2], key, { since: version }),
      ]);
      expect([stored.result, resultOf(read)]).toEqual(['stored', 'ok']);
      version = stored.version;
    }
    expect(await syncDesk(a, key, { since: old.version })).toEqual({
      ok: true,
      version,
      result: 'behind',
      items: [item('gone', null), ...big(35)],
    });
  });

  test('a replaced key is shut out at once, and the new one finds everything', async () => {
    const { a, b, key, since } = await setUp();
    const { version } = await syncDesk(b, key, { since, items: [item('x', '1')] });
    const next = nextDeskKey(key);
    expect(await replaceDeskKey(a, key, next)).toEqual({ ok: true });
    expect(resultOf(await syncDesk(b, key, { since: version }))).toBe('forbidden');
    expect(resultOf(await replaceDeskKey(b, key, nextDeskKey(key)))).toBe('forbidden');
    expect(resultOf(await deleteDesk(b, key))).toBe('forbidden');
    expect(await replaceDeskKey(b, key, next), 'sent again').toEqual({ ok: true });
    expect((await syncDesk(b, next)).items).toEqual([item('x', '1')]);
    await deleteDesk(a, next);
    expect(resultOf(await syncDesk(b, next))).toBe('forbidden');
  });

  test('a shared list stays as it was shared', async () => {
    const [a, b] = await start();
    const list = { name: 'Frutas', entries: [{ word: 'maçã', clue: 'É vermelha' }] };
    const { id } = await shareList(a, list);
    expect(await readSharedList(b, id)).toEqual({ ok: true, ...list });
    expect(resultOf(await readSharedList(b, 'unknown'))).toBe('not-found');
  });

  test('only whoever shared a list withdraws it, and sharing it again revives no link', async () => {
    const [a, b] = await start();
    const list = { name: 'Prova', entries: [{ word: 'pera' }] };
    const { id, ownerToken } = await shareList(a, list);
    const colleagues = await shareList(a, list);
    expect(resultOf(await withdrawSharedList(b, id, colleagues.ownerToken))).toBe('forbidden');
    expect(resultOf(await readSharedList(a, id))).toBe('ok');
    const twice = await times(2, () => withdrawSharedList(b, id, ownerToken));
    expect(twice.map(resultOf)).toEqual(['ok', 'ok']);
    await shareList(b, list);
    await expect.poll(async () => resultOf(await readSharedList(a, id))).toBe('not-found');
    expect(resultOf(await readSharedList(a, colleagues.id))).toBe('ok');
  });
}
