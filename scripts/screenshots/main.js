// Takes the manual's pictures, by playing a class in each language and a race among friends.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRoom, RoomConnection, takeSeat } from '@letreiro/client';
import { startServer } from '../../apps/server/src';
import { expect, launchBrowser, openDevice } from '../../e2e/support/browser';
import { LESSONS, NAMES } from './lessons.js';

const MOST_BYTES = 120_000;
const PROJECTOR = { width: 1024, height: 768 };
const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function accepted(outcome) {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.error)}`);
  return outcome;
}

async function photograph(page, name) {
  await page.evaluate(() => document.fonts.ready);
  await page.mouse.move(0, 0);
  const picture = await page.screenshot({ animations: 'disabled' });
  if (picture.length > MOST_BYTES) throw new Error(`${name} takes ${picture.length} bytes`);
  writeFileSync(inRepository(`docs/images/${name}.png`), picture);
  console.log(`docs/images/${name}.png`);
}

async function playLesson(browser, { url }, language, pupils) {
  const { label, list, misses, buttons } = LESSONS[language];
  const teacher = await openDevice(browser, { locale: language, viewport: PROJECTOR });
  const press = (name) => teacher.getByRole('button', { name, exact: true }).click();
  const take = (page, name) => photograph(page, `${name}.${language}`);

  await teacher.setViewportSize({ ...PROJECTOR, height: 900 });
  await teacher.goto(`${url}/classroom`);
  await teacher.getByRole('radio', { name: buttons.purpose }).check();
  const options = teacher.locator('summary:visible', { hasText: buttons.more });
  await options.click();
  await teacher.getByLabel(buttons.label).fill(label);
  await teacher.getByLabel(buttons.teams, { exact: true }).selectOption('3');
  await options.click();
  await teacher.getByRole('radio', { name: buttons.own }).check();
  const lines = Object.entries(list).map((entry) => entry.join(': '));
  await teacher.getByLabel(buttons.type).fill(lines.join('\n'));
  await press(buttons.add);
  await expect(teacher.locator('[data-part=word]')).toHaveCount(lines.length);
  await teacher.evaluate(() => scrollTo(0, 0));
  await take(teacher, 'setup');
  await teacher.setViewportSize(PROJECTOR);
  await press(buttons.create);
  await teacher.waitForURL(/host$/);

  const code = new URL(teacher.url()).pathname.split('/')[2];
  for (const name of NAMES[language]) {
    const { token } = accepted(await takeSeat(url, code, { name }));
    pupils.push(new RoomConnection({ url, code, token }));
  }
  const projector = await teacher.context().newPage();
  await projector.goto(`${url}/r/${code}/projector`);
  await expect(projector.getByRole('listitem')).toHaveCount(pupils.length);
  await expect(projector.getByText('letreiro.example')).toBeVisible();
  await take(projector, 'lobby');

  for (const [index, answer] of Object.keys(list).entries()) {
    await press(index === 0 ? buttons.start : buttons.next);
    let guesses = 0;
    for (const [at, pupil] of pupils.entries()) {
      await pupil.until(({ room }) => room.phase === 'playing' && room.round === index + 1);
      const tried = misses.slice(at % 3, 3 + ((at * 5) % 4)).slice(0, 5);
      for (const word of at % (index + 2) ? [...tried, answer] : tried) {
        thinkFor(700);
        accepted(await pupil.guess(word));
        guesses++;
      }
    }
    if (index === 0) {
      await expect(projector.locator('[data-name-lines] [data-mark]')).toHaveCount(
        guesses * answer.length,
      );
      await take(projector, 'projector');
      await take(teacher, 'console');
    }
    await press(buttons.end);
  }
  await teacher.getByRole('dialog').getByRole('button', { name: buttons.end }).click();
  await teacher.getByRole('link', { name: buttons.report }).click();
  await expect(teacher.getByRole('table').first()).toBeVisible();
  await take(teacher, 'report');
  await teacher.context().close();
}

/** The README's picture: the first player's screen, in mid-round. */
async function playRace(browser, { url }, players) {
  const rows = {
    Ana: ['lição', 'terno', 'pardo'],
    Bia: ['areia', 'trapo', 'grato'],
    Caio: ['mundo', 'carro'],
    Davi: ['canto', 'parto', 'prato'],
    Rafa: ['pizza'],
    Lia: ['festa', 'gasto', 'trato'],
  };
  const settings = { words: [{ word: 'prato' }], countdownSeconds: 0 };
  const { code, hostToken } = accepted(await createRoom(url, settings));
  const host = new RoomConnection({ url, code, hostToken });
  const seats = [];
  for (const name of Object.keys(rows)) seats.push(accepted(await takeSeat(url, code, { name })));
  const friends = seats.map(({ token }) => new RoomConnection({ url, code, token }));
  players.push(host, ...friends);
  await Promise.all(players.map((player) => player.until()));
  accepted(await host.send({ type: 'start' }));
  for (const [at, words] of Object.values(rows).entries()) {
    await friends[at].until(({ room }) => room.phase === 'playing');
    for (const word of words) {
      thinkFor(3000);
      accepted(await friends[at].guess(word));
    }
  }
  const page = await openDevice(browser, {
    colorScheme: 'dark',
    viewport: { width: 1280, height: 880 },
  });
  await page.goto(`${url}/r/${code}#seat=${seats[0].token}`);
  await expect(page.getByText('Rafa').first()).toBeVisible();
  await page.keyboard.type('pra');
  await photograph(page, 'play');
  await page.context().close();
}

/** The server's clock runs ahead by the time that real pupils would have taken. */
let thoughtMs = 0;
const thinkFor = (ms) => (thoughtMs += ms);

const dataFolder = mkdtempSync(join(tmpdir(), 'letreiro-'));
const server = await startServer({
  host: '127.0.0.1',
  port: 0,
  publicUrl: 'https://letreiro.example',
  logLevel: 'silent',
  webFolder: inRepository('apps/web/out'),
  dataFolder,
  now: () => Date.now() + thoughtMs,
});
const browser = await launchBrowser();
const pupils = [];
const dismiss = () => pupils.splice(0).forEach((pupil) => pupil.close());
try {
  for (const language of Object.keys(LESSONS)) {
    await playLesson(browser, server, language, pupils);
    dismiss();
  }
  await playRace(browser, server, pupils);
} finally {
  dismiss();
  await browser.close();
  await server.close();
  rmSync(dataFolder, { recursive: true, force: true });
}
