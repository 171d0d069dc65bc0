import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder, startTestServer } from './support/server';
import { call } from './support/wire';

const SCRIPT = 'self.ready = true';
const PAGE = `<meta property="og:image" content="/preview.png"/><script>${SCRIPT}</script>${'<p>Letreiro</p>'.repeat(200)}`;

function serve(options) {
  const webFolder = scratchFolder();
  for (const name of ['index', 'room', '404']) writeFileSync(join(webFolder, `${name}.html`), PAGE);
  return startTestServer({ webFolder, ...options });
}

async function previewOf(server, headers) {
  const { bytes } = await call(server, 'GET /r/CDFGHJ', { headers });
  return /content="(.*?)"\/><script>/.exec(String(bytes))[1];
}

test('a page may run its own scripts and nothing else, and the API may load nothing', async () => {
  const server = await serve();
  for (const path of ['/', '/r/CDFGHJ', '/no/such/page']) {
    const policy = (await call(server, `GET ${path}`)).headers['content-security-policy'];
    expect(policy.split(';')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        `script-src 'self' 'sha256-${hash('sha256', SCRIPT, 'base64')}'`,
        "frame-ancestors 'none'",
      ]),
    );
    expect(policy).not.toMatch(/unsafe|\*|upgrade/);
  }
  expect((await call(server, 'GET /api/v1/server')).headers).toMatchObject({
    'content-security-policy': "default-src 'none'",
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  });
});

test('pages are compressed for those who ask', async () => {
  const reply = await call(await serve(), 'GET /', { headers: { 'accept-encoding': 'gzip' } });
  expect(reply.headers.vary).toBe('Accept-Encoding');
  expect(String(gunzipSync(reply.bytes))).toContain(SCRIPT);
});

test("a link's picture has an absolute address: the public one, else the one asked for", async () => {
  const headers = { host: 'escola.example:8080', 'x-forwarded-proto': 'https' };
  const picture = async (options) => previewOf(await serve(options), headers);
  expect(await picture({})).toBe('http://escola.example:8080/preview.png');
  expect(await picture({ trustProxy: 1 })).toBe('https://escola.example:8080/preview.png');
  expect(await picture({ publicUrl: 'https://a.example/' })).toBe('https://a.example/preview.png');
});

test('a Host header cannot write into the page', async () => {
  const server = await serve({ trustProxy: 1 });
  for (const text of ['x"><script>alert(1)</script>', "$'", 'a b']) {
    for (const name of ['host', 'x-forwarded-host', 'x-forwarded-proto']) {
      expect(await previewOf(server, { [name]: text })).toBe('/preview.png');
    }
  }
});
