// Takes the pictures of the teacher's guide, by playing a class in each of its languages.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RoomConnection, takeSeat } from '@letreiro/client';
import { startServer } from '../apps/server/src';
import { expect, launchBrowser, openDevice } from '../e2e/support/browser';

const MOST_BYTES = 120_000;
const PROJECTOR = { width: 1024, height: 768 };
const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const LESSONS = {
  'pt-BR': {
    label: '7º B',
    list: {
      nuvem: 'Gotinhas de água flutuando no céu',
      chuva: 'Cai do céu e enche os rios',
      vapor: 'A água no estado gasoso',
    },
    misses: ['areia', 'campo', 'verde', 'curva', 'navio', 'jovem'],
    buttons: {
      purpose: 'Vocabulário',
      more: 'Mais opções',
      own: 'Minha lista',
      type: 'Digite ou cole',
      add: 'Adicionar à lista',
      label: 'Nome da turma',
      teams: 'Equipes',
      create: 'Criar a sala',
      start: 'Começar',
      end: 'Encerrar rodada',
      next: 'Próxima rodada',
      report: 'Ver relatório',
    },
  },
  en: {
    label: '7B',
    list: {
      cloud: 'Droplets of water floating in the sky',
      river: 'It carries the rain to the sea',
      steam: 'Water as a gas',
    },
    misses: ['raise', 'metal', 'sound', 'cover', 'could', 'clown'],
    buttons: {
      purpose: 'Vocabulary',
      more: 'More options',
      own: 'My own list',
      type: 'Type or paste',
      add: 'Add to the list',
      label: 'Class name',
      teams: 'Teams',
      create: 'Create the room',
      start: 'Start',
      end: 'End round',
      next: 'Next round',
      report: 'See the report',
    },
  },
};
const NAMES = {
  'pt-BR':
    'Alice Arthur Bia Caio Clara Davi Enzo Gabriel Helena Iara João Laura Lucas Malu Miguel Rafael Sofia Théo'.split(
      ' ',
    ),
  en: 'Amelia Ben Chloe Daniel Ella Finn Grace Henry Isla Jack Leo Maya Noah Olivia Priya Ruby Sam Zoe'.split(
    ' ',
  ),
};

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
      await expect(projector.locator('[data-mark]')).toHaveCount(guesses * answer.length);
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
} finally {
  dismiss();
  await browser.close();
  await server.close();
  rmSync(dataFolder, { recursive: true, force: true });
}
