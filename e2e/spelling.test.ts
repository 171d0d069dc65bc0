import { test } from 'vitest';
import { ok, openRoom, reach } from '../apps/server/test/support/room';
import { expect, expectAccessible, PHONE, SMALL_PHONE } from './support/browser';
import { press } from './support/classroom';
import {
  draftRow,
  expectToFit,
  joinAs,
  markedRows,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve } from './support/site';

const PROJECTOR = { width: 1920, height: 1080 };
const NEAR = /quase: muda o acento ou a cedilha/;

async function tap(phone, word) {
  await expect(draftRow(phone)).toBeVisible();
  for (const key of [...word, 'submit']) await phone.locator(`[data-key="${key}"]`).tap();
}

/** Types an accent and then its letter, as a Mac, Linux or a Chromebook reports them. */
async function typeWithDeadKey(page, accent, text) {
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
  await input.send('Input.imeSetComposition', { text: accent, selectionStart: 1, selectionEnd: 1 });
  await input.send('Input.insertText', { text });
}

test('a spelling lesson: accents by touch and dead key, a mistake on the projector, and the report', async () => {
  const settings = { kind: 'classroom', accents: 'count', words: ['maçã', 'vovó', 'vovô'] };
  const room = await openRoom(await serve(), { ...settings, roundSeconds: null });
  async function open(screen, options) {
    const page = await openWatchedDevice(browser, options);
    await page.goto(`${room.url}/r/${room.code}/${screen}#host=${room.hostToken}`);
    return page;
  }
  const phone = await joinAs(browser, room, 'Ana', { viewport: PHONE, hasTouch: true });
  const laptop = await joinAs(browser, room, 'Bia');
  const caio = await room.seat('Caio');
  const teacher = await open('host');
  const projector = await open('projector', { viewport: PROJECTOR });
  await press(teacher, 'Começar');

  await tap(phone, 'maca');
  await expect(markedRows(phone)).toHaveAttribute('data-marks', 'ccnn');
  await expect(phone.getByRole('img', { name: NEAR })).toBeVisible();
  await expect(projector.getByRole('img', { name: NEAR }).first()).toBeVisible();
  await expectAccessible(phone);
  await phone.setViewportSize(SMALL_PHONE);
  await expectToFit(phone);
  await tap(phone, 'maçã');

  await expect(laptop.getByLabel('Digite o palpite, com acentos')).toBeFocused();
  await laptop.keyboard.type('maç');
  await typeWithDeadKey(laptop, '~', 'ã');
  await laptop.keyboard.press('Enter');
  for (const word of ['maca', 'masã', 'maçã']) ok(await caio.guess(word));

  await teacher.getByText('Ver os mais comuns (2)').click();
  await teacher.getByRole('button', { name: /^masã → maçã/ }).click();
  const shown = projector.getByRole('region', { name: 'Qual é a diferença?' });
  await expect(shown.getByRole('img')).toHaveText(['masã', 'maçã']);
  await expect(shown).not.toContainText('Caio');
  await expectAccessible(teacher);
  await press(teacher, 'Próxima rodada');
  await expect(shown).toBeHidden();

  await reach(caio, 'playing', 2);
  expect(ok(await caio.guess('vovô')).marks).toEqual(['cccn']);
  ok(await caio.guess('vovó'));
  await room.command('end');
  await room.command('finish');

  await teacher.getByRole('link', { name: 'Ver replay' }).click();
  await teacher.getByRole('slider').press('End');
  await expect(teacher.locator('[data-mark=n]').first()).toBeAttached();

  await teacher.goto(`${room.url}/r/${room.code}/report`);
  const mistakes = teacher.getByRole('table', { name: 'Erros de grafia mais comuns' });
  await expect(mistakes.getByRole('row', { name: /Cedilha/ })).toContainText('maca → maçã (2)');
  await expect(mistakes.getByRole('row', { name: /ç\/ss\/s/ })).toContainText('masã → maçã');
  await expect(teacher.getByRole('columnheader', { name: /Habilidade|Recusad/ })).toHaveCount(0);
  await teacher.getByRole('button', { name: 'Ana' }).click();
  const guesses = teacher.getByRole('dialog').getByRole('listitem');
  await expect(guesses).toHaveText(['maca', 'maçã']);
  await expect(guesses.getByRole('img', { name: NEAR })).toHaveCount(1);
  await expectAccessible(teacher);
}, 180_000);

test('on a shared board a word can begin with a dead key, whichever button was clicked last', async () => {
  const settings = { kind: 'classroom', accents: 'count', sharedBoard: true, teams: 2 };
  // Solving the last word would end the match, and take the board off the console.
  const room = await openRoom(await serve(), { ...settings, words: ['pé', 'água', 'avó'] });
  const teacher = await openWatchedDevice(browser);
  await teacher.goto(`${room.url}/r/${room.code}/host#host=${room.hostToken}`);
  const field = teacher.getByLabel('Digite o palpite, com acentos');
  await press(teacher, 'Começar');
  await submit(teacher, 'pe');
  await expect(markedRows(teacher)).toHaveAttribute('data-marks', 'cn');
  await press(teacher, 'Encerrar rodada');
  await press(teacher, 'Próxima rodada');
  await expect(field).toBeFocused();
  await press(teacher, 'Revelar uma letra');
  await typeWithDeadKey(teacher, '´', 'á');
  await submit(teacher, 'gua');
  await expect(markedRows(teacher)).toHaveAttribute('data-marks', 'cccc');
});
