import { expect, test } from 'vitest';
import { CLUB_LIMITS } from '../club-limits';
import { DEFAULT_SETTINGS } from '../settings';
import { decideChange, decideErasure, decideListing, evolveClub, founded, listed } from '.';
import { newClub } from '.';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function classWith(events) {
  const club = newClub(founded({ kind: 'class', name: '7B', ownerTokenHash: '', startedAt: 0 }));
  const ana = { type: 'members-added', members: [{ id: 'ana', name: 'Ana' }] };
  for (const event of [ana, ...events]) evolveClub(club, event, 0);
  return club;
}

const result = (match, words = 1) => ({
  type: 'result-recorded',
  heading: { code: 'BBBBBB', match },
  seats: { 1: { members: ['ana'], words: new Array(words).fill(['gato', 1]) } },
});
const newRoom = (club) => decideListing(club, 'CCCCCC', DEFAULT_SETTINGS).ack;
const newSeason = (club) =>
  decideChange(club, { type: 'new-season', after: club.seasonStarts.length }, 0).ack;

test.each([
  ['matches', newRoom, (count) => times(count, result)],
  ['wordsDealt', newRoom, (count) => [result(1, count)]],
  ['rooms', newRoom, (count) => times(count, (code) => listed(String(code), DEFAULT_SETTINGS))],
  ['seasons', newSeason, (count) => times(count - 1, () => ({ type: 'season-started' }))],
])('a club takes no more at its limit of %s, and does just under it', (limit, ask, holding) => {
  expect(ask(classWith(holding(CLUB_LIMITS[limit] - 1))).ok).toBe(true);
  expect(ask(classWith(holding(CLUB_LIMITS[limit]))).error.code).toBe('club-full');
});

test('a club whose log is full takes no change, but still erases', () => {
  const club = classWith(times(CLUB_LIMITS.events, () => ({ type: 'used' })));
  expect(decideChange(club, { type: 'rename-club', name: '8B' }, 0).ack.error.code).toBe(
    'club-full',
  );
  expect(decideErasure(club, 'ana').events).toEqual([{ type: 'members-erased', members: ['ana'] }]);
});

test('the oldest list makes way', () => {
  const lists = times(CLUB_LIMITS.lists + 1, (name) => ({ name }));
  expect(classWith(lists.map((list) => ({ type: 'list-kept', list }))).lists).toEqual(
    lists.slice(1),
  );
});
