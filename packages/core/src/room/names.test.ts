import { describe, expect, test } from 'vitest';
import { HOST, lexicon, SPECTATOR, Table } from '../../test/table';

function vetting(settings = {}) {
  let drawn = 0;
  const nickname = () => `Tatu ${'ABCDEF'[drawn++]}`;
  return new Table({ kind: 'classroom', vetNames: true, ...settings }, { ...lexicon, nickname });
}
const shown = (table) =>
  table.view().players.map(({ name, partners }) => [name, ...(partners ?? [])]);
const held = (table) => table.view(HOST).host.held;

describe('with vetNames', () => {
  test('a known name shows at once, and any other reaches only its seat and the host', () => {
    const table = vetting();
    const outsiders = [SPECTATOR, table.sit('Ana')].map((actor) => table.follow(actor));
    const zyx = table.sit('Zyx', { partners: ['Bia', 'Qwe'] });
    table.host('start');
    expect(table.guess(zyx, 'barro').ok).toBe(true);
    table.host('remove', { playerId: zyx.seat });
    expect(held(table)).toBeUndefined();
    table.host('restore', { playerId: zyx.seat });
    table.host('finish');

    expect(shown(table)).toEqual([['Ana'], ['Tatu A', 'Bia', 'Tatu B']]);
    expect(table.view(zyx).me).toMatchObject({ name: 'Tatu A', heldNames: ['Zyx', 'Bia', 'Qwe'] });
    expect(held(table)).toEqual([
      { playerId: zyx.seat, nickname: 'Tatu A', names: ['Zyx', 'Bia', 'Qwe'] },
    ]);
    expect(JSON.stringify(outsiders.map(({ heard }) => heard))).not.toMatch(/Zyx|Qwe/);
  });

  test('rude names are held and flagged, even known ones that are rude only together', () => {
    const table = vetting();
    table.sit('Bosta');
    table.sit('Ana', { partners: ['Lu'] });
    expect(shown(table)).toEqual([['Tatu A'], ['Tatu B', 'Tatu C']]);
    expect(held(table).map(({ rude }) => rude)).toEqual([true, true]);
  });

  test('approving all shows the names that the host saw, told apart, and no later one', () => {
    const table = vetting({ kind: 'friends' });
    const [, , fickle] = ['Zyx', 'Zyx', 'Qwe'].map((name) => table.sit(name));
    const seats = held(table);
    table.send(fickle, 'set-name', { name: 'Bosta' });
    table.sit('Late');
    expect(table.send(fickle, 'approve-names', { seats: held(table) }).error.code).toBe(
      'forbidden',
    );
    table.host('approve-names', { seats });
    table.host('approve-names', { seats });
    expect(shown(table)).toEqual([['Zyx'], ['Zyx 2'], ['Tatu D'], ['Tatu E']]);
    expect(held(table).map(({ names }) => names)).toEqual([['Bosta'], ['Late']]);
  });

  test('a declined name stops waiting, and keeps its nickname', () => {
    const table = vetting();
    const zyx = table.sit('Zyx');
    table.host('decline-names', { seats: held(table) });
    expect([shown(table), held(table)]).toEqual([[['Tatu A']], undefined]);
    expect(table.view(zyx).me.heldNames).toBeUndefined();
  });

  test('a name given by the host shows, and what it did not replace goes on waiting', () => {
    const table = vetting();
    const { seat: playerId } = table.sit('Zyx', { partners: ['Qwe'] });
    table.host('rename', { playerId, name: 'Zix' });
    expect([shown(table), held(table)[0].names]).toEqual([[['Zix', 'Tatu B']], ['Zix', 'Qwe']]);
    table.host('rename', { playerId, name: 'Zix', partners: [] });
    expect([shown(table), held(table)]).toEqual([[['Zix']], undefined]);
  });

  test('changing to a known name ends the wait', () => {
    const table = vetting({ kind: 'friends' });
    table.send(table.sit('Zyx'), 'set-name', { name: 'Bia' });
    expect([shown(table), held(table)]).toEqual([[['Bia']], undefined]);
  });

  test('a room of nicknames keeps nothing that was typed', () => {
    const table = vetting({ nicknames: true });
    table.sit('Zyx');
    expect(JSON.stringify(table.log)).not.toContain('Zyx');
  });
});

test('names that differ only by invisible characters are one name', () => {
  const table = new Table();
  for (const name of ['Lia', 'Lia\u200d', 'Lia\ufe0f', 'L\u200dia']) table.sit(name);
  const looks = shown(table).map(([name]) => name.replace(/\u200d|\ufe0f/g, ''));
  expect(looks).toEqual(['Lia', 'Lia 2', 'Lia 3', 'Lia 4']);
});

test.each([
  ['classroom', [null, 'barro', 'xerox', 'quilo']],
  ['friends', ['zzzzz', 'barro', 'xerox', 'quilo']],
])('at a reveal in a %s room, others read %j', (kind, words) => {
  const table = new Table({ kind, anyGuess: true, words: ['quilo', 'xerox'] });
  const ana = table.sit('Ana');
  table.host('start');
  table.guess(ana, 'zzzzz', 'barro', 'xerox', 'quilo');
  expect(table.player(ana).words).toEqual(words);
  expect(table.view(ana).me.history[0].rows[0].word).toBe('zzzzz');
  expect(table.view(HOST).host.teacher?.hidden).toEqual(
    kind === 'classroom' ? [{ playerId: ana.seat, words: ['zzzzz'] }] : undefined,
  );
});
