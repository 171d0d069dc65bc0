import { test } from 'vitest';
import { playMatchIn } from './support/engine-match';

test(
  'a match is played in Firefox, with the projector and the podium',
  () => playMatchIn('Firefox'),
  180_000,
);
