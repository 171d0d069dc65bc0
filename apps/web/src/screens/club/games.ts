import { createClubRoom, deleteRoom, readFriends, type ClubAccess } from '@letreiro/client';
import type { FriendsView, Language, Outcome, SettingsInput } from '@letreiro/core';
import { leaveFor } from '../../platform/leave-for';
import { AMONG_FRIENDS } from '../../connection/among-friends';
import { adoptFragment, credentialsOf, toFragment } from '../../connection/credentials';
import { PAGE_SETTINGS } from '../../connection/hosted-rooms';
import { sitAsMember } from '../../features/friends/membership';
import { closingIn } from '../../features/own-pace/closing-time';

export const CHALLENGE = { words: 5, days: 3 };

interface Game {
  /** The code of the room of this sort that is on, if one is. */
  find: (club: FriendsView) => string | undefined;
  settings: SettingsInput;
  /** For how long a new one stays open, if it is played at each one's own pace. */
  days?: number;
}

/** What a member can start or join. */
export const GAMES = {
  match: { find: ({ game }) => game?.code, settings: AMONG_FRIENDS },
  challenge: {
    find: ({ challenges }) => challenges.at(-1)?.code,
    settings: { kind: 'challenge', rounds: CHALLENGE.words, roundSeconds: null },
    days: CHALLENGE.days,
  },
} satisfies Record<string, Game>;

/** The language that the club last played in. */
export const languageOf = ({ season, daily }: FriendsView): Language | undefined =>
  season.matches.at(-1)?.language ?? daily[0]?.language;

async function findOrStart(
  access: ClubAccess,
  game: Game,
  language: Language,
): Promise<Outcome<{ code: string }>> {
  // A friend may have started one since the page last asked, and two rooms would split the group.
  const club = await readFriends(access);
  if (!club.ok) return club;
  const code = game.find(club);
  if (code) return { ok: true, code };
  const closing = game.days ? await closingIn(game.days) : null;
  if (closing && !closing.ok) return closing;
  const settings = { language, closesAt: closing?.closesAt, ...game.settings, ...PAGE_SETTINGS };
  const room = await createClubRoom(access, settings);
  if (!room.ok) return room;
  // Friends who press together each make a room, and all go to the first.
  const latest = await readFriends(access);
  const first = latest.ok && game.find(latest);
  if (first && first !== room.code) {
    await deleteRoom(access.url, room.code, room.hostToken);
    return { ok: true, code: first };
  }
  adoptFragment(room.code, toFragment({ hostToken: room.hostToken }));
  return room;
}

/** Goes to the club's room, seated, starting one if there is none. */
export async function goAndPlay(
  access: ClubAccess,
  game: Game,
  language: Language,
): Promise<Outcome> {
  const room = await findOrStart(access, game, language);
  if (!room.ok) return room;
  const seat = credentialsOf(room.code).token ? room : await sitAsMember(room.code, access.token);
  if (seat.ok) await leaveFor(`/r/${room.code}`);
  return seat;
}
