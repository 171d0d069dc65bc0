import type { Kind } from '@letreiro/core';

/** Whether people play this kind of room at the same time, and others may watch. */
export const isGroupRoom = (kind: Kind): boolean => kind === 'friends' || kind === 'classroom';
