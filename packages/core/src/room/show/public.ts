import { hasOwnClocks, isDiscreet } from '../../kinds';
import { playsOneWord } from '../../settings';
import type { PlayerView, Prompt, RevealedWord, RoomInfo, SharedBoard } from '../../views/view';
import { roundDeadline, undoDeadline } from '../clock';
import type { Puzzle, Row } from '../events';
import { hasOwnBoards, nextTeam, turnsIn } from '../shared-board';
import { teamPointsOf } from '../standings';
import {
  isRunning,
  knowsAnswers,
  lastRoundOf,
  phaseOf,
  scoreOf,
  type Match,
  type Play,
  type Room,
  type Seat,
} from '../state';
import { promptFor } from './prompt';

/** A guess as shared screens show it: null where they do not. */
export const sharedSpelling = ({ word, rude, unvouched }: Row): string | null =>
  rude || unvouched ? null : word;

/** A play's letters, once nobody can still play its word. With own clocks, somebody always can. */
export function revealedWords(match: Match, play: Play | null | undefined) {
  if (!play?.revealed || hasOwnClocks(match.setup.settings.kind)) return undefined;
  return play.rows.map(sharedSpelling);
}

/** A seat as everyone sees it. */
export function playerView(room: Room, seat: Seat): PlayerView {
  const { match } = room;
  const { id } = seat.profile;
  const card = match?.cards.get(id);
  const play = card?.play;
  const place = match?.final?.places[id];
  const unranked = match?.final ? !place : knowsAnswers(seat, room.settings);
  return {
    ...seat.profile,
    unranked: unranked || undefined,
    ready: room.ready.has(id) || undefined,
    wins: seat.wins || undefined,
    outAfter: card?.outAfter,
    place,
    score: scoreOf(match, id),
    round: play?.round,
    rows: play?.rows.map(({ marks }) => marks) ?? [],
    result: play?.result ?? undefined,
    words: match ? revealedWords(match, play) : undefined,
  };
}

/** Whether everyone sees a seat. One that has left stays for as long as its results are shown. */
export const isShown = ({ match, settings }: Room, { status, profile }: Seat): boolean =>
  !isDiscreet(settings.kind) &&
  status === 'seated' &&
  (!profile.left || Boolean(match?.cards.get(profile.id)?.plays.length));

export const playerViews = (room: Room): PlayerView[] =>
  [...room.seats.values()]
    .filter((seat) => isShown(room, seat))
    .map((seat) => playerView(room, seat));

function publicPrompt({ match, settings }: Room): Prompt {
  const puzzle = match?.puzzles[match.round.number - match.firstRound]?.[0];
  if (!match || !puzzle) return { length: settings.length, gaps: [], clues: [] };
  const prompt = promptFor(puzzle, match, match.round.shown);
  const { length, gaps } = prompt;
  if (!playsOneWord(settings)) return { length, gaps: [], clues: [] };
  // A match finished during a countdown has a word that nobody played, and that a rematch may use.
  const isOpen = match.phase === 'playing' || match.round.anyFinished;
  return isOpen ? prompt : { length, gaps, clues: [] };
}

function reveal(match: Match): RevealedWord[] {
  if (match.phase === 'playing' || isDiscreet(match.setup.settings.kind)) return [];
  const words = new Map<Puzzle, RevealedWord>();
  for (const { plays } of match.cards.values()) {
    for (const { puzzle, round, result, revealed } of plays) {
      if (!revealed || round < match.round.number) continue;
      const { answers, clues, pictures } = puzzle;
      const word = words.get(puzzle) ?? { round, answers, clues, playedBy: 0, solvedBy: 0 };
      if (pictures) word.pictures = pictures;
      if (result) word.playedBy++;
      else word.interrupted = true;
      if (result?.solved) word.solvedBy++;
      words.set(puzzle, word);
    }
  }
  return [...words.values()].sort((a, b) => a.round - b.round);
}

const sharedBoard = (room: Room, match: Match): SharedBoard => ({
  turn: nextTeam(room, match) ?? '',
  rows: turnsIn(match, match.round.number).map(({ seat, row }) => ({
    playerId: seat,
    word: sharedSpelling(row),
    marks: row.marks[0] ?? '',
  })),
});

/** The room as everyone sees it. */
export function roomInfo(room: Room): RoomInfo {
  const { match, settings } = room;
  const hasClock = match && isRunning(match);
  return {
    settings,
    phase: phaseOf(room),
    match: room.matches.length,
    round: match?.round.number ?? room.highestRound,
    firstRound: match?.firstRound ?? room.highestRound + 1,
    lastRound: match ? lastRoundOf(match) : room.highestRound + settings.rounds,
    prompt: publicPrompt(room),
    startsAt: hasClock ? match.round.startsAt : null,
    deadline: hasClock ? roundDeadline(match) : null,
    pausedAt: match?.round.pausedAt ?? null,
    outage: (match?.round.isOutage && match.round.pausedAt !== null) || undefined,
    undoUntil: (match?.phase === 'playing' && undoDeadline(match)) || undefined,
    nextAt: match?.round.nextAt ?? null,
    locked: room.locked,
    reactions: room.reactions,
    crowd: room.crowd || undefined,
    reveal: match ? reveal(match) : [],
    shownSpelling: match?.round.shownSpelling,
    teamPoints: match ? teamPointsOf(room, match) : Array<number>(settings.teams).fill(0),
    sharedBoard: match && !hasOwnBoards(settings) ? sharedBoard(room, match) : null,
    day: room.daily?.day ?? null,
    club: room.club?.kind,
  };
}
