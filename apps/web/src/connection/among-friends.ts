import type { SettingsInput } from '@letreiro/core';

/** How the pages start a room for friends. Its host can change it. */
export const AMONG_FRIENDS = { spectatorsSee: 'odds' } satisfies SettingsInput;
