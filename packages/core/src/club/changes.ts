// What a club's owner can decide.
import type { ClubChange, NewClub } from '../schemas/clubs';
import { deny, store, type ClubDecision, type NewId } from './decision';
import { CLUB_FORMAT, type ClubEvent, type ClubEventOf } from './events';
import { CLUB_LIMITS } from '../club-limits';
import { aliasesOf, type Club } from './state';

type Founding = Omit<ClubEventOf<'created'>, 'type' | 'format'>;

/** The first event of a club's log. */
export const founded = (founding: Founding): ClubEvent => ({
  type: 'created',
  format: CLUB_FORMAT,
  ...founding,
});

export const added = (names: NewClub['members'] = [], newId: NewId) =>
  ({ type: 'members-added', members: names.map((name) => ({ id: newId(), name })) }) as const;

/** Whether the log is too long for anything but results and erasures. */
export const isExhausted = ({ size }: Club): boolean => size > CLUB_LIMITS.events;

export const hasPlaceFor = (club: Club, newcomers: number): boolean =>
  club.members.size + newcomers <= CLUB_LIMITS.members && !isExhausted(club);

function membersNamedIn(change: ClubChange): string[] {
  if (change.type === 'set-teams') return change.teams.flatMap(({ memberIds }) => memberIds);
  if (change.type === 'assign-seat') return change.memberIds;
  if (change.type === 'merge-members') return [change.memberId, change.into];
  return 'memberId' in change ? [change.memberId] : [];
}

/** What an owner's change does. `assign-seat` here is for a room that is gone. */
export function decideChange(
  club: Club,
  change: ClubChange,
  now: number,
  newId: NewId,
): ClubDecision {
  if (isExhausted(club)) return deny('club-full');
  const named = membersNamedIn(change);
  if (!named.every((id) => club.members.has(id))) return deny('unknown-member');
  if (new Set(named).size < named.length)
    return deny({ code: 'bad-request', message: 'A member stands twice' });
  if ('matchId' in change && !club.results.has(change.matchId)) return deny('not-found');
  switch (change.type) {
    case 'rename-club':
      return store({ type: 'renamed', name: change.name });
    case 'add-members':
      return hasPlaceFor(club, change.names.length)
        ? store(added(change.names, newId))
        : deny('club-full');
    case 'rename-member':
      return store({ type: 'member-renamed', member: change.memberId, name: change.name });
    case 'merge-members':
      return store({ type: 'members-merged', member: change.memberId, into: change.into });
    case 'reissue-code':
      return store({ type: 'code-reissued', member: change.memberId });
    case 'set-teams':
      return store({ type: 'teams-set', teams: change.teams });
    case 'leave-out':
      return store({ type: 'left-out', match: change.matchId, leftOut: change.leftOut });
    case 'strike': {
      const { matchId: match, memberId: member, struck } = change;
      return store({ type: 'struck', match, member, struck });
    }
    case 'assign-seat': {
      const { code, playerId: seat, memberIds: members } = change;
      const results = [...club.results.values()];
      return results.some((result) => result.code === code && result.seats.has(seat))
        ? store({ type: 'seat-assigned', code, seat, members })
        : deny('unknown-player');
    }
    case 'new-season':
      if (change.after !== club.seasonStarts.length) return store();
      if (change.after >= CLUB_LIMITS.seasons) return deny('club-full');
      return store({ type: 'season-started', startedAt: now });
  }
}

/** Stores a member's tombstone. Asking again is no error, since the first answer may be lost. */
export function decideErasure(club: Club, id: string): ClubDecision {
  if (club.erased.has(id)) return store();
  if (!club.members.has(id)) return deny('unknown-member');
  return store({ type: 'members-erased', members: [id, ...aliasesOf(club, id)] });
}
