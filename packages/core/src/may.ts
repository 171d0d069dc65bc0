import { isAllowed, isTimeFor, type Action } from './permissions';
import type { Presence } from './protocol/messages';
import type { RoomView } from './views/view';

/** What a connection knows of its room. */
export interface Sight {
  view: RoomView;
  presence: Pick<Presence, 'hostAway'>;
}

/** Whether this connection may ever take an action in its room, as things stand. */
export const mayEver = ({ view: { room, me, host }, presence }: Sight, action: Action): boolean =>
  isAllowed(
    {
      settings: room.settings,
      isHost: host !== null,
      isPlayer: me?.status === 'seated',
      isHostAway: presence.hostAway,
      reactions: room.reactions,
    },
    action,
  );

/** Whether to offer an action now. Screens ask this, by the rules that the server decides with. */
export function mayNow(sight: Sight, action: Action): boolean {
  const { room, players, me } = sight.view;
  if (!mayEver(sight, action) || !isTimeFor(action, room.phase)) return false;
  if (action !== 'ready') return true;
  const own = players.find(({ id }) => id === me?.playerId);
  return !own?.ready && !own?.watching;
}
