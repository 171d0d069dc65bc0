import { expect } from 'vitest';
import { openRoom } from '../../apps/server/test/support/room';
import { startTestServer } from '../../apps/server/test/support/server';
import { fileURLToPath } from 'node:url';
import { ENTER, openWindow } from './webdriver';

const WORDS = [
  { word: 'corda', clue: 'Serve para amarrar' },
  { word: 'livro', clue: 'Tem capa e páginas' },
];

const ALL_IN_VIEW = `return [...document.querySelectorAll(SELECTOR)].every((element) => {
  const { top, left, right, bottom, height } = element.getBoundingClientRect();
  return height > 20 && top >= 0 && left >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
})`;

const soon = (read) => expect.poll(read, { interval: 200, timeout: 30_000 });
const textOn = (window) => soon(() => window.run('return document.body.textContent'));

async function expectInView(window, selector) {
  await window.find(selector);
  await soon(() => window.run(ALL_IN_VIEW.replace('SELECTOR', JSON.stringify(selector)))).toBe(
    true,
  );
}

/** A driver presses faster than a person, and the page drops a press that follows another so soon. */
const pressUntilDialog = (window, selector, isOpen) =>
  soon(async () => {
    const isDone = async () =>
      (await window.run(`return document.querySelector('dialog[open]') !== null`)) === isOpen;
    if (!(await isDone())) await window.click(selector);
    return isDone();
  }).toBe(true);

/** A class of two, from the name form to the podium, with a pupil and the projector in this engine. */
export async function playMatchIn(engine) {
  const webFolder = fileURLToPath(new URL('../../apps/web/out', import.meta.url));
  const server = await startTestServer({ webFolder });
  const room = await openRoom(server, { kind: 'classroom', words: WORDS, rounds: 2 });
  const rival = await room.seat('Bia');
  const [phone, projector] = await Promise.all([
    openWindow(engine, { width: 500, height: 844 }),
    openWindow(engine, { width: 1024, height: 768 }),
  ]);
  await projector.goto(`${server.url}/r/${room.code}/projector#host=${room.hostToken}`);
  await phone.goto(`${server.url}/r/${room.code}`);
  await phone.fill('[data-hydrated=true] form input', `Ana${ENTER}`);
  await textOn(projector).toContain('Ana');
  await expectInView(projector, 'svg[data-text] img');
  // The lobby replaces the page that was shown while it loaded, with its header.
  await textOn(phone).toContain('Bia');
  await pressUntilDialog(phone, 'header > button', true);
  await expectInView(phone, 'dialog[open]');
  await pressUntilDialog(phone, 'dialog[open] button', false);

  for (const [index, { word, clue }] of WORDS.entries()) {
    await room.command(index === 0 ? 'start' : 'next');
    await textOn(projector).toContain(clue);
    await textOn(phone).toContain(clue);
    await expectInView(phone, '[data-row=draft], [data-key]');
    for (const key of [...'cabra', 'submit']) await phone.click(`[data-key=${key}]`);
    await phone.find(`[data-row=marked][data-marks=${['caapc', 'aaaca'][index]}]`);
    await expectInView(projector, '[data-player]');
    await phone.type(word + ENTER);
    await room.host.until(({ players }) => players.some(({ score }) => score.solved > index));
    await rival.guess('cabra');
    await room.command('end');
    await textOn(projector).toMatch(new RegExp(word, 'i'));
  }

  await projector.type(' ');
  await expectInView(projector, 'li[data-rank="1"]');
  expect(
    await projector.run(`return document.querySelector('li[data-rank="1"]').textContent`),
  ).toContain('Ana');
  await phone.find('li[data-rank="1"]');
}
