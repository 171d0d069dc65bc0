/** Starts every key that the game keeps in a browser. */
export const STORAGE_PREFIX = 'letreiro:v1:';
