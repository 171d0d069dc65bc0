import type { ReactionName } from '@letreiro/core';

export const FACES: Record<ReactionName, string> = {
  clap: '👏',
  wow: '😮',
  laugh: '😂',
  fire: '🔥',
  think: '🤔',
  heart: '❤️',
};
