import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { ROOT } from '../run.js';

const GUIDES = [
  { language: 'pt-BR', source: 'app.pt-BR.md', name: 'Leia-me.html' },
  { language: 'en', source: 'app.md', name: 'Read-me.html' },
  { language: 'es', source: 'app.es.md', name: 'Leeme.html' },
];

/** Small enough in print for one sheet of A4 or Letter. */
const STYLE = `
  body { font: 1rem/1.45 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
  h1, h2, p, ol, ul { margin: 0.6em 0 0.3em }
  h2 { font-size: 1.15em }
  @page { margin: 14mm }
  @media print { body { font-size: 9.5pt; line-height: 1.3; max-width: none; margin: 0 } }`;

function pageOf({ language, source }) {
  const markdown = GUIDES.reduce(
    (text, other) => text.replaceAll(`(${other.source})`, `(${other.name})`),
    readFileSync(join(ROOT, 'docs', source), 'utf8'),
  );
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>Letreiro</title>
<meta name="viewport" content="width=device-width"><style>${STYLE}</style>
${marked.parse(markdown)}</html>`;
}

/** The teacher's one-page guide in each language, by its name in the zip. */
export const guides = () => Object.fromEntries(GUIDES.map((guide) => [guide.name, pageOf(guide)]));
