import { createStore } from './store';

/** Whether room codes are kept off the screen, for someone who is broadcasting it. */
export const streamerStore = createStore('streamer', (stored) => stored === true);

/** What the address bar shows in place of a hidden code. */
export const HIDDEN_CODE = '-';

/** The code that this tab's address hides, so that a reload finds the room again. */
export const hiddenCodeStore = createStore(
  'hidden-code',
  (stored) => (typeof stored === 'string' ? stored : ''),
  'tab',
);
