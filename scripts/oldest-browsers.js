// ESLint's rules for code that must run in the browsers of docs/browsers.md.
import { readFileSync } from 'node:fs';
import css from '@eslint/css';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';

const web = JSON.parse(readFileSync(new URL('../apps/web/package.json', import.meta.url), 'utf8'));

const scripts = {
  files: ['{apps/web,packages/core,packages/client}/src/**/*.{ts,tsx}'],
  ignores: ['**/*.test.{ts,tsx}'],
  extends: [
    es.configs['flat/restrict-to-es2021'],
    es.configs['flat/no-new-in-esnext'],
    compat.configs['flat/recommended'],
  ],
  settings: { browsers: web.browserslist, polyfills: ['URL.canParse'] },
  rules: {
    // The build rewrites this syntax, and Next supplies these two functions.
    'es-x/no-class-instance-fields': 'off',
    'es-x/no-class-private-fields': 'off',
    'es-x/no-class-private-methods': 'off',
    'es-x/no-class-static-fields': 'off',
    'es-x/no-array-prototype-at': 'off',
    'es-x/no-object-hasown': 'off',
    // Older than ES2021, but Safari has it only from 16.4, and it stops a whole script from loading.
    'es-x/no-regexp-lookbehind-assertions': 'error',
    // What the `compat` rule's tables miss.
    'no-restricted-properties': [
      'error',
      ...[
        { object: 'AbortSignal' },
        { object: 'crypto', property: 'randomUUID' },
        { object: 'URL', property: 'parse' },
        { object: 'Intl', property: 'Segmenter' },
        { property: 'requestSubmit' },
        { property: 'showPopover' },
        { property: 'showPicker' },
        { property: 'checkVisibility' },
        { property: 'roundRect' },
      ].map((what) => ({ ...what, message: 'The oldest supported browsers lack it.' })),
    ],
  },
};

/** apps/web/lower-css.js or Next rewrites these for older browsers. */
const LOWERED = {
  atRules: ['container'],
  functions: ['color-mix', 'light-dark'],
  properties: ['container-type', 'scale', 'translate', 'appearance', 'user-select'],
  values: { 'overflow-wrap': ['anywhere'] },
  units: ['cqh', 'cqmin', 'cqw', 'dvh'],
};

/** A browser that skips these shows a plainer page, and loses nothing else. */
const OPTIONAL = {
  properties: [
    'accent-color',
    'backdrop-filter',
    'color-scheme',
    'contain',
    'forced-color-adjust',
    'outline',
    'overscroll-behavior',
    'print-color-adjust',
    'resize',
    'text-size-adjust',
    'text-wrap',
    'zoom',
  ],
  values: { 'break-after': ['avoid'], 'break-inside': ['avoid'] },
  media: ['prefers-contrast', 'forced-colors'],
  selectors: ['backdrop', 'focus-visible', 'marker', 'selection'],
};

const styles = {
  files: ['apps/web/src/**/*.css'],
  plugins: { css },
  language: 'css/css',
  rules: {
    'css/use-baseline': [
      'error',
      {
        available: 2021,
        allowAtRules: LOWERED.atRules,
        // Grids have always had `fit-content()`. The tables date it by its use in `width`.
        allowFunctions: [...LOWERED.functions, 'fit-content'],
        allowMediaConditions: OPTIONAL.media,
        allowPropertyValues: { ...LOWERED.values, ...OPTIONAL.values },
        allowProperties: [...LOWERED.properties, ...OPTIONAL.properties],
        allowSelectors: OPTIONAL.selectors,
        allowUnits: LOWERED.units,
      },
    ],
  },
};

export const oldestBrowsers = [scripts, styles];
