// What a phone pays for the Play page: its first load, and the time from a key press to its paint.
import { createRoom, takeSeat } from '@letreiro/client';
import { launchBrowser, openDevice, LAPTOP, PHONE } from '../../e2e/support/browser';
import { firstLoadBytes } from '../../e2e/support/first-load';
import { markdownTable, spread } from '../figures';
import { Crowd } from '../server/crowd';
import { letreiro, ok } from '../server/letreiro-client';
import { startServer } from '../server/servers';

const PRESSES = 100;

/** In the page: from each key's own timestamp to just after the next frame has been painted. */
function timeKeys() {
  window.keyMs = [];
  addEventListener(
    'keydown',
    ({ timeStamp }) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.keyMs.push(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    },
    true,
  );
}

/** Types in a room where 199 others each guess every 2 s, with the CPU four times slower. */
async function keyPaints(browser, { url }, viewport) {
  // Only the host keeps a view: 199 of them would take the processor from the browser.
  const crowd = await new Crowd().gather(() => letreiro(url, { viewEvery: 199 }), 1, 199);
  const { code } = crowd.rooms[0];
  const { token } = ok(await takeSeat(url, code, { name: 'Ana' }));
  const page = await openDevice(browser, { viewport, reducedMotion: 'no-preference' });
  await page.goto(`${url}/r/${code}#seat=${token}`);
  await crowd.start();
  await page.locator('[data-row=draft]').waitFor();
  await page.evaluate(timeKeys);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const guessing = crowd.play(6, 2000);
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(press % 10 < 5 ? 'termo'[press % 5] : 'Backspace', { delay: 80 });
  }
  await guessing;
  const times = await page.evaluate(() => window.keyMs.sort((a, b) => a - b));
  if (times.length !== PRESSES) throw new Error(`Only ${times.length} key presses were painted`);
  await page.context().close();
  for (const player of crowd.players) player.close();
  return { p50: times[PRESSES / 2], p95: times[PRESSES * 0.95] };
}

const server = await startServer('sqlite', { pinned: false });
const browser = await launchBrowser();
try {
  const { code } = ok(await createRoom(server.url));
  const bytes = await firstLoadBytes(browser, `${server.url}/r/${code}`);
  console.log(`First load: ${(bytes / 1000).toFixed(1)} kB of gzipped script\n`);
  const runs = { Phone: [], Laptop: [] };
  for (let repeat = 0; repeat < 3; repeat++) {
    runs.Phone.push(await keyPaints(browser, server, PHONE));
    runs.Laptop.push(await keyPaints(browser, server, LAPTOP));
  }
  const rows = Object.entries(runs).map(([screen, figures]) => [
    screen,
    ...['p50', 'p95'].map((name) => spread(figures.map((figure) => figure[name]))),
  ]);
  console.log(markdownTable(['Key press to paint', 'p50 ms', 'p95 ms'], rows));
} finally {
  await browser.close();
  await server.stop();
}
