import { columnsOf, seasonOf, seatByKey } from '@letreiro/core/club';
import { expect } from 'vitest';
import { EMPTY } from '../../src/store/log';

const ERASED = 'Player 0';

/** A club of friends, with a room in which each member has a seat. */
export async function clubMatch(node, settings, names) {
  const { id, members } = await node.clubs.create({
    kind: 'friends',
    name: 'Club',
    members: names,
  });
  const { club } = await node.clubs.read(id);
  const { code } = await node.clubRooms.create({ id, club }, settings);
  const seat = (room, index, context) =>
    seatByKey(room, club, { code, id: members[index].id, tokenHash: String(index) }, context);
  return { code, seat, club: { id, erased: members[names.indexOf(ERASED)].id } };
}

/** What a club's page, or its owner erasing a member, sets off. Any of it may fail half way. */
export async function useClub(node, { id, erased }, { random }) {
  const read = await node.clubs.read(id);
  if (!read.ok) return;
  const work =
    random() < 0.2
      ? node.eraser.erase(id, erased)
      : node.collector.collect({ id, club: read.club });
  await work.catch(() => undefined);
}

/** Through a node that has seen nothing: the match is in the season once, and the erased name nowhere. */
export async function expectSeason(node, store, { id, erased }, code, room) {
  const read = async () => ({ id, club: (await node.clubs.read(id)).club });
  expect(await node.collector.collect(await read())).toMatchObject({ ok: true });
  expect(await node.eraser.erase(id, erased)).toMatchObject({ ok: true });
  const { club } = await read();
  const { matches, members } = seasonOf(club, columnsOf(club, 1));
  expect(matches).toMatchObject([{ id: `${code}:1`, finished: true }]);
  const played = [...room.seats.values()].slice(1).map(({ profile }) => {
    const { plays, score } = room.match.cards.get(profile.id);
    return {
      name: profile.name,
      played: 1,
      words: plays.length,
      solved: score.solved,
      points: score.points,
    };
  });
  expect(members).toMatchObject(played);
  const logs = [await store.log('club').read(id, EMPTY), await store.log('room').read(code, EMPTY)];
  expect(JSON.stringify(logs)).not.toContain(ERASED);
}
