import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript-eslint';
import { oldestBrowsers } from './scripts/oldest-browsers.js';

const { KINDS } = await tsImport('./packages/core/src/kinds/index.ts', import.meta.url);

const SOURCE = '{apps,packages}/*/src/**/*.{ts,tsx}';
const TESTS = '**/*.test.{ts,tsx}';

/** Imports point one way: a workspace may use only the ones named here. */
const imports = (folder, allowed, banned = []) => ({
  files: [`${folder}/src/**/*.{ts,tsx}`],
  ignores: [TESTS],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@letreiro/(?!(${allowed.join('|')})(/|$))`,
            message: 'Imports point one way.',
          },
          { regex: '^(\\.\\./)+(apps|packages)/', message: 'Import a workspace by its name.' },
          ...banned,
        ],
      },
    ],
  },
});
const noNode = { regex: '^node:', message: 'This code also runs in the browser.' };
const noZod = {
  regex: '^(zod|@letreiro/core/(schemas|room|club))',
  allowTypeImports: true,
  message: 'Schemas and room rules stay out of the browser.',
};

const KIND_NAME = `/^(${KINDS.join('|')})$/`;
const isKind = (node) =>
  `:matches(${['name', 'property.name', 'expression.property.name'].map((name) => `[${node}.${name}=/[kK]ind$/]`)})`;
const kindComparisons = [
  `BinaryExpression:matches(${isKind('left')}, ${isKind('right')}) > Literal[value=${KIND_NAME}]`,
  `SwitchStatement${isKind('discriminant')} > SwitchCase > Literal[value=${KIND_NAME}]`,
  `CallExpression${isKind('arguments.0')} > MemberExpression > ArrayExpression > Literal[value=${KIND_NAME}]`,
].map((selector) => ({ selector, message: 'Ask the table in core/src/kinds what a kind does.' }));

export default defineConfig(
  globalIgnores([
    '**/{dist,out,.next,.turbo,test-results,fixtures}/',
    '**/next-env.d.ts',
    'apps/cli/types/',
  ]),
  { ignores: ['**/*.css'], extends: [js.configs.recommended, ts.configs.recommended] },
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: [SOURCE],
    ignores: [TESTS],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-misused-spread': ['error', { allow: ['string'] }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    ignores: ['**/*.css'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['apps/web/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
    // A box that scrolls must take the focus, or a keyboard cannot scroll it.
    rules: { 'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['group', 'region'] }] },
  },
  {
    files: [SOURCE],
    ignores: [TESTS, 'packages/core/src/kinds/**'],
    rules: { 'no-restricted-syntax': ['error', ...kindComparisons] },
  },
  oldestBrowsers,
  imports('packages/core', ['core'], [noNode]),
  imports('packages/dictionary', ['core']),
  imports('packages/solver', ['core']),
  imports('packages/client', ['core'], [noNode, noZod]),
  imports('apps/web', ['core', 'client'], [noNode, noZod]),
  imports('apps/server', ['core', 'dictionary', 'solver']),
  imports('apps/cli', ['core', 'dictionary', 'client', 'server']),
);
