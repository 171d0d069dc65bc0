import { hasOwnPace, type Intent, type RoomInfo } from '@letreiro/core';

/** The command that a key stands for at this point of the match: Space advances, and P pauses. */
export function intentOf(key: string, room: RoomInfo): Intent | null {
  const { phase, round, pausedAt, settings } = room;
  const isSpace = key === ' ';
  if (!isSpace && key.toLowerCase() !== 'p') return null;
  if (pausedAt !== null) return { type: 'resume', round };
  switch (phase) {
    case 'lobby':
      return isSpace ? { type: 'start', round } : null;
    case 'countdown':
      return isSpace ? null : { type: 'pause', round };
    case 'playing':
      // The host is typing the teams' guesses, and those have a P or a space in them.
      if (settings.sharedBoard) return null;
      if (!isSpace) return { type: 'pause', round };
      // A sprint's one round is the whole match, which no single key may end.
      return hasOwnPace(settings.mode) ? null : { type: 'end', round };
    case 'results':
      return isSpace ? { type: 'next', round } : null;
    case 'finished':
      return null;
  }
}
