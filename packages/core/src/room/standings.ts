import { hasOwnPace } from '../modes';
import { standings, teamMeans } from '../ranking';
import type { FinalStandings } from './events';
import { rankedSeats, scoreOf, type Match, type Play, type Room } from './state';

type Member = Parameters<typeof teamMeans>[1][number];

/** Each team's mean in each round that has ended, added up, over the seats that are there now. */
export function teamPointsOver(
  room: Room,
  match: Match,
  counts: (play: Play) => boolean = () => true,
): number[] {
  const { teams, mode } = match.setup.settings;
  if (teams === 0) return [];
  const rounds = new Map<number, Map<string, Member>>();
  for (const { profile } of rankedSeats(room, match)) {
    const plays = match.cards.get(profile.id)?.plays.filter(counts) ?? [];
    for (const { round, revealed, result, team } of plays) {
      // All the words of a sprint are one round, which a seat was in even if it finished none.
      if (!revealed || !(result || hasOwnPace(mode))) continue;
      const number = hasOwnPace(mode) ? match.firstRound : round;
      const members = rounds.get(number) ?? new Map<string, Member>();
      const points = (members.get(profile.id)?.points ?? 0) + (result?.points ?? 0);
      rounds.set(number, members.set(profile.id, { team, partners: profile.partners, points }));
    }
  }
  const means = [...rounds.values()].map((members) => teamMeans(teams, [...members.values()]));
  return Array.from({ length: teams }, (_, team) =>
    means.reduce((sum, round) => sum + (round[team] ?? 0), 0),
  );
}

/** By team. It follows removals and their undoing until the match ends, and nothing after that. */
export const teamPointsOf = (room: Room, match: Match): number[] =>
  match.final?.teamPoints ?? teamPointsOver(room, match);

/** How a match would stand for good if it ended now. */
export function finalStandings(room: Room, match: Match): FinalStandings {
  const contenders = rankedSeats(room, match).map(({ profile: { id, name } }) => ({
    id,
    name,
    score: scoreOf(match, id),
    outAfter: match.cards.get(id)?.outAfter,
  }));
  const places = standings(contenders, match.setup.settings.mode).flatMap(({ rank, player }) => {
    const team = match.cards.get(player.id)?.plays.at(-1)?.team;
    return rank === null ? [] : [[player.id, { rank, team }] as const];
  });
  return { places: Object.fromEntries(places), teamPoints: teamPointsOver(room, match) };
}
