import { createStore } from '../platform/store';

/** The name that this browser last played under. */
export const lastName = createStore('player-name', (stored) =>
  typeof stored === 'string' ? stored : '',
);
