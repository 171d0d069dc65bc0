import * as api from '@letreiro/client';
import { expect, test } from 'vitest';
import { clubRoom, DAY_MS, doHomework, openClub, refusal, slipsOf, tableAt } from './club';
import { ok } from './room';

const byName = ({ standings }) => Object.fromEntries(standings.map((line) => [line.name, line]));

/** A match of one word, which the first of `keys` wins. */
async function match(club, keys) {
  const table = await clubRoom(club, ['gato']);
  for (const key of keys) await table.enter(key);
  await table.command('start');
  await table.round(
    1,
    keys.map((_, index) => (index === 0 ? 'gato' : null)),
  );
}

/** What a club of friends promises on every store. `start` gives two servers of one store, or one twice. */
export function friendsContract(start) {
  test('a room becomes one club, however many ask, with the match at hand as its first', async () => {
    const { one: server, two } = await start();
    const { url } = server;
    const settings = { words: [{ word: 'gato' }], anyGuess: true, countdownSeconds: 0 };
    const table = tableAt(two, ok(await api.createRoom(url, settings)));
    const seats = [];
    for (const name of ['Ana', 'Bia', 'Caio'])
      seats.push(await table.sit(api.takeSeat(url, table.code, { name })));
    await table.command('start');
    await table.round(1, [null, 'gato', null]);
    await table.command('start');
    await table.round(2, ['gato', null, null]);

    const keep = async ({ token }, at = 0) =>
      ok(await api.keepPlaying([url, two.url][at], table.code, token, 'Sexta'));
    const [ana, bia] = await Promise.all(seats.slice(0, 2).map(keep));
    expect([bia.id, bia.clubName, bia.name]).toEqual([ana.id, 'Sexta', 'Bia']);
    expect([ana, bia].filter(({ ownerToken }) => ownerToken)).toHaveLength(1);
    expect(await keep(seats[0])).toEqual(ana);
    expect((await seats[2].look()).room.club).toBe('friends');

    // Caio had closed his tab, and comes back by the link.
    expect(await refusal(api.joinClub(url, ana.id, 'ANA'))).toBe('name-taken');
    const caio = ok(await api.joinClub(url, ana.id, 'Caio'));
    const view = ok(await api.readFriends({ url, id: ana.id, token: caio.memberKey }));
    expect(view).toMatchObject({ me: caio.memberId, game: { code: table.code, players: 3 } });
    expect(view.standings).toMatchObject([
      { name: 'Ana', rank: 1, wins: 1, played: 1 },
      { name: 'Bia', rank: 2, wins: 0, played: 1 },
      { name: 'Caio', rank: 2, wins: 0, played: 1 },
    ]);
    expect(ok(await api.takeMemberSeat(url, table.code, caio.memberKey)).playerId).toBe(
      seats[2].playerId,
    );
  });

  test('a season has wins, streaks and head-to-head records, and its champion is kept', async () => {
    const { one: server, two } = await start();
    const owner = await openClub(server, [], { kind: 'friends' });
    const join = async (name, key) => ok(await api.joinClub(server.url, owner.id, name, key));
    const [ana, bia] = [await join('Ana', 'k'.repeat(22)), await join('Bia')];
    expect(await join('Ana', 'k'.repeat(22))).toEqual(ana);
    const club = { ...owner, token: bia.memberKey };
    const [a, b] = [ana.memberKey, bia.memberKey];
    for (const keys of [[a, b], [a, b], [b, a], [b]]) await match({ ...club, url: two.url }, keys);

    expect(byName(ok(await api.readFriends(club)))).toMatchObject({
      Ana: {
        rank: 1,
        wins: 2,
        streak: 0,
        bestStreak: 2,
        headToHead: { [bia.memberId]: { won: 2, lost: 1 } },
      },
      // Playing alone wins nothing.
      Bia: { rank: 2, wins: 1, played: 4, streak: 1 },
    });
    for (let tabs = 0; tabs < 2; tabs++)
      ok(await api.changeClub(owner, { type: 'new-season', after: 1 }));
    await match({ ...club, url: two.url }, [b, a]);
    const view = ok(await api.readFriends(club));
    expect(view.seasons).toMatchObject([
      { champions: [{ name: 'Ana', wins: 2 }] },
      { endedAt: null },
    ]);
    expect(byName(view)).toMatchObject({ Ana: { wins: 0 }, Bia: { wins: 1 } });
  });

  test('a game is on from its creation, until it has been left alone', async () => {
    const { one: server, two } = await start();
    const club = await openClub(server, [], { kind: 'friends' });
    const game = async () => ok(await api.previewClub(server.url, club.id)).game;
    expect(await game()).toBeNull();
    const { code } = ok(await api.createClubRoom({ ...club, url: two.url }));
    expect(await game()).toEqual({ code, kind: 'friends', phase: 'lobby', players: 0 });
    ok(await api.createClubRoom(club));
    expect((await game()).code).toBe(code);
    server.skip(11 * 60_000);
    expect(await game()).toBeNull();
  });

  test('a challenge tells the club no word until it closes, and then counts', async () => {
    const { one: server, two } = await start();
    const club = await openClub(server, ['Ana', 'Bia'], { kind: 'friends' });
    const slips = await slipsOf(club);
    const closesAt = server.now() + DAY_MS;
    const challenge = await clubRoom({ ...club, url: two.url }, ['gato', 'rato'], {
      kind: 'challenge',
      closesAt,
    });
    await doHomework(await challenge.enter(slips.Ana.memberKey), ['gato', 'rato']);
    expect(JSON.stringify(ok(await api.downloadClub(club)))).not.toMatch(/gato|rato/);
    expect(ok(await api.readFriends(club))).toMatchObject({
      game: null,
      challenges: [{ closesAt }],
    });
    await doHomework(await challenge.enter(slips.Bia.memberKey), ['gato']);
    server.skip(2 * DAY_MS);
    const view = ok(await api.readFriends(club));
    expect([view.challenges, byName(view).Ana.wins]).toEqual([[], 1]);
  });

  test("the daily word's table shows marks to those who have played it, and letters to nobody", async () => {
    const { one: server, two } = await start();
    const club = await openClub(server, ['Ana', 'Bia'], { kind: 'friends' });
    const slips = await slipsOf(club);
    const as = (name) => ({ ...club, token: slips[name].memberKey });
    async function play(name, guess) {
      const daily = tableAt(two, ok(await api.createRoom(server.url, { kind: 'daily' })));
      const { token } = await daily.sit(api.takeSeat(server.url, daily.code, { name }));
      const share = () => api.shareDaily(as(name), { code: daily.code, token });
      expect(await refusal(share())).toBe('wrong-phase');
      if (guess) await daily.round(1, [guess]);
      await daily.round(1, [null]);
      ok(await share());
    }
    const entries = async (name) => ok(await api.readFriends(as(name))).daily[0].entries;

    await play('Ana', 'fugiu');
    await play('Ana');
    expect(await entries('Bia')).toEqual([{ memberId: club.ids.Ana, result: null }]);
    await play('Bia');
    expect(await entries('Bia')).toContainEqual({
      memberId: club.ids.Ana,
      result: { solved: false, guesses: 1, rows: [[expect.stringMatching(/^[cpa]{5}$/)]] },
    });
    server.skip(8 * DAY_MS);
    expect(ok(await api.readFriends(club)).daily).toEqual([]);
  });
}
