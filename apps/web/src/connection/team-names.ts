import { createContext } from 'react';

/** The names that the room on the screen gives its teams, if any. */
export const TeamNames = createContext<readonly string[]>([]);
