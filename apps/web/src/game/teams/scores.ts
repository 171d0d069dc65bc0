import { hasOwnPace, teamMeans, type RoomView } from '@letreiro/core';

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

/** The teams with the most points. None on a shared board, whose podium is of teams already. */
export function winningTeams({ room }: RoomView): number[] {
  const most = Math.max(1, ...room.teamPoints);
  if (room.settings.sharedBoard) return [];
  return room.teamPoints.flatMap((points, team) => (points === most ? team : []));
}
