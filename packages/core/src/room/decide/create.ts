import { KIND_RULES } from '../../kinds';
import type { Context } from '../context';
import { FORMAT, type DailyWords, type RoomEvent, type Setup } from '../events';
import { newRoom } from '../evolve';
import { startMatch } from '../rounds';
import { teamSeats } from '../shared-board';

/** The first events of a room's log. */
export function create(
  founding: Setup & { hostTokenHash: string; daily?: DailyWords },
  context: Context,
): RoomEvent[] {
  const created = { type: 'created', format: FORMAT, ...founding } as const;
  if (KIND_RULES[founding.settings.kind].pace === 'nobody') {
    const settings = { ...founding.settings, countdownSeconds: 0 };
    return [created, ...startMatch(newRoom({ ...created, settings }), context)];
  }
  return [created, ...teamSeats(founding.settings)];
}
