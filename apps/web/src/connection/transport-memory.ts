import type { Transport } from '@letreiro/client';
import { createStore } from '../platform/store';

/** The transport that last worked, so that only a device's first page waits on a school's filter. */
export const transportMemory = createStore<Transport>('transport', (stored) =>
  stored === 'polling' ? stored : 'websocket',
);
