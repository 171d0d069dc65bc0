import { isClass } from '../club-kind';
import { hasOwnClocks } from '../kinds';
import type { Homework, HomeworkStatus } from '../protocol/clubs';
import type { Room } from '../room/state';
import { matchId, type Club, type ListedRoom } from './state';

/** Whether a class is still doing a room's words, each pupil at their own pace. */
export const isOpenHomework = ({ club, settings, match }: Room): boolean =>
  club !== null && isClass(club) && hasOwnClocks(settings.kind) && match?.phase === 'playing';

const seatsIn = ({ results }: Club, match: string, member: string) =>
  [...(results.get(match)?.seats.values() ?? [])].filter(({ members }) => members.includes(member));

/** Homework is for everyone, unless it makes up for a lesson: then it is for those who missed it. */
export const isInvited = (club: Club, makeUpFor: string | undefined, member: string): boolean =>
  makeUpFor === undefined || seatsIn(club, makeUpFor, member).length === 0;

function statusOf(club: Club, code: string, member: string): HomeworkStatus {
  const seats = seatsIn(club, matchId({ code, match: 1 }), member);
  if (seats.length === 0) return 'not-started';
  return seats.some(({ done }) => done) ? 'done' : 'started';
}

/** The homework of one season, and any that is still open, newest first, as it stands for `members`. */
export function homeworkOf(
  club: Club,
  members: string[],
  isInSeason: (time: number) => boolean,
): Homework[] {
  const isShown = ({ code, ownPace, closed, isGone, listedAt }: ListedRoom) =>
    ownPace &&
    (!closed || isInSeason(listedAt)) &&
    (!isGone || club.results.has(matchId({ code, match: 1 })));
  return [...club.rooms.values()]
    .filter(isShown)
    .reverse()
    .map(({ code, label, listedAt, closesAt, closed, makeUpFor }) => ({
      code,
      label,
      createdAt: listedAt,
      closesAt,
      closed,
      makeUpFor: makeUpFor ?? null,
      members: members
        .filter((id) => isInvited(club, makeUpFor, id))
        .map((id) => ({ id, status: statusOf(club, code, id) })),
    }));
}
