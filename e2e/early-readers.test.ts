import { test } from 'vitest';
import { connect } from '../apps/server/test/support/room';
import { expect, expectAccessible, openDevice, PHONE, spacePresses } from './support/browser';
import { openListEditor, press } from './support/classroom';
import { giveName } from './support/play';
import { browser, serve } from './support/site';

/** A device with these voices. A test machine has none, so they note what they would say. */
async function deviceWith(languages, options?) {
  const page = await openDevice(browser, options);
  await page.context().addInitScript((tags) => {
    const said = [];
    Object.assign(window, {
      said,
      SpeechSynthesisUtterance: class {
        constructor(text) {
          Object.assign(this, { text });
        }
      },
    });
    Object.assign(speechSynthesis, {
      getVoices: (
        (voices) => () =>
          voices
      )(tags.map((lang) => ({ lang, localService: true }))),
      speak: ({ text, lang }) => said.push(`${lang} ${text}`),
    });
  }, languages);
  return page;
}

const expectSaid = (page, lines) => expect.poll(() => page.evaluate('said')).toEqual(lines);

async function project(teacher) {
  const opened = teacher.context().waitForEvent('page');
  await press(teacher, 'Criar e projetar');
  const projector = await opened;
  await expect(teacher.getByRole('button', { name: 'Começar' })).toBeVisible();
  await expect(projector.getByRole('button', { name: 'Testar a voz' })).toBeVisible();
  return { projector, code: new URL(teacher.url()).pathname.split('/')[2] };
}

async function pupil(url, code, name) {
  const phone = await deviceWith(['pt-BR'], { viewport: PHONE });
  await phone.goto(`${url}/r/${code}`);
  await giveName(phone, name);
  return phone;
}

test('first words have a picture, a spoken clue, a first letter, and more for who needs it', async () => {
  const { url } = await serve();
  const teacher = await deviceWith(['en-US', 'pt-BR'], { viewport: PHONE });
  await openListEditor(teacher, url);
  await teacher.getByRole('radio', { name: 'Primeiras palavras' }).check();
  await teacher.locator('textarea').first().fill('abelha: faz mel\npé: fica no sapato');
  await press(teacher, 'Adicionar à lista');
  await press(teacher, 'Figura para “abelha”');
  await expect(teacher.getByRole('dialog').getByRole('button', { name: 'abelha' })).toBeVisible();
  await expectAccessible(teacher);
  await teacher.getByRole('dialog').getByRole('button', { name: 'abelha' }).click();
  await expectAccessible(teacher);
  const { projector, code } = await project(teacher);
  await projector.setViewportSize({ width: 1024, height: 768 });
  const ana = await pupil(url, code, 'Ana');
  const spectator = await connect({ url, code });
  await press(teacher, 'Começar');

  for (const page of [ana, projector]) await expect(page.getByText('🐝')).toBeVisible();
  await expectSaid(projector, ['pt-BR faz mel']);
  await press(ana, 'Ouvir a dica');
  await expectSaid(ana, ['pt-BR faz mel']);

  const expectGiven = (letters) =>
    expect
      .poll(() =>
        ana
          .locator('[data-given]')
          .evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.given).join('')),
      )
      .toBe(letters);
  await expectGiven('a');
  await spacePresses(teacher, 100);
  await teacher.getByRole('button', { name: 'Revelar uma letra' }).dblclick();
  await spacePresses(teacher, 1000);
  await expectGiven('ab');
  await teacher.getByRole('button', { name: /Ana/ }).click();
  await teacher.getByRole('dialog').getByRole('button', { name: 'Revelar uma letra' }).click();
  await expectGiven('abe');
  const { room } = await spectator.until((view) => view.room.prompt.letters?.length > 1);
  expect(room.prompt.letters.map(({ letter }) => letter)).toEqual(['a', 'b']);
  expect(room.deadline).toBeNull();
  await expectAccessible(ana);
  await expectAccessible(projector);

  await teacher.keyboard.press('Escape');
  await press(teacher, 'Encerrar rodada');
  await expect(teacher.getByRole('button', { name: 'Próxima rodada' })).toBeVisible();
  await teacher.goto(`${url}/r/${code}/report`);
  await teacher.getByRole('button', { name: /Ana/ }).click();
  await expect(teacher.getByText('Letras reveladas: 2')).toBeVisible();
});

test('a pack is on the projector in four taps, and the projector alone dictates unasked', async () => {
  const { url } = await serve();
  const teacher = await deviceWith(['pt-BR']);
  await teacher.goto(url);
  await teacher.getByRole('link', { name: /Jogar com a turma/ }).click();
  await teacher.getByRole('radio', { name: 'Ortografia' }).check();
  await teacher.getByRole('radiogroup', { name: 'Temas' }).getByRole('radio').first().check();
  const { projector, code } = await project(teacher);
  const ana = await pupil(url, code, 'Ana');
  await press(teacher, 'Começar');

  await expect.poll(() => projector.evaluate('said.length')).toBe(1);
  await press(teacher, 'Resposta');
  const [line] = await projector.evaluate('said');
  await expect(teacher.getByText(line.replace('pt-BR ', ''), { exact: true })).toBeVisible();
  await expectSaid(teacher, []);
  await press(teacher, 'Ditar a palavra');
  await expectSaid(teacher, [line]);
  await press(projector, 'Ditar a palavra');
  await expectSaid(projector, [line, line]);
  await expectSaid(ana, []);

  await teacher.goto(`${url}/classroom`);
  await teacher.getByLabel('Idioma das palavras').selectOption({ label: 'English' });
  await expect(teacher.getByText('não tem voz em inglês')).toBeVisible();
});
