import * as api from '@letreiro/client';
import { expect, test } from 'vitest';
import { clubRoom, DAY_MS, doHomework, lesson, openClub } from './club';
import { refusal, slipsOf, tableAt, totals } from './club';
import { ok } from './room';
import { dial } from './wire';

export const PUPILS = ['Ana Souza Lima', 'Bruno Pinto', 'Clotilde Xavier'];
export const WORDS = ['gato', 'rato', 'pato'];

/** What a class promises on every store. `start` gives two servers of one store, or one twice. */
export function classContract(start) {
  /** The teacher is on one server, and `via` is the same class on the other, where pupils play. */
  async function withClass(pupils = PUPILS) {
    const { one, two, stored } = await start();
    const club = await openClub(one, pupils);
    return { one, two, stored, club, via: { ...club, url: two.url }, ids: club.ids };
  }
  const change = async (club, asked) => ok(await api.changeClub(club, asked));

  test('a grade counts the words that a pupil was dealt, and an absence is a blank', async () => {
    const { club, via, ids } = await withClass([...PUPILS, 'Duda Reis']);
    const first = await lesson(via, WORDS, { Ana: WORDS, Bruno: ['gato'], Clotilde: [] });
    await lesson(via, ['rato', 'sapo'], { Ana: ['rato'], Clotilde: ['rato', 'sapo'] });
    ok(await api.deleteRoom(via.url, first.code, first.hostToken));

    const { season, hardWords, rooms } = ok(await api.readClass(club));
    const points = expect.any(Number);
    expect(season.members).toEqual([
      { id: ids.Ana, name: PUPILS[0], played: 2, words: 5, solved: 4, points, wins: 1, grade: 8 },
      {
        id: ids.Bruno,
        name: PUPILS[1],
        played: 1,
        words: 3,
        solved: 1,
        points,
        wins: 0,
        grade: 3.3,
      },
      {
        id: ids.Clotilde,
        name: PUPILS[2],
        played: 2,
        words: 5,
        solved: 2,
        points,
        wins: 1,
        grade: 4,
      },
      {
        id: ids.Duda,
        name: 'Duda Reis',
        played: 0,
        words: 0,
        solved: 0,
        points: 0,
        wins: 0,
        grade: null,
      },
    ]);
    expect(season.matches[0]).toMatchObject({ id: `${first.code}:1`, finished: true });
    expect(Object.keys(season.matches[1].results)).toEqual([ids.Ana, ids.Clotilde]);
    // Clotilde has since learnt "rato".
    expect(Object.fromEntries(hardWords.map(({ word, missedBy }) => [word, missedBy]))).toEqual({
      pato: 2,
      sapo: 1,
      gato: 1,
      rato: 1,
    });
    expect(rooms).toHaveLength(1);
    expect((await dial(club, rooms[0])).snapshot).toBeDefined();

    const matchId = season.matches[0].id;
    await change(club, { type: 'strike', matchId, memberId: ids.Clotilde, struck: true });
    expect(await totals(via)).toEqual({ Ana: 8, Bruno: 3.3, Clotilde: 10, Duda: null });
    await change(club, { type: 'leave-out', matchId, leftOut: true });
    expect(await totals(via)).toEqual({ Ana: 5, Bruno: null, Clotilde: 10, Duda: null });
    await change(club, { type: 'leave-out', matchId, leftOut: false });
    await change(club, { type: 'strike', matchId, memberId: ids.Clotilde, struck: false });
    expect(await totals(via)).toEqual({ Ana: 8, Bruno: 3.3, Clotilde: 4, Duda: null });
  });

  test('a name is tapped once, and the teacher puts a seat right even after the room is gone', async () => {
    const { club, via, ids } = await withClass();
    const table = await clubRoom(club, ['gato'], { vetNames: true });
    const { code } = table;
    const tries = await Promise.all(
      [club, via].map(({ url }) => api.takeSeat(url, code, { memberId: ids.Ana })),
    );
    expect(tries.map(({ error }) => error?.code).sort()).toEqual(['name-taken', undefined]);
    const wrong = await table.sit(tries.find((outcome) => outcome.ok));
    const guest = await table.sit(api.takeSeat(via.url, code, { name: 'Ana' }));
    const assign = ({ playerId }, ...memberIds) =>
      change(club, { type: 'assign-seat', code, playerId, memberIds });

    await assign(wrong, ids.Bruno, ids.Clotilde);
    expect(ok(await api.readRoster(via.url, code)).members).toEqual([
      { id: ids.Ana, name: 'Ana', taken: false },
      { id: ids.Bruno, name: 'Bruno', taken: true },
      { id: ids.Clotilde, name: 'Clotilde', taken: true },
    ]);
    const seen = JSON.stringify((await dial(via, { code })).snapshot);
    expect(seen).toContain('"partners":["Clotilde"]');
    expect(seen).not.toMatch(new RegExp([club.id, ...Object.values(ids), 'Xavier'].join('|')));

    await table.command('start');
    await table.round(1, [null, 'gato']);
    expect(await totals(club)).toEqual({ Ana: null, Bruno: 0, Clotilde: 0 });
    await assign(guest, ids.Ana);
    expect(await totals(club)).toEqual({ Ana: 10, Bruno: 0, Clotilde: 0 });

    await table.command('lock', { locked: true });
    expect(await refusal(api.readRoster(via.url, code))).toBe('room-locked');
    ok(await api.deleteRoom(via.url, code, table.hostToken));
    await assign(guest, ids.Ana, ids.Clotilde);
    expect(await totals(via)).toEqual({ Ana: 10, Bruno: 0, Clotilde: 10 });
  });

  test('homework takes a code, gives one seat on any device, and counts when it closes', async () => {
    const { one, club, via, ids } = await withClass();
    const closesAt = one.now() + 3 * DAY_MS;
    const homework = await clubRoom(via, WORDS, { kind: 'homework', closesAt });
    const { code } = homework;
    const slips = await slipsOf(club);
    expect(await refusal(api.readRoster(via.url, code))).toBe('not-found');
    for (const request of [{ name: 'Ana' }, { memberId: ids.Ana }])
      expect(await refusal(api.takeSeat(via.url, code, request))).toBe('forbidden');
    expect(await refusal(api.enterCode(via.url, club.id, 'CCCC-CCCC'))).toBe('wrong-member-code');

    const typed = slips.Ana.code.toLowerCase().replace('-', ' ');
    const { memberKey, name } = ok(await api.enterCode(via.url, club.id, typed));
    expect(name).toBe('Ana');
    const ana = await homework.enter(memberKey);
    await doHomework(ana, ['gato', null, 'pato']);
    expect(ok(await api.takeMemberSeat(club.url, code, memberKey)).token).toBe(ana.token);
    const bruno = await homework.enter(slips.Bruno.memberKey);
    await doHomework(bruno, ['gato']);
    const { members } = ok(await api.readClass(club)).homework[0];
    expect(members.map(({ status }) => status)).toEqual(['done', 'started', 'not-started']);

    const record = () => api.readOwnRecord({ ...via, token: memberKey });
    const own = ok(await record());
    expect(own).toMatchObject({
      member: { name: 'Ana', grade: 6.7 },
      homework: [{ code, status: 'done' }],
    });
    expect(JSON.stringify(own)).not.toMatch(new RegExp(`rato|Bruno|${ids.Bruno}`));

    await change(club, { type: 'reissue-code', memberId: ids.Bruno });
    expect(await refusal(api.enterCode(via.url, club.id, slips.Bruno.code))).toBe(
      'wrong-member-code',
    );
    expect((await dial(via, { code, token: bruno.token })).error.code).toBe('forbidden');
    const again = await homework.enter((await slipsOf(club)).Bruno.memberKey);
    expect(again.playerId).toBe(bruno.playerId);

    for (const { socket } of [ana, bruno, again]) socket.close();
    one.skip(4 * DAY_MS);
    expect(await totals(club)).toEqual({ Ana: 6.7, Bruno: 3.3, Clotilde: null });
    expect(ok(await record()).missedWords).toEqual([{ word: 'rato', clue: 'dica de 4' }]);
  });

  test('stopping earns no 10 in homework whose room is deleted while it is open', async () => {
    const { one, club, via } = await withClass();
    const closesAt = one.now() + DAY_MS;
    const homework = await clubRoom(via, WORDS, { kind: 'homework', closesAt });
    await doHomework(await homework.enter((await slipsOf(club)).Ana.memberKey), ['gato']);
    ok(await api.deleteRoom(club.url, homework.code, homework.hostToken));
    expect(await totals(club)).toEqual({ Ana: 3.3, Bruno: null, Clotilde: null });
  });

  test('stopping earns no 10 in homework that is closed early', async () => {
    const { one, club, via } = await withClass();
    const homework = await clubRoom(via, WORDS, {
      kind: 'homework',
      closesAt: one.now() + DAY_MS,
    });
    const slips = await slipsOf(club);
    await doHomework(await homework.enter(slips.Ana.memberKey), ['gato']);
    const bruno = await homework.enter(slips.Bruno.memberKey);
    await doHomework(bruno, ['gato']);
    ok(await bruno.send({ type: 'next-word', round: 2 }));
    await homework.command('finish', { round: 1 });
    expect(await totals(club)).toEqual({ Ana: 3.3, Bruno: 3.3, Clotilde: null });
  });

  test("a lesson sent home is for its absentees alone, and stands in the lesson's column", async () => {
    const { one, club, via, ids } = await withClass();
    const makeUpFor = `${(await lesson(via, WORDS, { Ana: WORDS })).code}:1`;
    const made = await api.createClubRoom(club, { makeUpFor, closesAt: one.now() + DAY_MS });
    const homework = tableAt(via, ok(made));
    const slips = await slipsOf(club);
    expect(await refusal(api.takeMemberSeat(via.url, homework.code, slips.Ana.memberKey))).toBe(
      'not-invited',
    );
    await doHomework(await homework.enter(slips.Bruno.memberKey), ['gato', 'rato', null]);
    await homework.command('finish', { round: 1 });

    const view = ok(await api.readClass(club));
    expect(view.season.matches).toMatchObject([
      { id: makeUpFor, results: { [ids.Bruno]: { madeUp: true, solved: 2, won: false } } },
    ]);
    expect(view.homework).toMatchObject([
      {
        makeUpFor,
        closed: true,
        members: [{ id: ids.Bruno, status: 'done' }, { id: ids.Clotilde }],
      },
    ]);
    expect(await totals(club, 'wins')).toEqual({ Ana: 1, Bruno: 0, Clotilde: 0 });
  });

  test("an erased pupil's name is gone from the class, its rooms, its replays and its final", async () => {
    const { club, via, ids, stored } = await withClass();
    const table = await clubRoom(via, ['gato']);
    const ana = await table.tap(ids.Ana, { partnerIds: [ids.Clotilde] });
    await table.command('start');
    await table.round(1, ['gato']);
    await change(club, { type: 'rename-member', memberId: ids.Clotilde, name: 'Clotilde Yolanda' });
    const rival = await openClub(club, ['Duda']);
    await lesson(rival, ['gato'], { Duda: [] });
    const classes = [club, rival].map(({ id, token }) => ({ id, ownerToken: token }));
    const final = ok(await api.createFinal(club.url, { name: 'Final', best: 2, classes }));
    const finalist = final.members.find(({ name }) => name.startsWith('Clotilde'));
    ok(await api.takeSeat(via.url, final.room.code, { memberId: finalist.id }));
    const replayId = JSON.stringify(await ana.look()).match(/"replayId":"([^"]+)"/)[1];
    const replay = async () =>
      JSON.stringify(ok(await api.request(via.url, `replays/${replayId}`)));
    expect(await replay()).toContain('Clotilde');
    expect(await stored()).toContain('Xavier');

    expect(await api.eraseMember(club, ids.Clotilde)).toEqual({ ok: true });
    expect(await api.eraseMember(via, ids.Clotilde)).toEqual({ ok: true });
    await expect.poll(stored).not.toMatch(/Clotilde|Xavier|Yolanda/);
    const left = [await replay(), JSON.stringify(await ana.look())].join();
    expect(left).not.toMatch(/Clotilde|Xavier|Yolanda/);
    expect(await replay()).toContain('Ana');
    expect(await totals(via)).toEqual({ Ana: 10, Bruno: null });
    ok(await api.deleteClub(club));
    expect(await refusal(api.previewRoom(via.url, table.code))).toBe('room-not-found');
    expect(await refusal(api.readSeason(via))).toBe('club-not-found');
  });
}
