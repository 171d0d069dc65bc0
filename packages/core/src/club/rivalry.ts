// The tables of a club of friends.
import { solvesAll } from '../points';
import type { DailyTable, FriendStanding, SeasonInfo, SeasonMember } from '../protocol/clubs';
import { isRecentDay } from './evolve';
import { isSameDaily } from './joining';
import { columnsOf, countedIn, totalsOf, type Column } from './season';
import type { Club } from './state';

const compare = (a: SeasonMember, b: SeasonMember): number =>
  b.wins - a.wins || b.points - a.points;

/** The season's table. A match that a member missed does not break their streak. */
export function standingsOf(totals: SeasonMember[], columns: Column[]): FriendStanding[] {
  const standings = new Map<string, FriendStanding>(
    [...totals].sort(compare).map((member) => {
      const rank = 1 + totals.filter((other) => compare(other, member) < 0).length;
      return [member.id, { ...member, rank, streak: 0, bestStreak: 0, headToHead: {} }];
    }),
  );
  for (const column of columns) {
    const ranked = [...countedIn(column)].flatMap(([id, { seat }]) =>
      seat.rank === null ? [] : { id, rank: seat.rank, won: seat.won },
    );
    for (const { id, rank, won } of ranked) {
      const standing = standings.get(id);
      if (!standing || column.match.seats.size < 2) continue;
      standing.streak = won ? standing.streak + 1 : 0;
      standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
      for (const rival of ranked) {
        if (rival.id === id) continue;
        const record = (standing.headToHead[rival.id] ??= { won: 0, lost: 0, drawn: 0 });
        record[rank === rival.rank ? 'drawn' : rank < rival.rank ? 'won' : 'lost']++;
      }
    }
  }
  return [...standings.values()];
}

function championsOf(club: Club, season: number): SeasonInfo['champions'] {
  const totals = totalsOf(club, columnsOf(club, season)).sort(compare);
  const [best] = totals;
  return totals
    .filter((member) => best && member.wins > 0 && compare(member, best) === 0)
    .map(({ id, name, wins }) => ({ id, name, wins }));
}

/** Every season, oldest first. */
export const seasonsOf = (club: Club): SeasonInfo[] =>
  club.seasonStarts.map((startedAt, index) => {
    const endedAt = club.seasonStarts[index + 1] ?? null;
    const champions = endedAt === null ? [] : championsOf(club, index + 1);
    return { number: index + 1, startedAt, endedAt, champions };
  });

/** The last days' daily words. Even marks say something of a word, so they wait for the reader's own. */
export function dailyTablesOf({ daily }: Club, reader: string | null, today: string): DailyTable[] {
  const firstOfEach = <Item>(items: Item[], isSame: (a: Item, b: Item) => boolean) =>
    items.filter((item) => items.find((other) => isSame(item, other)) === item);
  return firstOfEach(daily, isSameDaily)
    .filter(({ day }) => isRecentDay(day, today))
    .sort((a, b) => b.day.localeCompare(a.day))
    .map(({ day, language, boards }) => {
      const played = firstOfEach(
        daily.filter((other) => isSameDaily(other, { day, language, boards })),
        (a, b) => a.member === b.member,
      );
      const isHidden = day >= today && !played.some(({ member }) => member === reader);
      const entries = isHidden
        ? played.map(({ member }) => ({ memberId: member, result: null }))
        : played
            .map(({ member, rows }) => ({
              memberId: member,
              result: { solved: solvesAll(rows), guesses: rows.length, rows },
            }))
            .sort(
              ({ result: a }, { result: b }) =>
                Number(b.solved) - Number(a.solved) || a.guesses - b.guesses,
            );
      return { day, language, boards, entries };
    });
}
