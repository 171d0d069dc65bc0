import { test } from 'vitest';
import { playMatchIn } from './support/engine-match';

test(
  'a match is played in WebKit, with the projector and the podium',
  () => playMatchIn('WebKit'),
  180_000,
);
