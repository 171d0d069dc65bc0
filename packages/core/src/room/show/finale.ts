import { awardsFor, type Showing } from '../../awards';
import { hasOwnClocks, hasTeacher } from '../../kinds';
import { hasOwnPace } from '../../modes';
import { addResult, NO_SCORE } from '../../points';
import type { Lead, LeadLine, Story } from '../../protocol/story';
import { standings } from '../../ranking';
import type { FinalStandings } from '../events';
import { teamPointsOver } from '../standings';
import { rankedSeats, scoreOf, type Match, type Play, type Room } from '../state';
import { revealedPlays } from './entrants';
import { meritsOf, type Weights } from './round-story';

const SPRINT_STEPS = 6;
const LEADERS = 5;
const MOST_LINES = 7;

/** A moment at which the standings are taken, and the plays that count by then. */
interface Step {
  label: number;
  round: number;
  counts: (play: Play) => boolean;
}

/** A player's rank at each step, or null before their first word. */
interface Course {
  playerId: string;
  ranks: (number | null)[];
}

const finishedMs = ({ rows, dealtMs }: Play): number => rows.at(-1)?.ms ?? dealtMs;

function stepsOf(match: Match): Step[] {
  const plays = [...match.cards.keys()].flatMap((seat) => revealedPlays(match, seat));
  if (!hasOwnPace(match.setup.settings.mode)) {
    return [...new Set(plays.map(({ round }) => round))]
      .sort((a, b) => a - b)
      .map((round) => ({
        label: round - match.firstRound + 1,
        round,
        counts: (play) => play.round <= round,
      }));
  }
  const seconds = plays.reduce((last, play) => Math.max(last, finishedMs(play)), 0) / 1000;
  const labels = Array.from({ length: SPRINT_STEPS }, (_, index) =>
    Math.ceil((seconds * (index + 1)) / SPRINT_STEPS),
  );
  return [...new Set(labels)].map((label) => ({
    label,
    round: match.round.number,
    counts: (play) => finishedMs(play) <= 1000 * label,
  }));
}

function ranksAt(match: Match, seats: string[], { round, counts }: Step) {
  const contenders = seats.flatMap((id) => {
    const plays = revealedPlays(match, id).filter(counts);
    const out = match.cards.get(id)?.outAfter;
    const score = plays.map(({ result }) => result).reduce(addResult, NO_SCORE);
    const outAfter = out !== undefined && out <= round ? out : undefined;
    return plays.length > 0 ? { id, name: id, score, outAfter } : [];
  });
  const places = standings(contenders, match.setup.settings.mode);
  return new Map(places.map(({ player, rank }) => [player.id, rank]));
}

const byFinish = (a: Pick<Course, 'ranks'>, b: Pick<Course, 'ranks'>): number =>
  (a.ranks.at(-1) ?? 0) - (b.ranks.at(-1) ?? 0);

function coursesOf(room: Room, match: Match, { places }: FinalStandings, earlier: Step[]) {
  const seats = rankedSeats(room, match).flatMap(({ profile: { id } }) => (places[id] ? id : []));
  const ranks = earlier.map((step) => ranksAt(match, seats, step));
  return seats
    .map((playerId): Course => ({
      playerId,
      ranks: [...ranks.map((at) => at.get(playerId) ?? null), places[playerId]?.rank ?? null],
    }))
    .sort(byFinish);
}

function teamLines(room: Room, match: Match, final: FinalStandings, earlier: Step[]): LeadLine[] {
  const points = [
    ...earlier.map(({ counts }) => teamPointsOver(room, match, counts)),
    final.teamPoints,
  ];
  const rankIn = (all: number[], own = 0) =>
    own > 0 ? 1 + all.filter((other) => other > own).length : null;
  return final.teamPoints
    .map((_, team) => ({ team, ranks: points.map((all) => rankIn(all, all[team])) }))
    .filter(({ ranks }) => ranks.at(-1))
    .sort(byFinish);
}

/** Those who finished ahead and, among friends, those who led and fell. A class sees no fall. */
function playerLines(match: Match, courses: Course[]): LeadLine[] {
  const scorers = courses.filter(({ playerId }) => scoreOf(match, playerId).points > 0);
  if (!hasTeacher(match.setup.settings.kind)) {
    return scorers
      .filter(({ ranks }, at) => at < LEADERS || ranks.includes(1))
      .slice(0, MOST_LINES);
  }
  const last = courses.at(-1)?.ranks.at(-1);
  const upperHalf = Math.min(LEADERS, Math.ceil(courses.length / 2));
  return scorers.filter(({ ranks }) => ranks.at(-1) !== last).slice(0, upperHalf);
}

function showingOf(match: Match, { playerId, ranks }: Course, weights: Weights): Showing {
  const plays = revealedPlays(match, playerId);
  return {
    playerId,
    ranks: ranks.filter((rank) => rank !== null),
    points: plays.map(({ result }) => result.points),
    solvesMs: plays.flatMap(({ result }) => (result.solved ? result.timeMs : [])),
    guesses: plays.flatMap((play) => meritsOf(match, play, weights)),
  };
}

/** How the lead changed and who gets an award, once a match on one clock has ended. */
export function finaleOf(room: Room, match: Match, weights: Weights): Omit<Story, 'rounds'> {
  const { final } = match;
  const { kind, mode, teams, sharedBoard } = match.setup.settings;
  if (!final || hasOwnClocks(kind)) return { lead: null, awards: [] };
  const steps = stepsOf(match);
  const earlier = steps.slice(0, -1);
  const courses = coursesOf(room, match, final, earlier);
  const lead: Lead = {
    unit: hasOwnPace(mode) ? 'second' : 'round',
    steps: steps.map(({ label }) => label),
    lines:
      teams > 0 && !sharedBoard
        ? teamLines(room, match, final, earlier)
        : playerLines(match, courses),
  };
  return {
    lead: earlier.length > 0 && lead.lines.length > 1 ? lead : null,
    awards: sharedBoard
      ? []
      : awardsFor(courses.map((course) => showingOf(match, course, weights))),
  };
}
