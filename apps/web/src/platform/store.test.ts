import { afterEach, expect, test, vi } from 'vitest';
import { createStore } from './store';

const counter = (name) => createStore(name, (stored) => (typeof stored === 'number' ? stored : 0));
const refuse = () => {
  throw new Error('refused');
};

afterEach(() => vi.unstubAllGlobals());

test('a damaged value reads as the initial one', () => {
  const saved = { 'letreiro:v1:sound': '7', 'letreiro:v1:damaged': '{' };
  vi.stubGlobal('localStorage', { getItem: (key) => saved[key] });
  expect(counter('sound').get()).toBe(7);
  expect(counter('damaged').get()).toBe(0);
});

test.each([
  ['blocked', { getItem: refuse, setItem: refuse }],
  ['full', { getItem: () => '1', setItem: refuse }],
])('a value outlives a %s storage', (name, storage) => {
  vi.stubGlobal('localStorage', storage);
  counter(name).set(5);
  expect(counter(name).get()).toBe(5);
});
