/** What spectators may know of a word in play. Each level adds to the one before. */
export const SPECTATORS_SEE = ['colours', 'odds', 'letters'] as const;
export type SpectatorsSee = (typeof SPECTATORS_SEE)[number];

/** The narrower of two levels. */
export const narrower = (a: SpectatorsSee, b: SpectatorsSee): SpectatorsSee =>
  SPECTATORS_SEE.indexOf(a) < SPECTATORS_SEE.indexOf(b) ? a : b;
