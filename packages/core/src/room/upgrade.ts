// Old logs become current events here, and nowhere else.
import { DEFAULT_SETTINGS } from '../settings';
import type { EventOf, RoomEvent } from './events';
import { finalStandings } from './standings';
import { required, type Match, type Room } from './state';

/** An event of format 1, whose rounds stored the teams' points and whose matches no standings. */
type OldEvent =
  | RoomEvent
  | (EventOf<'round-ended'> & { teamPoints: number[] })
  | Omit<EventOf<'match-ended'>, 'final'>;

/** What the rounds of an old match add up to, so that it keeps the totals that it showed. */
const shownTeamPoints = new WeakMap<Match, number[]>();

/** The current form of an event of format 1, given the room before it. */
export function upgrade(event: OldEvent, room: Room | null): RoomEvent {
  if (event.type === 'created' || event.type === 'configured') {
    return { ...event, settings: { ...DEFAULT_SETTINGS, ...event.settings } };
  }
  if (event.type !== 'round-ended' && event.type !== 'match-ended') return event;

  const match = required(room?.match, 'match');
  const shown = shownTeamPoints.get(match);
  if (event.type === 'match-ended') {
    const final = finalStandings(required(room, 'first event'), match);
    return { ...event, final: { ...final, teamPoints: shown ?? final.teamPoints } };
  }
  const points = 'teamPoints' in event ? event.teamPoints : [];
  shownTeamPoints.set(
    match,
    points.map((round, team) => round + (shown?.[team] ?? 0)),
  );
  return event;
}
