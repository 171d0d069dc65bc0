import { expect, test } from 'vitest';
import { reachOf } from './reach';

const [wifi, cable] = ['http://192.0.2.7:3000', 'http://198.51.100.7:3000'];
const laptop = { origins: [wifi, cable], localOnly: true };

test.each(['localhost', '127.0.0.1', '[::1]', '0.0.0.0'])(
  'a host who opened %s hands out an address that phones can reach',
  (name) => {
    expect(reachOf(`http://${name}:3000`, laptop)).toEqual({
      origin: wifi,
      others: [cable],
      range: 'network',
    });
  },
);

test('an address that already works from another device is kept', () => {
  expect(reachOf(cable, laptop)).toMatchObject({ origin: cable, range: 'network' });
  expect(reachOf('https://tunnel.example', laptop)).toMatchObject({
    origin: 'https://tunnel.example',
    range: 'anyone',
  });
});

test('a public address wins over the one that the page came from', () => {
  expect(reachOf(wifi, { origins: ['https://game.example'], localOnly: false })).toMatchObject({
    origin: 'https://game.example',
    range: 'anyone',
  });
});

test('a server on no network says that only this computer can join', () => {
  expect(reachOf('http://localhost:3000', { origins: [], localOnly: true }).range).toBe('computer');
});
