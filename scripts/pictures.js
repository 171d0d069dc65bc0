// Writes the picture picker's emoji and their names, from the folder of the npm package emojibase-data:
//   node scripts/pictures.js FOLDER
// The package is no dependency, since it unpacks to 50 MB of which this keeps a little.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OUT = join(import.meta.dirname, '../apps/web/src/features/word-list/pictures');
const LOCALES = { 'pt-BR': 'pt', en: 'en', es: 'es' };
/** Emoji 5 is of 2017: Android 8 and iOS 11 draw it. */
const NEWEST = 5;
/** Skin tones, and flags, which Windows draws as letters. */
const LEFT_OUT_GROUPS = [2, 9];
/** A person's variants by gender, and the many couples and families, would crowd out other answers. */
const VARIANT = /200D-(264[02]|1F46[6-9]|2764)/;
const RUDE = ['1F595'];

const read = (locale) =>
  JSON.parse(readFileSync(join(process.argv[2], locale, 'data.json'), 'utf8'));

const isKept = ({ version, group, hexcode }) =>
  version <= NEWEST &&
  group !== undefined &&
  !LEFT_OUT_GROUPS.includes(group) &&
  !RUDE.includes(hexcode) &&
  !VARIANT.test(hexcode);

const names = Object.entries(LOCALES).map(([language, locale]) => [
  language,
  new Map(
    read(locale).map(({ hexcode, label, tags = [] }) => [
      hexcode,
      [label, ...tags.filter((tag) => tag !== label)].join('|'),
    ]),
  ),
]);
const lines = read('en')
  .filter(isKept)
  .sort((a, b) => a.order - b.order)
  .map(({ emoji, hexcode }) =>
    JSON.stringify({
      emoji,
      ...Object.fromEntries(names.map(([language, of]) => [language, of.get(hexcode)])),
    }),
  );
writeFileSync(join(OUT, 'emoji.json'), `[\n${lines.join(',\n')}\n]\n`);
copyFileSync(join(process.argv[2], 'LICENSE'), join(OUT, 'LICENSE'));
