import { parseRoomCode } from '@letreiro/core';
import { hostedRooms } from '../../connection/hosted-rooms';
import { planOf, planStore, withSettings } from '../../features/lesson/plan';
import { listDraft, openList } from '../../features/word-list/draft';

/** Copies the list and settings of the room in `#repeat=CODE`, if the address names one. */
export function adoptRepeat(): 'copied' | 'unknown' | null {
  const asked = new URLSearchParams(location.hash.slice(1)).get('repeat');
  if (asked === null) return null;
  // Or a reload would copy the room again, over whatever has been changed since.
  history.replaceState(null, '', location.pathname);
  const room = hostedRooms.get().find(({ code }) => code === parseRoomCode(asked));
  if (!room) return 'unknown';
  const { words } = room.settings;
  if (words) openList({ name: '', entries: words });
  const plan = withSettings(planOf(room.settings), { label: '' });
  planStore.set({ ...plan, list: listDraft.get().serial });
  return 'copied';
}
