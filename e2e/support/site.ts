import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll } from 'vitest';
import { startTestServer } from '../../apps/server/test/support/server';
import { launchBrowser } from './browser';

export const WEB_FOLDER = fileURLToPath(new URL('../../apps/web/out', import.meta.url));

/** A server with the built pages, which stops after the test. */
export const serve = (options = {}) => startTestServer({ webFolder: WEB_FOLDER, ...options });

/** The one browser that all the tests of a file share. */
export let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());
