// How smoothly the projector draws a crowd.
import { launchBrowser, openDevice } from '../../e2e/support/browser';
import { markdownTable, spread } from '../figures';
import { Crowd } from '../server/crowd';
import { letreiro } from '../server/letreiro-client';
import { startServer } from '../server/servers';

const PLAYERS = 300;
const REPEATS = Number(process.argv[2] ?? 3);
const SCREEN = { width: 1920, height: 1080 };
/** Three frames: from here on, a movement is seen to stutter. */
const LONG_FRAME_MS = 50;

/** In the page: the time from each frame to the next. */
async function timeFrames() {
  window.frameMs = [];
  await new Promise(requestAnimationFrame);
  for (;;) {
    const last = performance.now();
    await new Promise(requestAnimationFrame);
    window.frameMs.push(performance.now() - last);
  }
}

/** Projects a round in which 300 players each guess every 4 s, with the CPU four times slower. */
async function projectorFrames(browser, { url }, settings) {
  const open = () => letreiro(url, { viewEvery: PLAYERS, settings });
  const crowd = await new Crowd().gather(open, 1, PLAYERS);
  const page = await openDevice(browser, { viewport: SCREEN, reducedMotion: 'no-preference' });
  await page.goto(`${url}/r/${crowd.rooms[0].code}/projector`);
  await crowd.start();
  await page.locator('[data-lane]').first().waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(`void (${timeFrames})()`);
  await crowd.play(5, 4000);
  const times = await page.evaluate(() => window.frameMs.sort((a, b) => a - b));
  await page.context().close();
  for (const player of crowd.players) player.close();
  return {
    perSecond: (1000 * times.length) / times.reduce((sum, ms) => sum + ms, 0),
    p95: times[Math.floor(times.length * 0.95)],
    long: (100 * times.filter((ms) => ms > LONG_FRAME_MS).length) / times.length,
  };
}

const ROOMS = { 'A class': {}, 'With odds': { spectatorsSee: 'odds' } };
const server = await startServer('sqlite', { pinned: false });
const browser = await launchBrowser();
try {
  const rows = [];
  for (const [room, settings] of Object.entries(ROOMS)) {
    const runs = [];
    while (runs.length < REPEATS) runs.push(await projectorFrames(browser, server, settings));
    const figures = ['perSecond', 'p95', 'long'].map((name) =>
      spread(runs.map((run) => run[name])),
    );
    rows.push([room, ...figures]);
  }
  console.log(markdownTable(['Room', 'Frames a second', 'p95 frame ms', '% over 50 ms'], rows));
} finally {
  await browser.close();
  await server.stop();
}
