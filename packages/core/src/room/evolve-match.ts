import { hasOwnClocks, isDiscreet } from '../kinds';
import { addResult, NO_SCORE, withoutResult, type Result } from '../points';
import { withClues } from './deltas';
import type { EventOf, RoomEvent } from './events';
import { groupOf } from './groups';
import { closingOf, forerunnersIn, hasRecordedRuns } from './own-pace';
import { takeTurn } from './shared-board';
import {
  playOf,
  required,
  seated,
  seatOf,
  type Match,
  type Play,
  type Room,
  type Round,
  type Scorecard,
} from './state';

const newRound = (number: number, startsAt: number): Round => ({
  number,
  startsAt,
  pausedAt: null,
  isOutage: false,
  addedMs: 0,
  undoUntilMs: null,
  cipherKeyShown: false,
  endCalled: null,
  nextAt: null,
  playing: new Set(),
  yetToGuess: new Set(),
  sittingOut: new Map(),
  anyFinished: false,
});

/** The match that an event starts, with the room's settings as they are now. */
export const newMatch = (room: Room, event: EventOf<'match-started'>, at: number): Match => ({
  number: room.matches.length + 1,
  replayId: event.replayId,
  setup: { settings: room.settings, list: room.list },
  startedAt: at,
  endedAt: null,
  phase: 'countdown',
  firstRound: event.firstRound,
  puzzles: withClues(event.puzzles, room.list),
  round: newRound(event.firstRound, at),
  roundsEnded: 0,
  cards: new Map(),
  groups: new Map(),
  final: null,
  turns: [],
  refused: new Map(),
});

function cardOf(match: Match, seat: string): Scorecard {
  const card = match.cards.get(seat) ?? { plays: [], play: null, score: NO_SCORE, extraMs: 0 };
  match.cards.set(seat, card);
  return card;
}

function deal(room: Room, match: Match, seat: string, round: number, dealtMs: number): void {
  const groups = required(match.puzzles[round - match.firstRound], 'such round');
  const puzzle = required(groups[groupOf(match, seatOf(room, seat))], 'such group');
  const card = cardOf(match, seat);
  card.play = {
    round,
    puzzle,
    dealtMs,
    forerunners: hasRecordedRuns(match) ? forerunnersIn(match, round) : undefined,
    rows: [],
    refused: [],
    shown: match.round.shown,
    result: null,
    timedOut: false,
    revealed: false,
    team: undefined,
  };
  card.plays.push(card.play);
  match.round.playing.add(seat);
  match.round.sittingOut.delete(seat);
  if (round === match.round.number) match.round.yetToGuess.add(seat);
  room.highestRound = Math.max(room.highestRound, round);
}

function sitOut(match: Match, seat: string): void {
  const card = cardOf(match, seat);
  match.round.sittingOut.set(seat, playOf(match, seat).dealtMs);
  match.round.playing.delete(seat);
  match.round.yetToGuess.delete(seat);
  card.plays.pop();
  card.play = null;
}

function reopen(match: Match, seat: string): void {
  const card = cardOf(match, seat);
  const play = playOf(match, seat);
  card.score = withoutResult(card.score, required(play.result, 'such result'));
  play.result = null;
  play.timedOut = false;
  match.round.playing.add(seat);
}

function finish(match: Match, seat: string, result: Result, timedOut = false): void {
  const card = cardOf(match, seat);
  const play = playOf(match, seat);
  play.result = result;
  play.timedOut = timedOut;
  const { kind } = match.setup.settings;
  play.revealed = hasOwnClocks(kind) && !isDiscreet(kind);
  card.score = addResult(card.score, result);
  match.round.playing.delete(seat);
  match.round.yetToGuess.delete(seat);
  match.round.anyFinished = true;
}

function show(to: Play | Round, place: number): void {
  to.shown = [...(to.shown ?? []), place];
}

function reveal(room: Room, match: Match): void {
  const plays = [...match.cards.values()].flatMap((card) => card.plays.filter((p) => !p.revealed));
  for (const [seat, card] of match.cards) {
    const { team } = seatOf(room, seat).profile;
    for (const play of card.plays)
      if (!play.revealed) Object.assign(play, { revealed: true, team });
  }
  match.round.playing.clear();
  for (const answer of new Set(plays.flatMap((play) => play.puzzle.answers))) {
    room.timesPlayed.set(answer, (room.timesPlayed.get(answer) ?? 0) + 1);
  }
}

/** Folds an event of the match at hand. Any other is a sign of a damaged log. */
export function evolveMatch(room: Room, match: Match, event: RoomEvent, at: number): void {
  const { round } = match;
  switch (event.type) {
    case 'groups-dealt':
      for (const [seat, group] of Object.entries(event.groups)) match.groups.set(seat, group);
      return;
    case 'round-started':
      match.phase = 'countdown';
      match.round = newRound(event.round, event.startsAt);
      room.highestRound = event.round;
      room.ready.clear();
      for (const card of match.cards.values()) Object.assign(card, { play: null, extraMs: 0 });
      return;
    case 'round-opened':
      match.phase = 'playing';
      round.startsAt = at;
      for (const { profile } of seated(room)) {
        if (!profile.watching) deal(room, match, profile.id, round.number, 0);
      }
      return;
    case 'dealt':
      return deal(room, match, event.seat, event.round, event.ms);
    case 'sat-out':
      for (const seat of event.seats) sitOut(match, seat);
      return;
    case 'guessed':
      playOf(match, event.seat).rows.push(event.row);
      round.yetToGuess.delete(event.seat);
      takeTurn(match, event.seat, event.row);
      if (event.result) finish(match, event.seat, event.result);
      return;
    case 'guess-refused':
      playOf(match, event.seat).refused.push(event.word);
      match.refused.set(event.word, (match.refused.get(event.word) ?? 0) + 1);
      return;
    case 'plays-closed':
      for (const [seat, result] of Object.entries(event.results))
        finish(match, seat, result, event.timedOut);
      return;
    case 'plays-reopened':
      for (const seat of event.seats) reopen(match, seat);
      return;
    case 'paused':
      round.pausedAt = event.since ?? at;
      round.isOutage = event.since !== undefined;
      return;
    case 'resumed':
      round.startsAt += at - (round.pausedAt ?? at);
      round.pausedAt = null;
      return;
    case 'time-added':
      if (event.seat) cardOf(match, event.seat).extraMs += event.ms;
      else round.addedMs += event.ms;
      return;
    case 'closing-moved':
      room.settings = { ...room.settings, closesAt: event.closesAt };
      match.setup = { ...match.setup, settings: room.settings };
      return;
    case 'cipher-key-shown':
      round.cipherKeyShown = true;
      return;
    case 'letter-revealed':
      for (const [seat, place] of Object.entries(event.places)) show(playOf(match, seat), place);
      if (event.forAll !== undefined) show(round, event.forAll);
      return;
    case 'end-called':
      round.endCalled = event.of;
      return;
    case 'put-out':
      for (const seat of event.seats) cardOf(match, seat).outAfter = event.round;
      return;
    case 'round-ended':
      match.phase = event.last ? 'finished' : 'results';
      match.roundsEnded++;
      round.pausedAt = null;
      round.nextAt = event.nextAt;
      return reveal(room, match);
    case 'spelling-shown':
      round.shownSpelling = event.spelling ?? undefined;
      return;
    case 'match-ended':
      match.phase = 'finished';
      // With nobody connected, a closing is only noticed at the next read.
      match.endedAt = Math.min(at, closingOf(match));
      match.final = event.final;
      round.pausedAt = round.nextAt = null;
      for (const winner of event.winners) seatOf(room, winner).wins++;
      room.ready.clear();
      return;
    default:
      throw new Error(`Unknown event: ${event.type}`);
  }
}
