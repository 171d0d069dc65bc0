import { createContext } from 'react';

/** Whether the page shows a room in which accents count, so that its help tells that rule. */
export const AccentsCount = createContext(false);
