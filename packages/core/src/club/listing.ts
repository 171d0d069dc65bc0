// How a room is made for a club.
import { hasOwnClocks, KIND_RULES } from '../kinds';
import { refuse, type Outcome } from '../protocol/acks';
import type { SettingsInput } from '../schemas/settings';
import type { PublicSettings } from '../settings';
import { isExhausted } from './changes';
import { deny, type ClubDecision } from './decision';
import type { ClubEvent } from './events';
import { isClass } from '../club-kind';
import { CLUB_LIMITS } from '../club-limits';
import { liveRooms, type Club } from './state';

const bad = (message: string) => refuse({ code: 'bad-request', message });

/** A room's settings over the club's own: its name, its teams, and the words of a missed lesson. */
export function settingsInClub(
  club: Club,
  given: SettingsInput,
  makeUpFor?: string,
): Outcome<{ settings: SettingsInput }> {
  const usual = !isClass(club) ? 'friends' : makeUpFor ? 'homework' : 'classroom';
  const { kind = usual } = given;
  const { people, words } = KIND_RULES[kind];
  if (people === 'one' || words === 'daily') return bad('A club has no room of this kind');
  const count = hasOwnClocks(kind) ? 0 : club.teams.length;
  const teams = count > 0 && (given.teams ?? count) === count;
  const own = { kind, label: club.name, ...(teams && { teams: count, teamNames: club.teams }) };
  if (makeUpFor === undefined) return { ok: true, settings: { ...own, ...given } };

  const lesson = club.results.get(makeUpFor);
  if (!lesson || lesson.makeUpFor) return refuse('not-found');
  if (!isClass(club) || !hasOwnClocks(kind)) return bad('A lesson is made up as homework');
  const sameWords = !given.words && !given.pack && { words: lesson.words };
  const { label, language, firstLetter = false, readAloud = false } = lesson;
  // Both results stand in one column, so they get the same help and are marked by one rule.
  const accents = lesson.accentsCount ? 'count' : 'ignored';
  const same = { label, language, accents, firstLetter, readAloud } as const;
  return { ok: true, settings: { ...own, ...same, ...sameWords, ...given } };
}

function isFull(club: Club): boolean {
  let words = 0;
  for (const { seats } of club.results.values())
    for (const seat of seats.values()) words += seat.words.length;
  return (
    isExhausted(club) ||
    words >= CLUB_LIMITS.wordsDealt ||
    club.results.size >= CLUB_LIMITS.matches ||
    liveRooms(club).length >= CLUB_LIMITS.rooms
  );
}

export const listed = (code: string, settings: PublicSettings, makeUpFor?: string): ClubEvent => ({
  type: 'room-listed',
  code,
  label: settings.label,
  ownPace: hasOwnClocks(settings.kind),
  closesAt: settings.closesAt,
  closed: false,
  makeUpFor,
});

/** Lists a room before it is made. A code that the club has had would mix two rooms' results. */
export function decideListing(
  club: Club,
  code: string,
  settings: PublicSettings,
  makeUpFor?: string,
): ClubDecision<{ isFree: boolean }> {
  if (isFull(club)) return deny('club-full');
  const isFree =
    !club.rooms.has(code) && ![...club.results.values()].some((result) => result.code === code);
  return { ack: { ok: true, isFree }, events: isFree ? [listed(code, settings, makeUpFor)] : [] };
}
