import { useSyncExternalStore } from 'react';
import { STORAGE_PREFIX } from './storage-prefix';

/** One JSON value in the browser's storage. */
export interface Store<T> {
  /** The value of a browser that has saved nothing. */
  initial: T;
  get: () => T;
  /** For a value that owes nothing to the one before, such as a preference. */
  set: (value: T) => void;
  /** Changes what is stored now, which another tab may have written since this one last looked. */
  update: (change: (current: T) => T) => void;
  remove: () => void;
}

/** The browser's storage is shared by its tabs; a tab's own outlasts only a reload. */
type Scope = 'browser' | 'tab';

const storageOf = (scope: Scope): Storage => (scope === 'tab' ? sessionStorage : localStorage);

/** What a blocked or full storage refused; it lasts as long as the page. */
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

function read(scope: Scope, key: string): string | null {
  const kept = unsaved.get(key);
  if (kept !== undefined) return kept;
  try {
    return storageOf(scope).getItem(key);
  } catch {
    return null;
  }
}

function write(scope: Scope, key: string, text: string | null): void {
  try {
    if (text === null) storageOf(scope).removeItem(key);
    else storageOf(scope).setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  listeners.forEach((listener) => listener());
}

/** False once the storage has refused a value. */
export const isAllSaved = (): boolean => unsaved.size === 0;

/** Undefined for what is missing or damaged. */
export function fromJson(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `parse` turns whatever is stored (undefined when missing or damaged) into a valid value. */
export function createStore<T>(
  name: string,
  parse: (stored: unknown) => T,
  scope: Scope = 'browser',
): Store<T> {
  const key = STORAGE_PREFIX + name;
  const initial = parse(undefined);
  let last: { text: string | null; value: T } = { text: null, value: initial };
  function get(): T {
    const text = read(scope, key);
    if (text !== last.text) last = { text, value: parse(fromJson(text)) };
    return last.value;
  }
  const set = (value: T) => write(scope, key, value === undefined ? null : JSON.stringify(value));
  return {
    initial,
    get,
    set,
    update: (change) => set(change(get())),
    remove: () => write(scope, key, null),
  };
}

/** A tab that slept, or that Back brings back, has missed the `storage` events of that time. */
const CHANGE_EVENTS = ['storage', 'pageshow', 'visibilitychange'];

/** Tells of any change to a store, in this tab or another. */
export function onStorageChange(listener: () => void): () => void {
  listeners.add(listener);
  for (const event of CHANGE_EVENTS) window.addEventListener(event, listener);
  return () => {
    listeners.delete(listener);
    for (const event of CHANGE_EVENTS) window.removeEventListener(event, listener);
  };
}

/** A store's value, kept current across components and tabs. It is `initial` while hydrating. */
export const useStore = <T>(store: Store<T>): T =>
  useSyncExternalStore(onStorageChange, store.get, () => store.initial);

/** Narrows a stored value to an object whose fields are still to be checked. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
