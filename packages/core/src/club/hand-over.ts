// What a room gives its club.
import { isClass } from '../club-kind';
import { hasOwnClocks } from '../kinds';
import { isSolved } from '../marks';
import type { ClubList } from '../protocol/clubs';
import { groupOf } from '../room/groups';
import { misspellingsOf } from '../room/misspellings';
import { nextDeadline } from '../room/settle';
import { isWhole } from '../room/shelf';
import { countedPlays, type RevealedPlay } from '../room/show/entrants';
import { isPerson, isRunning, rankedSeats, required } from '../room/state';
import type { Match, Room, Seat } from '../room/state';
import { deny, store, type ClubDecision } from './decision';
import type { ClubEvent, MatchHeading, RoomNotes, SeatResult, WordResult } from './events';
import { currentIds, matchId, type Club } from './state';

const isOfClass = ({ club }: Room): boolean => Boolean(club && isClass(club));

/** All that a club is to keep of a room, as the room stood at `version`. */
export interface HandOver {
  code: string;
  version: number;
  notes: RoomNotes;
  matches: { heading: MatchHeading; seats: Map<string, SeatResult>; list: ClubList | null }[];
}

function wordsOf(match: Match, play: RevealedPlay): WordResult[] {
  const { puzzle, rows, refused } = play;
  const misspelt = misspellingsOf(match, play);
  return puzzle.answers.map((word, board) => [
    word,
    1 + rows.findIndex(({ marks }) => isSolved(marks[board] ?? '')),
    ...new Set([
      ...misspelt.flatMap((wrong) => (wrong.answer === word ? wrong.word : [])),
      ...(board === 0 ? refused : []),
    ]),
  ]);
}

/** Homework that has closed dealt its whole list, or stopping after one word would earn a 10. */
function unreached(match: Match, seat: Seat, played: number): WordResult[] {
  if (!match.final || !hasOwnClocks(match.setup.settings.kind)) return [];
  return match.puzzles
    .slice(played)
    .flatMap((groups) => groups[groupOf(match, seat)]?.answers ?? [])
    .map((word) => [word, 0]);
}

function seatResults(room: Room, match: Match): Map<string, SeatResult> {
  const places = match.final?.places;
  const counted = places
    ? [...room.seats.values()].filter(({ profile }) => places[profile.id])
    : rankedSeats(room, match);
  const people = counted.filter(isPerson);
  // Or a friend could win a season by playing alone.
  const isContest = isOfClass(room) || people.length > 1;
  const results = people.flatMap((seat) => {
    const { id } = seat.profile;
    const plays = countedPlays(match, id);
    if (plays.length === 0) return [];
    const points = plays.reduce((sum, { result }) => sum + result.points, 0);
    const rank = places?.[id]?.rank ?? null;
    const result: SeatResult = {
      members: seat.members ?? [],
      words: [
        ...plays.flatMap((play) => wordsOf(match, play)),
        ...unreached(match, seat, plays.length),
      ],
      points,
      rank,
      won: isContest && rank === 1 && points > 0,
      done: plays.length === match.puzzles.length,
    };
    return [[id, result] as const];
  });
  return new Map(results);
}

function matchOf(code: string, room: Room, match: Match): HandOver['matches'] {
  const { settings, list } = match.setup;
  const { label, language } = settings;
  const finished = match.final !== null;
  const ownPace = hasOwnClocks(settings.kind);
  // Among friends the owner plays too, and must not find a word in the club before playing it.
  if (!isOfClass(room) && ownPace && !finished) return [];
  const seats = seatResults(room, match);
  const played = new Set([...seats.values()].flatMap(({ words }) => words.map(([word]) => word)));
  const listed = new Map(list.map((entry) => [entry.word, entry]));
  const words = [...played].map((word) => listed.get(word) ?? { word });
  const { number, startedAt } = match;
  const isOwnList = isOfClass(room) && list.length > 0 && !settings.pack;
  return [
    {
      heading: {
        code,
        match: number,
        label,
        language,
        startedAt,
        finished,
        ownPace,
        words,
        ...(settings.accents === 'count' && { accentsCount: true }),
        ...(settings.firstLetter && { firstLetter: true }),
        ...(settings.readAloud && { readAloud: true }),
        ...(settings.dictation && { dictation: true }),
      },
      seats,
      list: isOwnList ? { name: label, language, words: list } : null,
    },
  ];
}

/** What a room, with all its matches whole, holds for its club: revealed rounds, and nothing else. */
export const handOverOf = (code: string, room: Room): HandOver => ({
  code,
  version: room.size,
  notes: {
    label: room.settings.label,
    closesAt: room.settings.closesAt,
    closed: Boolean(room.match?.final),
  },
  matches: room.matches
    .slice(required(room.club, 'club').fromMatch - 1)
    .flatMap((match) => matchOf(code, room, required(isWhole(match) ? match : null, 'such plays'))),
});

/** Whether a room has changed since its club last had all of it. */
export const isOwing = ({ club, size }: Room): boolean => club !== null && club.handedAt !== size;

/** Whether time alone will give the club nothing more, so that the room may expire like any other. */
export const isAtRest = (room: Room, now: number): boolean =>
  !room.match || !isRunning(room.match) || nextDeadline(room, now) === null;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function recorded(club: Club, { heading, seats }: HandOver['matches'][number]): ClubEvent[] {
  const before = club.results.get(matchId(heading));
  const changes = [...new Set([...seats.keys(), ...(before?.seats.keys() ?? [])])].flatMap((id) => {
    const seat = seats.get(id);
    const after = seat && { ...seat, members: currentIds(club, seat.members) };
    return isSame(after, before?.seats.get(id)) ? [] : [[id, after ?? null] as const];
  });
  if (changes.length === 0 && (!before || before.finished === heading.finished)) return [];
  const { makeUpFor } = club.rooms.get(heading.code) ?? {};
  return [
    {
      type: 'result-recorded',
      heading: { ...heading, makeUpFor },
      seats: Object.fromEntries(changes),
    },
  ];
}

/** Takes in what is new. The same hand-over twice, or an older after a newer, stores nothing. */
export function decideHandOver(club: Club, handOver: HandOver): ClubDecision {
  const { code, version, notes, matches } = handOver;
  const room = club.rooms.get(code);
  if (!room) return deny('club-not-found');
  if (version <= room.version) return store();
  const lists: ClubList[] = [];
  for (const { list } of matches) {
    if (list && ![...club.lists, ...lists].some(({ words }) => isSame(words, list.words)))
      lists.push(list);
  }
  return store(
    ...matches.flatMap((match) => recorded(club, match)),
    ...lists.map((list) => ({ type: 'list-kept', list }) as const),
    { type: 'room-collected', code, version, ...notes },
  );
}
