import type source from '../pt-BR/replay';
import { counted } from './grammar';

export default {
  title: 'Match replay',
  play: 'Play',
  pause: 'Pause',
  moment: 'Moment in the match',
  speed: (times) => `Speed: ${times}×`,
  share: 'Share',
  omitted: (count) =>
    `A large match: the replay shows the leaders, and leaves out ${counted(count, { one: 'player', other: 'players' })}.`,
  missing: 'Replay not found',
  missingHint:
    'Check that the link is complete. A replay disappears when its room expires or is deleted.',
  failed: 'The replay could not be loaded',
  retry: 'Try again',
} satisfies typeof source;
