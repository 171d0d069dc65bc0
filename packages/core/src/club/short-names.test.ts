import { expect, test } from 'vitest';
import { shortNames } from './short-names';

const shown = (names) => [
  ...shortNames({
    kind: 'class',
    members: new Map(names.map((name, id) => [id, { id, name }])),
  }).values(),
];

test.each([
  ['a first name is enough', ['Ana Lima', 'Bia Lima'], ['Ana', 'Bia']],
  ['a particle gives no initial', ['João da Silva', 'Joao Reis'], ['João S.', 'Joao R.']],
  [
    'each takes what it needs',
    ['Ana Sá Lima', 'Ana Sá Reis', 'Ana Paz'],
    ['Ana S. L.', 'Ana S. R.', 'Ana P.'],
  ],
  ['equal initials grow', ['Ana Silva', 'Ana Souza'], ['Ana Si.', 'Ana So.']],
  ['a name alone stays so', ['Ana', 'Ana Lima'], ['Ana', 'Ana L.']],
  ['equal names are numbered', ['Ana Lima', 'Ana Lima'], ['Ana', 'Ana 2']],
])('%s', (_, names, expected) => expect(shown(names)).toEqual(expected));
