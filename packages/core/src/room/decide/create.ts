import { hasOwnClocks } from '../../settings';
import { teamName } from '../../team-names';
import type { Context } from '../context';
import { FORMAT, type DailyWords, type RoomEvent, type Setup } from '../events';
import { newRoom } from '../evolve';
import { startMatch } from '../rounds';
import { seatId } from './join';

/** The first events of a room's log. */
export function create(
  founding: Setup & { hostTokenHash: string; daily?: DailyWords },
  context: Context,
): RoomEvent[] {
  const { kind, sharedBoard, teams, language } = founding.settings;
  const created = { type: 'created', format: FORMAT, ...founding } as const;
  if (hasOwnClocks(kind)) {
    const settings = { ...founding.settings, countdownSeconds: 0 };
    return [created, ...startMatch(newRoom({ ...created, settings }), context)];
  }
  const teamSeats = Array.from({ length: sharedBoard ? teams : 0 }, (_, team): RoomEvent => {
    const profile = { id: seatId(team), name: teamName(team, language), team };
    return { type: 'seat-taken', profile, status: 'seated' };
  });
  return [created, ...teamSeats];
}
