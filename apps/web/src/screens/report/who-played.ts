import { hasTeacher, type PublicSettings, type ReportPlayer } from '@letreiro/core';
import { isolated } from '../../game/players/PlayerName';

/** What to call those who played. */
export function whoPlayed({ sharedBoard, kind }: PublicSettings) {
  if (sharedBoard) return 'teams';
  return hasTeacher(kind) ? 'pupils' : 'players';
}

/** Every name on a seat. */
export const seatTitle = ({ name, partners }: ReportPlayer): string =>
  [name, ...partners].map(isolated).join(' + ');
