import { caesarShift } from '@letreiro/core';
import { test } from 'vitest';
import { boardsOf, everythingOn, guess, openClass } from './support/audience';
import { expect, expectAccessible } from './support/browser';

const SCREENS = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
];
const CORDA = { word: 'corda', clue: 'Serve para amarrar e para pular' };

const project = (room) =>
  room.visit(`/r/${room.code}/projector#host=${room.hostToken}`, { viewport: SCREENS[1] });

/** Whatever is off the screen, spills out of its box or lies over something else. */
function layoutFaults() {
  const parts = [
    ...document.querySelectorAll('main :is(h1, h2, p, li, [role=timer], svg[data-text])'),
  ].filter((part) => part.textContent + part.innerHTML && !part.closest('.visually-hidden'));
  const boxes = parts.map((part) => ({ part, box: part.getBoundingClientRect() }));
  const faults = boxes.flatMap(({ part, box }, index) => {
    const isOut = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const covered = boxes
      .slice(index + 1)
      .find(
        ({ part: other, box: next }) =>
          !part.contains(other) &&
          Math.min(box.right, next.right) - Math.max(box.left, next.left) > 1 &&
          Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top) > 1,
      );
    if (isOut) return `off the screen: ${part.textContent}`;
    return covered ? `overlap: ${part.textContent} / ${covered.part.textContent}` : [];
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...faults, 'scrolls'] : faults;
}

async function expectToFit(page) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
  }
}

test.each([
  { size: 3, teams: 0, boards: 3 },
  { size: 40, teams: 4, boards: 40 },
  { size: 300, teams: 8, boards: 10 },
])(
  'with $size players nothing scrolls, overlaps or gives a word away',
  async ({ size, teams, boards }) => {
    const room = await openClass(
      { words: [CORDA, 'livro'], teams, label: '7º B' },
      size,
      Math.min(size, 14),
    );
    const page = await project(room);
    await expect(page.getByRole('heading', { name: `${size} jogadores` })).toBeVisible();
    await expect(page.locator('svg[data-text]')).toHaveAttribute(
      'data-text',
      new RegExp(`/r/${room.code}$`),
    );
    await expectToFit(page);

    await page.keyboard.press('Space');
    await room.opened();
    const [first, second, ...others] = room.pupils;
    await guess(first, 'cabra', 'corda');
    await guess(second, 'merda', 'cabra', 'corda');
    for (const [at, pupil] of others.entries()) {
      // Two who solved in the same millisecond would share a place on the podium.
      room.server.skip(10);
      await guess(pupil, ...['zebra', 'cobra', 'borda', 'corda'].slice(0, 1 + (at % 4)));
    }
    await expect(boardsOf(page)).toHaveCount(boards);
    await expect(boardsOf(page, second).locator('[data-mark]')).toHaveCount(15);
    await expect(page.getByText(CORDA.clue)).toBeVisible();
    await expectToFit(page);
    expect(await everythingOn(page)).not.toMatch(/corda|cabra|zebra|livro/);
    await expect(page.locator('main').locator('a, input')).toHaveCount(0);

    await page.keyboard.press('Space');
    await expect(page.getByText('A palavra era')).toBeVisible();
    await expectToFit(page);
    expect(await everythingOn(page)).toContain('•••••cabracorda');
    expect(await everythingOn(page)).not.toMatch(/merda|livro/);

    await page.keyboard.press('Space');
    await expect(page.getByRole('timer', { name: 'Tempo restante' })).toBeVisible();
    await page.keyboard.press('Space');
    await page.getByRole('dialog').getByRole('button', { name: 'Encerrar rodada' }).click();
    await expect(page.getByText('livro', { exact: true })).toBeAttached();
    await page.keyboard.press('Space');
    const podium = page.getByRole('list', { name: 'Pódio' });
    await expect(podium.locator('[data-rank="1"]')).toContainText('Ana');
    await expect(podium.getByRole('listitem')).toHaveCount(size === 3 ? 2 : 3);
    await expect(page.getByText('Equipe campeã')).toHaveCount(teams > 0 ? 1 : 0);
    await expectToFit(page);
  },
);

test('Space acts on what the screen shows, from the instant that it shows it', async () => {
  const room = await openClass({ words: [CORDA, 'livro'] }, 3, 0);
  const page = await project(room);
  await expect(page.getByText('3 jogadores')).toBeVisible();
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[aria-label="Tempo restante"]')) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  await room.command('start');
  await expect(page.getByText('A palavra era')).toBeVisible();
});

test('a full name shows whole in the lobby and among the leaders', async () => {
  const room = await openClass({ words: [CORDA], teams: 2 }, 8);
  await room.seat('Ana Carolina', { partners: ['Pedro Henrique', 'Guilherme'] });
  const page = await project(room);
  const name = 'Maria Eduarda Silva';
  // A letter's tail may pass its line's box by a pixel or two, and a hidden line by far more.
  const isCut = (box) =>
    box.scrollWidth > box.clientWidth || box.scrollHeight > 1.2 * box.clientHeight;
  for (const tag of [name, 'Ana Carolina + Pedro Henrique + Guilherme']) {
    await expect(page.getByText(tag)).toBeVisible();
    await expect.poll(() => page.getByText(tag).evaluate(isCut)).toBe(false);
  }
  await room.start();
  await guess(room.pupils[3], 'corda');
  const leader = page.getByRole('list', { name: 'Corrida' }).getByText(name);
  await expect.poll(() => leader.evaluate(isCut)).toBe(false);
});

test('a guess redraws one board and moves none, and a pause covers them all', async () => {
  const room = await openClass({ words: [CORDA] }, 40, 2);
  const page = await project(room);
  await room.start();
  await expect(boardsOf(page)).toHaveCount(40);
  await expectToFit(page);
  const places = () =>
    boardsOf(page).evaluateAll((all) => all.map((board) => board.getBoundingClientRect().toJSON()));
  const name = boardsOf(page).getByText('João Pedro 14');
  const isCut = (box) =>
    box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2;
  expect(await name.evaluate(isCut)).toBe(false);
  const before = await places();
  const touched = await page.getByRole('list', { name: 'Tabuleiros' }).evaluateHandle((wall) => {
    const ids = new Set();
    new MutationObserver((records) => {
      for (const { target } of records) {
        const element = target instanceof Element ? target : target.parentElement;
        ids.add(element.closest('[data-player]')?.getAttribute('data-player') ?? 'the wall');
      }
    }).observe(wall, { subtree: true, childList: true, attributes: true, characterData: true });
    return ids;
  });

  const [, bia] = room.pupils;
  await guess(bia, 'cabra', 'corda');
  await expect(page.getByText('acertou antes de todo mundo')).toBeVisible();
  expect(await touched.evaluate((ids) => [...ids])).toEqual([bia.playerId]);
  expect(await places()).toEqual(before);
  await expect(page.getByRole('region', { name: 'Em destaque' })).toContainText(
    'Acertou primeiro!',
  );
  await page.getByRole('button', { name: /Acompanhar .João Pedro 14/ }).click();
  await expect(page.getByRole('region', { name: /Acompanhando .João Pedro 14/ })).toBeVisible();
  // The tap leaves the focus alone, so Space still moves the match on.
  await expect(page.locator(':focus')).toHaveCount(0);
  await expectAccessible(page);

  await page.keyboard.press('p');
  await expect(page.getByText('Jogo pausado')).toBeVisible();
  await expect(page.locator('[data-mark]')).toHaveCount(0);
  await page.keyboard.press('P');
  await expect(boardsOf(page)).toHaveCount(40);
});

test('a cipher shows its key at half time, and a term of 20 letters is readable', async () => {
  const term = {
    word: 'desenvolvimento local',
    clue: 'Quando a cidade melhora. '.repeat(8).trim(),
  };
  const room = await openClass(
    { words: [term, CORDA], cipher: true, roundSeconds: 600, teams: 2 },
    40,
    1,
  );
  const page = await project(room);
  await room.start();
  await guess(room.pupils[0], 'desenvolvimentototal');
  await expect(page.getByText('a chave aparece na metade')).toBeVisible();
  expect(await everythingOn(page)).not.toContain('cidade');
  room.server.skip(301_000);
  const { cipherKey } = (await room.host.until(({ room }) => room.prompt.cipherKey)).room.prompt;
  await expect(
    page.getByText(`Chave ${cipherKey}: A virou ${caesarShift('A', cipherKey)}`),
  ).toBeVisible();
  await expect(page.getByText(caesarShift(term.clue, cipherKey))).toBeVisible();
  await expectToFit(page);

  await room.command('end');
  await expect(page.getByText(term.clue)).toBeVisible();
  await expectToFit(page);
  const flap = await page.locator('li [data-tone=correct] i').first().boundingBox();
  expect(flap.width).toBeGreaterThan(36);
});

const WORDS = ['corda', 'livro', 'nuvem', 'praia', 'tigre', 'pedra', 'fruta', 'vento'];

test.each([
  {
    settings: { mode: 'sprint' },
    guesses: ['corda', 'livro'],
    total: '2 palavras descobertas',
    revealed: 3,
  },
  { settings: { mode: 'survival' }, guesses: ['corda'], total: '20 na disputa', revealed: 1 },
  {
    settings: { boards: 4 },
    guesses: ['zebra', 'corda'],
    total: 'já fechou 1 tabuleiro',
    revealed: 4,
  },
  {
    settings: { ownWords: true },
    guesses: ['zebra'],
    total: 'A palavra do vizinho pode ser outra',
    revealed: 4,
  },
])(
  'the projector follows a match with $settings',
  async ({ settings, guesses, total, revealed }) => {
    const words = WORDS.map((word, index) => ({ word, clue: `Pista número ${index}` }));
    const room = await openClass({ words, ...settings }, 20, 1);
    const page = await project(room);
    await expect(page.getByText('20 jogadores')).toBeVisible();
    await room.start();
    await expect(page.getByRole('timer', { name: 'Tempo restante' })).toBeVisible();
    await guess(room.pupils[0], ...guesses);
    await expect(page.getByText(total)).toBeVisible();
    await expectToFit(page);
    expect(await everythingOn(page)).not.toMatch(new RegExp(WORDS.join('|')));
    const sharesClue = !settings.ownWords && settings.mode !== 'sprint';
    await expect(page.getByText('Pista número')).toHaveCount(Number(sharesClue));

    await room.command('finish');
    await expect(page.locator('li [data-tone=correct]')).toHaveCount(revealed);
    await expectToFit(page);
  },
);

test("the lobby tells a pack's story, a streamer's hides the code, and only the host is told of the keys", async () => {
  const room = await openClass({ pack: 'pt-algoritmos', countdownSeconds: 10 }, 30, 0);
  const page = await room.visit(`/r/${room.code}/projector`);
  await expect(page.getByText(room.host.state.view.room.settings.pack.story)).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);
  await expect(page.getByText('Espaço avança')).toHaveCount(0);

  await page.evaluate(() => localStorage.setItem('letreiro:v1:streamer', 'true'));
  await page.reload();
  await expect(page.getByText('Código oculto')).toBeAttached();
  expect(page.url() + (await everythingOn(page))).not.toMatch(new RegExp(room.code, 'i'));
  await room.command('start');
  await expect(page.getByRole('timer')).toBeVisible();
  expect(await everythingOn(page)).not.toContain(room.code.toLowerCase());
});

test('the shared board fits the screen, from the lobby to the reveal', async () => {
  const room = await openClass({ words: ['praia', 'corda'], sharedBoard: true, teams: 8 }, 0);
  const page = await project(room);
  await expect(page.getByText('8 equipes')).toBeVisible();
  await expectToFit(page);
  await room.start();
  await expect(page.locator('[data-row=draft]')).toBeVisible();
  await expectToFit(page);
  await page.keyboard.type('praia\n');
  await expect(page.getByText('A palavra era')).toBeVisible();
  await expectToFit(page);
});
