import { hasTeacher, isDiscreet } from '../../kinds';
import { toKey } from '../../letters';
import type {
  HeldSeat,
  HostView,
  OwnRow,
  PlayedRound,
  SeatStatus,
  SeatView,
  TeacherView,
} from '../../views/view';
import { seatDeadline } from '../clock';
import { groupOf } from '../groups';
import { offeredMisspellings } from '../misspellings';
import type { Match, Play, Room, Seat } from '../state';
import { revealedPlays } from './entrants';
import { progressIn, raceOf } from './own-pace';
import { promptFor } from './prompt';
import { sharedSpelling } from './public';

const MOST_REFUSED_SHOWN = 50;

const ownRows = (play: Play): OwnRow[] => play.rows.map(({ word, marks }) => ({ word, marks }));

const replayOf = (match: Match | null): string | null =>
  match?.endedAt && !isDiscreet(match.setup.settings.kind) ? match.replayId : null;

function history(match: Match | null, seat: string): PlayedRound[] {
  const card = match?.cards.get(seat);
  // Left out during play, so that a guess costs the same in round 50 as in round 1.
  if (!match || (match.phase === 'playing' && !card?.play?.revealed)) return [];
  return revealedPlays(match, seat).map((play) => {
    const { round, puzzle, result } = play;
    return { round, answers: puzzle.answers, rows: ownRows(play), result };
  });
}

function sealed(match: Match | null, seat: string): SeatView['sealed'] {
  if (match?.phase !== 'playing' || !isDiscreet(match.setup.settings.kind)) return undefined;
  const card = match.cards.get(seat);
  if (!card?.play?.result) return undefined;
  return card.plays.flatMap((play) =>
    play.result ? { round: play.round, rows: ownRows(play), result: play.result } : [],
  );
}

/** What one seat alone sees. */
export function seatView(
  { match }: Room,
  { profile: { id, name, left }, status, held }: Seat,
): SeatView {
  const play = match?.cards.get(id)?.play;
  return {
    playerId: id,
    name,
    heldNames: held && !held.declined ? held.names : undefined,
    status,
    left: left || undefined,
    play:
      match && play
        ? {
            round: play.round,
            prompt: promptFor(play.puzzle, match, play.shown),
            rows: ownRows(play),
            deadline: seatDeadline(match, id),
            result: play.result,
            race: raceOf(match, play),
          }
        : null,
    sealed: sealed(match, id),
    history: history(match, id),
    replayId: status === 'seated' ? replayOf(match) : null,
  };
}

const profiles = (room: Room, wanted: SeatStatus) =>
  [...room.seats.values()].flatMap(({ profile, status }) => (status === wanted ? profile : []));

const groupsOf = (room: Room, match: Match): Record<string, number> =>
  Object.fromEntries([...room.seats].map(([id, seat]) => [id, groupOf(match, seat)]));

function hiddenGuesses({ match }: Room): TeacherView['hidden'] {
  if (!match || match.phase === 'playing') return undefined;
  const hidden = [...match.cards].flatMap(([playerId, { plays }]) => {
    const words = plays
      .filter(({ revealed, round }) => revealed && round >= match.round.number)
      .flatMap(({ rows }) => rows.flatMap((row) => (sharedSpelling(row) === null ? row.word : [])));
    return words.length > 0 ? { playerId, words } : [];
  });
  return hidden.length > 0 ? hidden : undefined;
}

function teacherView(room: Room): TeacherView {
  const { match } = room;
  const groups = match?.puzzles[match.round.number - match.firstRound] ?? [];
  // Where accents count, a refused guess is kept as it was spelt.
  const isAccepted = (word: string) =>
    room.acceptedKeys.has(toKey(word, room.settings.language) ?? word);
  return {
    list: room.list,
    answers: groups.map(({ answers }) => answers),
    groups: match && groups.length > 1 ? groupsOf(room, match) : undefined,
    refused: [...(match?.refused ?? [])]
      .flatMap(([word, count]) => (isAccepted(word) ? [] : { word, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_REFUSED_SHOWN),
    waiting: profiles(room, 'waiting'),
    hidden: hiddenGuesses(room),
    misspellings: offeredMisspellings(room),
    progress: isDiscreet(room.settings.kind) ? progressIn(room) : undefined,
  };
}

function heldSeats(room: Room): HeldSeat[] | undefined {
  const seats = [...room.seats.values()].flatMap(({ profile, status, held }) =>
    held && !held.declined && status !== 'removed'
      ? { playerId: profile.id, nickname: profile.name, names: held.names, rude: held.rude }
      : [],
  );
  return seats.length > 0 ? seats : undefined;
}

/** What the host's token opens. Only a classroom's host sees anything unrevealed. */
export const hostView = (room: Room): HostView => ({
  removed: profiles(room, 'removed'),
  held: heldSeats(room),
  replayId: replayOf(room.match),
  teacher: hasTeacher(room.settings.kind) ? teacherView(room) : null,
});
