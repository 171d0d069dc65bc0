import {
  hasOwnPace,
  hasTeacher,
  MODES,
  rankOf,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';
import { contestants } from '../../game/round/progress';
import { teamScores } from '../../game/teams/scores';
import { closenessOf } from './closeness';

/** How many stretches of the track the pack is counted in. */
const STRETCHES = 12;
/** Fewer lanes than this beside the teams' would show too little of the players. */
const FEWEST = 3;

export interface PlayerLane {
  player: PlayerView;
  /** From 0 at the start to 1 at the line. */
  at: number;
  /** Null with no points and, in a class, outside the upper half. */
  rank: number | null;
}

export interface TeamLane {
  team: number;
  at: number;
  points: number;
  leads: boolean;
}

/** A race track: a lane for each team and for the first players, and one for all the others. */
export interface Track {
  teams: TeamLane[];
  players: PlayerLane[];
  /** How many of the others stand on each stretch. It names nobody. */
  pack: { at: number; count: number }[];
}

/** Where a player stands: on this word or, in a sprint, on the way to one word past the leader, or to the last. */
function positionOn(view: RoomView): (player: PlayerView) => number {
  if (!hasOwnPace(view.room.settings.mode)) return closenessOf;
  const words = view.room.lastRound - view.room.firstRound + 1;
  const line = Math.min(words, 1 + Math.max(0, ...view.players.map(({ score }) => score.solved)));
  return (player) => (player.score.solved + (player.result ? 0 : closenessOf(player))) / line;
}

/** Lays out at most `lanes` lanes, or one for each team if those are more. */
export function trackOf(view: RoomView, lanes: number): Track {
  const { mode, kind } = view.room.settings;
  const { compare } = MODES[mode];
  const positionOf = positionOn(view);
  const runners = contestants(view).filter(({ unranked }) => !unranked);

  const scores = teamScores(view);
  const most = Math.max(1, ...scores.map(({ points }) => points));
  const teams = scores.map(({ team, points }) => {
    const members = runners.filter((player) => player.team === team);
    const at = members.reduce((sum, player) => sum + positionOf(player), 0) / (members.length || 1);
    return { team, at, points, leads: points === most };
  });
  const free = lanes - teams.length;
  if (teams.length > 0 && free < Math.min(FEWEST, runners.length)) {
    return { teams, players: [], pack: [] };
  }

  // Without points the standings would put whoever has guessed least in front.
  const byMatch = (a: PlayerView, b: PlayerView) =>
    a.score.points + b.score.points > 0 ? compare(a, b) : 0;
  const order = [...runners].sort((a, b) => byMatch(a, b) || positionOf(b) - positionOf(a));
  const isClass = hasTeacher(kind);
  const upperHalf = Math.ceil(runners.length / 2);
  const allFit = runners.length <= free;
  const front = order.slice(0, isClass ? Math.min(free - 1, upperHalf) : free - 1);
  // A class that fits keeps the order of joining, so that the bottom lane is nobody's last place.
  const named = allFit ? (isClass ? runners : order) : front;
  const players = named.map((player) => {
    const rank = rankOf(player, view.players, mode);
    const isTold = rank !== null && player.score.points > 0 && (!isClass || rank <= upperHalf);
    return { player, at: positionOf(player), rank: isTold ? rank : null };
  });

  const counts = new Map<number, number>();
  for (const player of order.slice(named.length)) {
    const at = Math.round(positionOf(player) * STRETCHES) / STRETCHES;
    counts.set(at, (counts.get(at) ?? 0) + 1);
  }
  return { teams, players, pack: [...counts].map(([at, count]) => ({ at, count })) };
}
