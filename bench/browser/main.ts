// What a phone pays for the Play page: its first load, and the time from a key press to its paint.
import { gzipSync } from 'node:zlib';
import { takeSeat } from '@letreiro/client';
import { launchBrowser, openDevice, LAPTOP, PHONE } from '../../e2e/support/browser';
import { markdownTable, spread } from '../figures';
import { Crowd } from '../server/crowd';
import { letreiro, ok } from '../server/letreiro-client';
import { startServer } from '../server/servers';

const PRESSES = 100;

/** Every script that the page's HTML loads, which is all that it needs in order to play. */
async function firstLoadKb(address) {
  const html = await (await fetch(address)).text();
  const tags = html.match(/<script[^>]* src="[^>]*>/g).filter((tag) => !/nomodule/i.test(tag));
  let bytes = 0;
  for (const tag of tags) {
    const response = await fetch(new URL(/src="([^"]+)"/.exec(tag)[1], address));
    bytes += gzipSync(await response.arrayBuffer(), { level: 9 }).length;
  }
  return bytes / 1000;
}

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
  console.log(
    `First load: ${(await firstLoadKb(`${server.url}/r/CDFGHJ`)).toFixed(1)} kB of gzipped script\n`,
  );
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
