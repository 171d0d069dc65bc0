import type source from '../pt-BR/stream';

export default {
  copy: 'Copy link for a stream',
  hint: 'A view with no guess’s letters and no code, on a transparent background. Stream it in place of your own.',
} satisfies typeof source;
