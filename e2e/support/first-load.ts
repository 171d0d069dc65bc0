import { gzipSync } from 'node:zlib';
import { expect, openDevice } from './browser';

/** The gzipped bytes of script that a room's page needs before it can be used, with its texts. */
export async function firstLoadBytes(browser, address) {
  const page = await openDevice(browser);
  const html = await (await fetch(address)).text();
  let bytes = 0;
  // The screens that load later are kept out, which leaves the first scripts and their texts.
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    const script = await response.text();
    const isInHtml = html.includes(new URL(route.request().url()).pathname);
    if (!isInHtml && /\.jsxs?\)\(/.test(script)) return route.abort();
    bytes += gzipSync(script).length;
    return route.fulfill({ response });
  });
  await page.goto(address, { waitUntil: 'networkidle' });
  await expect(page.getByRole('textbox')).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await page.context().close();
  return bytes;
}
