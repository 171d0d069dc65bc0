import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INTERFACE_LANGUAGES } from '../platform/languages';
import { counted } from './languages/pt-BR/grammar';

const at = (path) => new URL(path, import.meta.url);
const read = (path) => readFileSync(at(path), 'utf8');
const groups = readdirSync(at('languages/pt-BR')).filter((file) => file !== 'grammar.ts');

// The type check compares the files that exist. These are the slips that it cannot see.
test.each(INTERFACE_LANGUAGES.filter((language) => language !== 'pt-BR'))(
  '%s has every group of texts, each typed by its Portuguese file',
  (language) => {
    expect(readdirSync(at(`languages/${language}`))).toEqual(readdirSync(at('languages/pt-BR')));
    for (const file of groups) {
      expect(read(`languages/${language}/${file}`)).toContain(
        `from '../pt-BR/${file.slice(0, -3)}'`,
      );
      expect(read(`languages/${language}/${file}`)).toMatch(/satisfies typeof source;\n$/);
    }
  },
);

test("a group's hook loads the file that it is typed by", () => {
  for (const file of groups) {
    const group = file.slice(0, -3);
    expect(read(file)).toContain(`from './languages/pt-BR/${group}'`);
    expect(read(file)).toContain(`/\${tag}/${file}`);
  }
});

test('Portuguese has the singular for 1 alone', () => {
  const points = (count) => counted(count, { one: 'ponto', other: 'pontos' });
  expect([0, 1, 2, 1e6].map(points)).toEqual(['0 pontos', '1 ponto', '2 pontos', '1000000 pontos']);
});
