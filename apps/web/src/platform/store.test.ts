import { afterEach, expect, test, vi } from 'vitest';
import { createStore, onStorageChange } from './store';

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

test('a change starts from what another tab has stored meanwhile', () => {
  const saved = { 'letreiro:v1:shared': '1' };
  vi.stubGlobal('localStorage', {
    getItem: (key) => saved[key],
    setItem: (key, text) => (saved[key] = text),
  });
  const store = counter('shared');
  expect(store.get()).toBe(1);
  saved['letreiro:v1:shared'] = '10';
  store.update((count) => count + 1);
  expect(saved).toEqual({ 'letreiro:v1:shared': '11' });
});

test.each(['pageshow', 'visibilitychange'])('a tab that wakes with %s looks again', (event) => {
  vi.stubGlobal('window', new EventTarget());
  const look = vi.fn();
  const stop = onStorageChange(look);
  window.dispatchEvent(new Event(event));
  stop();
  window.dispatchEvent(new Event(event));
  expect(look).toHaveBeenCalledOnce();
});

test.each([
  ['blocked', { getItem: refuse, setItem: refuse }],
  ['full', { getItem: () => '1', setItem: refuse }],
])('a value outlives a %s storage', (name, storage) => {
  vi.stubGlobal('localStorage', storage);
  counter(name).set(5);
  expect(counter(name).get()).toBe(5);
});
