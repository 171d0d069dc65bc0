import { request } from '@letreiro/client';
import { expect, test } from 'vitest';
import { openRoom } from './support/room';
import { startTestServer } from './support/server';

test('a pack is listed with what it is found by, and a room keeps only its clues’ language', async () => {
  const server = await startTestServer();
  const { packs } = await request(server.url, 'packs');
  const { subject, ages, purpose, clueLanguage, ...info } = packs.find(
    ({ id }) => id === 'en-br-animais',
  );
  expect([subject, ages, purpose, clueLanguage]).toEqual([
    'english',
    [6, 10],
    'first-words',
    'pt-BR',
  ]);
  expect(Object.keys(info)).toEqual(['id', 'language', 'title', 'story', 'wordCount']);
  const room = await openRoom(server, { pack: info.id });
  expect((await request(server.url, `rooms/${room.code}`)).settings.pack).toEqual({
    ...info,
    clueLanguage,
  });
});

test('the copy of a pack is a list that a room takes, and no link leads to it', async () => {
  const server = await startTestServer();
  const { words } = await request(server.url, 'packs/pt-bichos/copy', { body: {} });
  expect(words[0]).toEqual({ word: 'gato', clue: 'Faz miau', picture: '🐱' });
  const room = await openRoom(server, { kind: 'classroom', words });
  expect((await request(server.url, `rooms/${room.code}`)).settings.wordCount).toBe(20);

  const refused = { error: { code: 'not-found' } };
  expect(await request(server.url, 'packs/pt-bichos/copy')).toMatchObject(refused);
  expect(await request(server.url, 'packs/none/copy', { body: {} })).toMatchObject(refused);
});
