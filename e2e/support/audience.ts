import { takeSeat } from '@letreiro/client';
import { onTestFinished } from 'vitest';
import { ok, openRoom, reach } from '../../apps/server/test/support/room';
import { expect, openDevice } from './browser';
import { browser, serve } from './site';

const NAMES = ['Ana', 'Bia', 'Caio', 'Maria Eduarda Silva', 'Davi', 'Heloísa', 'João Pedro', 'Lu'];

/** A classroom of `size` pupils, of whom the first `connected` can guess. */
export async function openClass(settings, size, connected = size) {
  const server = await serve();
  const room = await openRoom(server, { kind: 'classroom', ...settings });
  const pupils = [];
  for (let index = 0; index < size; index++) {
    const name = NAMES[index % NAMES.length] + (index < NAMES.length ? '' : ` ${index}`);
    if (index < connected) pupils.push(await room.seat(name));
    else ok(await takeSeat(server.url, room.code, { name }));
  }
  const opened = () => Promise.all([room.host, ...pupils].map((each) => reach(each, 'playing')));
  return {
    ...room,
    server,
    pupils,
    opened,
    async start(command = 'start') {
      await room.command(command);
      await opened();
    },
    /** A page of this server on a device of its own. An error in its script fails the test. */
    async visit(path, options = {}) {
      const page = await openDevice(browser, options);
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      onTestFinished(async () => {
        await page.context().close();
        expect(errors).toEqual([]);
      });
      await page.goto(server.url + path);
      return page;
    },
  };
}

/** Makes a pupil's guesses in order, each on the word that the one before has left them with. */
export async function guess(pupil, ...words) {
  for (const word of words) {
    const { round, rows } = pupil.state.view.me.play;
    ok(await pupil.guess(word));
    await pupil.until(({ me }) => me.play.round !== round || me.play.rows.length > rows.length);
  }
}

/** The boards on a page, or one pupil's. */
export const boardsOf = (page, pupil = undefined) =>
  page.locator(pupil ? `[data-player="${pupil.playerId}"]` : '[data-player]');

/** All that a page says in text, in attributes and letter by letter on tiles, in lower case. */
export const everythingOn = (page) =>
  page.evaluate(() => {
    const tiles = [...document.querySelectorAll('[data-letter]')];
    const letters = tiles.map((tile) => tile.getAttribute('data-letter')).join('');
    return `${document.title} ${document.querySelector('main').outerHTML} ${letters}`.toLowerCase();
  });
