import type { RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useRankingTexts } from '../../texts/ranking';
import { useResultsTexts } from '../../texts/results';
import { isolated } from '../../game/players/PlayerName';
import { useTeamName } from '../../game/players/teams';
import { winnersOf, type RankingLine } from '../../game/standings/ranking-line';
import { winningTeams } from '../../game/teams/scores';
import { Headline } from './Headline';

interface Props {
  view: RoomView;
  entries: readonly RankingLine[];
  own: RankingLine | undefined;
}

/** Who won the match, which is a team if there are teams, and where this seat came. */
export function Outcome({ view, entries, own }: Props) {
  const text = useResultsTexts();
  const { points } = useGameTexts().standings;
  const teamText = useRankingTexts();
  const teamName = useTeamName();

  function title(): string {
    const [team, ...levelTeams] = winningTeams(view);
    if (levelTeams.length > 0) return teamText.teamsTied;
    if (team !== undefined) {
      return own?.rank && own.team === team
        ? teamText.yourTeamWon
        : teamText.teamWon(teamName(team));
    }
    const [winner, ...level] = winnersOf(entries);
    if (!winner) return text.matchOver;
    if (level.length > 0) return text.tie;
    return winner === own ? text.youWon : text.won(isolated(winner.name));
  }

  const hasScorers = entries.some((entry) => entry.rank !== null && entry.points > 0);
  return (
    <Headline title={title()}>
      {hasScorers && own?.rank && text.yourPlace(own.rank, points(own.points))}
    </Headline>
  );
}
