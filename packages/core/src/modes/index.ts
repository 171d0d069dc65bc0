import type { Mode } from './mode';
import { race } from './race';
import { sprint } from './sprint';
import { survival } from './survival';

export type { Contender, Figure } from './figures';
export type { Finisher, Mode } from './mode';

export const MODE_NAMES = ['race', 'sprint', 'survival'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** Every way of playing, by its name in the settings. */
export const MODES: Record<ModeName, Mode> = { race, sprint, survival };

/** Whether each seat goes through the words at its own pace, as in a sprint. */
export const hasOwnPace = (mode: ModeName): boolean => MODES[mode].ownPace;
