import { changeClub } from '@letreiro/client';
import type { FriendStanding, FriendsView } from '@letreiro/core';
import { useClubTexts } from '../../texts/club';
import { useFriendsTexts } from '../../texts/friends';
import { Confirm } from '../../ui/controls/Confirm';
import { Select } from '../../ui/controls/Field';
import { Empty } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { PlayerName } from '../../game/players/PlayerName';
import { accessTo } from '../../features/friends/membership';
import { useAttempt } from '../../features/friends/useAttempt';
import { Table } from '../../features/report/Table';

interface Props {
  club: FriendsView;
  /** Undefined follows the latest. */
  season: number | undefined;
  ownerToken: string | undefined;
  onSeason: (season: number | undefined) => void;
}

/** A season's table, the way to earlier ones and, for the owner, to a new one. */
export function Season({ club, season, ownerToken, onSeason }: Props) {
  const text = useClubTexts();
  const { season: seasonName } = useFriendsTexts();
  const { attempt } = useAttempt();
  const latest = club.seasons.length;
  const title = seasonName(season ?? latest);
  const hasMatches = club.season.matches.length > 0;

  const nameAndStreaks = ({ name, streak, bestStreak }: FriendStanding) => (
    <>
      <PlayerName name={name} />
      {streak > 1 && <small>{text.streak(streak)}</small>}
      {bestStreak > Math.max(1, streak) && <small>{text.bestStreak(bestStreak)}</small>}
    </>
  );

  async function startSeason(token: string) {
    await attempt(changeClub(accessTo(club.id, token), { type: 'new-season', after: latest }));
    onSeason(undefined);
  }

  return (
    <Card title={title}>
      {hasMatches ? (
        <Table
          label={title}
          lines={club.standings}
          columns={[
            {
              heading: text.columns.rank,
              kind: 'figure',
              cell: ({ rank, played }) => (played > 0 ? rank : '–'),
            },
            { heading: text.columns.name, kind: 'name', cell: nameAndStreaks },
            {
              heading: text.columns.wins,
              kind: 'figure',
              cell: ({ wins }) => <strong>{wins}</strong>,
            },
            { heading: text.columns.played, kind: 'figure', cell: ({ played }) => played },
            { heading: text.columns.points, kind: 'figure', cell: ({ points }) => points },
          ]}
        />
      ) : (
        <Empty title={text.noMatches} />
      )}
      {latest > 1 && (
        <Select
          label={text.seasonLabel}
          value={season ?? latest}
          options={club.seasons.map(({ number }) => ({ value: number, label: seasonName(number) }))}
          onChange={(chosen) => onSeason(chosen === latest ? undefined : chosen)}
        />
      )}
      {ownerToken && hasMatches && season === undefined && (
        <Confirm
          key={latest}
          size="small"
          label={text.newSeason}
          question={text.newSeasonQuestion}
          onConfirm={() => startSeason(ownerToken)}
        >
          {text.newSeasonHint}
        </Confirm>
      )}
    </Card>
  );
}
