import { isAllowed, isTimeFor, type Action } from './permissions';
import type { Presence } from './protocol/messages';
import { isOwnPaceMatch } from './settings';
import type { PlayerView, RoomView } from './views/view';

/** What a connection knows of its room. */
export interface Sight {
  view: RoomView;
  presence: Pick<Presence, 'away' | 'hostAway' | 'deputy'>;
}

const ownPlayer = ({ players, me }: RoomView): PlayerView | undefined =>
  me ? players.find(({ id }) => id === me.playerId) : undefined;

/** Whether this connection may ever take an action in its room, as things stand. */
export const mayEver = ({ view: { room, me, host }, presence }: Sight, action: Action): boolean =>
  isAllowed(
    {
      settings: room.settings,
      isHost: host !== null,
      isDeputy: me !== null && me.playerId === presence.deputy,
      isSeated: me?.status === 'seated',
      hasLeft: me?.left === true,
      isHostAway: presence.hostAway,
      isSpectator: me === null && host === null,
      reactions: room.reactions,
      crowd: room.crowd === true,
    },
    action,
  );

/**
 * Whom the round is held for: those still playing, once the shared clock has run out or none of
 * them is connected. Empty while it simply goes on.
 */
export function awaited({ view: { room, players }, presence }: Sight, now = 0): PlayerView[] {
  if (room.phase !== 'playing' || !players.some(({ result }) => result)) return [];
  const playing = players.filter(({ round, result }) => round !== undefined && !result);
  const isOvertime = room.deadline !== null && (room.pausedAt ?? now) >= room.deadline;
  return isOvertime || playing.every(({ id }) => presence.away.includes(id)) ? playing : [];
}

/** In an own-pace match, the round that this seat can ask for now, if it is between two words. */
export function nextWordOf({ room, me }: RoomView): number | null {
  if (!isOwnPaceMatch(room.settings) || !isTimeFor('next-word', room.phase)) return null;
  if (me?.status !== 'seated') return null;
  if (!me.play) return room.firstRound;
  return me.play.result && me.play.round < room.lastRound ? me.play.round + 1 : null;
}

/** Whether to offer an action now. Screens ask this, by the rules that the server decides with. */
export function mayNow(sight: Sight, action: Action): boolean {
  if (!mayEver(sight, action) || !isTimeFor(action, sight.view.room.phase)) return false;
  if (action === 'go-on') return awaited(sight).length > 0;
  if (action !== 'ready') return true;
  const own = ownPlayer(sight.view);
  return !own?.ready && !own?.watching;
}
