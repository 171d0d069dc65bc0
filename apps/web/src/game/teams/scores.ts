import { hasOwnPace, teamMeans, type RoomView } from '@letreiro/core';
import type { RankingLine } from '../standings/ranking-line';

/** A team's points so far. While a round is on they include what its members have won in it. */
export interface TeamScore {
  team: number;
  points: number;
}

export function teamScores({ room, players }: RoomView): TeamScore[] {
  const { mode, teams } = room.settings;
  const inRound = players.filter(({ round, unranked }) => round !== undefined && !unranked);
  const live = teamMeans(
    teams,
    (room.phase === 'playing' ? inRound : []).map(({ team, partners, score, result }) => ({
      team,
      partners,
      // A sprint is one round that spans all of its words.
      points: hasOwnPace(mode) ? score.points : (result?.points ?? 0),
    })),
  );
  return room.teamPoints.map((points, team) => ({ team, points: points + (live[team] ?? 0) }));
}

/** The teams in order. Equals share a rank. */
export function teamStandings(view: RoomView, nameOf: (team: number) => string): RankingLine[] {
  const scores = teamScores(view).sort((a, b) => b.points - a.points);
  return scores.map(({ team, points }) => ({
    id: team,
    name: nameOf(team),
    team,
    points,
    rank: 1 + scores.findIndex((other) => other.points === points),
  }));
}
