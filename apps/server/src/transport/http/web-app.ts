import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Router, type Request } from 'express';
import serveCompressed from 'express-static-gzip';
import { contentSecurityPolicy } from 'helmet';

/** A static export has no dynamic routes: one page serves every room, and reads its own address. */
const SHELLS: [path: RegExp, page: string][] = [
  [/^\/r\/[^/]*\/(watch|projector|stream|host|report)\/?$/, '/$1'],
  [/^\/r(\/[^/]*\/?)?$/, '/room'],
  [/^\/(replay|club|class|pupil)\/[^/]+\/?$/, '/$1'],
  [/^\/$/, '/index'],
  [/^(\/[\w-]+)\/?$/, '$1'],
];

const inlineScriptHashes = (html: string): string[] =>
  Array.from(html.matchAll(/<script[^>]*>(.*?)<\/script>/gs), ([, script = '']) => script).map(
    (script) => `'sha256-${hash('sha256', script, 'base64')}'`,
  );

/** A policy under which a page runs its own scripts and calls its own server, and nothing else. */
const policyFor = (html: string) =>
  contentSecurityPolicy({
    // The defaults upgrade requests to HTTPS, which a classroom's laptop does not have.
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", ...inlineScriptHashes(html)],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  });

function readPages(folder: string) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.html'));
  return new Map(
    names.map((name) => {
      const html = readFileSync(join(folder, name), 'utf8');
      return [`/${name.slice(0, -'.html'.length)}`, { html, policy: policyFor(html) }];
    }),
  );
}

/** Link previews need an absolute address for their picture, which a static export cannot know. */
function withPreview(html: string, request: Request, publicUrl: string | undefined): string {
  // The Host header is the sender's text: anything but a plain name and port is left out.
  const asked = `${request.protocol}://${request.host}`;
  const plain = /^https?:\/\/[\w.:[\]-]+$/.test(asked) ? asked : '';
  const origin = publicUrl ? new URL(publicUrl).origin : plain;
  return html.replace(/<meta property="og:image" content="(?=\/)/, (tag) => tag + origin);
}

/** Serves the exported web app in `folder`. */
export function webApp(folder: string, publicUrl: string | undefined): Router {
  const pages = readPages(folder);
  const files = (root: string, caching: { immutable?: true; maxAge: string }) =>
    serveCompressed(root, {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { ...caching, redirect: false },
    });

  return Router()
    .use('/_next/static', files(join(folder, '_next/static'), { immutable: true, maxAge: '1y' }))
    .get(/\.(png|svg|ico|webmanifest)$/, files(folder, { maxAge: '1d' }))
    .get('/{*rest}', (request, response, next) => {
      const shell = SHELLS.find(([path]) => path.test(request.path));
      const page = shell && pages.get(request.path.replace(...shell));
      const shown = page ?? pages.get('/404');
      if (!shown) {
        next();
        return;
      }
      shown.policy(request, response, () => {
        response
          .status(page ? 200 : 404)
          .set('Cache-Control', 'no-cache')
          .send(withPreview(shown.html, request, publicUrl));
      });
    });
}
