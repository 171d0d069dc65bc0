import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Gallery } from './gallery';

function seat(gallery, tag = 'all') {
  const outlet = { heard: [], gather: () => undefined, send: (text) => outlet.heard.push(text) };
  gallery.join(outlet, tag);
  return outlet;
}

test('a post is written later, to a few outlets in each turn, and reaches all in order', async () => {
  const gallery = new Gallery();
  const outlets = Array.from({ length: 100 }, () => seat(gallery));
  const reached = () => outlets.filter(({ heard }) => heard.length > 0).length;
  gallery.post('first');
  expect(reached()).toBe(0);
  await nextTurn();
  expect(reached()).toBe(4);
  gallery.post('second');
  await expect.poll(() => outlets.at(-1).heard).toEqual(['first', 'second']);
  expect(new Set(outlets.map(({ heard }) => heard.join()))).toEqual(new Set(['first,second']));
});

test('an outlet gets what is posted for its tag or for all, while it is there', async () => {
  const gallery = new Gallery();
  const [gone, wide] = [seat(gallery), seat(gallery, 'wide')];
  gallery.post('early');
  const late = seat(gallery);
  gallery.post('tagged', 'wide');
  gallery.post('last');
  gallery.leave(gone);
  await expect.poll(() => late.heard).toEqual(['last']);
  expect([gone.heard, wide.heard]).toEqual([[], ['early', 'tagged', 'last']]);
});
