import { hasTeacher, type PublicSettings } from '@letreiro/core';

/** What to call those who played. */
export function whoPlayed({ sharedBoard, kind }: PublicSettings) {
  if (sharedBoard) return 'teams';
  return hasTeacher(kind) ? 'pupils' : 'players';
}
