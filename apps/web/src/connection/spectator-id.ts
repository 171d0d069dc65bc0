import { randomId } from '@letreiro/client';
import { createStore } from '../platform/store';

const store = createStore('spectator', (stored) => (typeof stored === 'string' ? stored : ''));

/** Makes this browser's pick count once, however many tabs it has and however often they reload. */
export function spectatorId(): string {
  store.update((id) => id || randomId());
  return store.get();
}
