import { isPacedByGroup, triesFor, type FriendsView, type RoomView } from '@letreiro/core';
import { useFriendsTexts } from '../../texts/friends';
import { useGameTexts } from '../../texts/game';
import { useLanguage } from '../../texts/loading';
import { useResultsTexts } from '../../texts/results';
import { useTeamName } from '../../game/players/teams';
import { winnersOf, type RankingLine } from '../../game/standings/ranking-line';
import { winningTeams } from '../../game/teams/scores';
import { pageOfFriends } from '../friends/membership';
import { useSeasonLine } from '../friends/season-line';
import { useReach } from '../invite/useInvite';
import { shareText } from './share-text';

/** A finished match, to paste into a chat. Only friends are named in it, and never a class's pupils. */
export function useMatchMessage(
  view: RoomView,
  entries: readonly RankingLine[],
  club: FriendsView | null,
): string {
  const text = useResultsTexts();
  const { points } = useGameTexts().standings;
  const { winners } = useFriendsTexts();
  const names = new Intl.ListFormat(useLanguage());
  const teamName = useTeamName();
  const season = useSeasonLine(club);
  const { origin, range } = useReach();
  const { kind, boards } = view.room.settings;

  const own = entries.find(({ id }) => id === view.me?.playerId);
  const summary = [
    'Letreiro',
    club?.name,
    own?.rank && text.placeOf(own.rank, entries.length),
    own && points(own.points),
  ];
  const teams = winningTeams(view).map((team) => teamName(team));
  const won = teams.length > 0 ? teams : winnersOf(entries).map(({ name }) => name);
  const lines = [
    summary.filter(Boolean).join(' · '),
    isPacedByGroup(kind) && won.length > 0 && winners(names.format(won)),
    season,
  ];
  const site = range === 'anyone' ? origin : '';
  return shareText({
    heading: lines.filter(Boolean).join('\n'),
    history: view.me?.history ?? [],
    tries: triesFor(boards),
    link: club ? origin + pageOfFriends(club.id) : site,
  });
}
