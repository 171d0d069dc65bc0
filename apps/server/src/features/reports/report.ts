import { addResult, hasTeacher, NO_SCORE, standings } from '@letreiro/core';
import type { Report, ReportPlayer, ReportTeam } from '@letreiro/core';
import {
  entrantsOf,
  misspellingsOf,
  teamPointsOf,
  typedNames,
  type Match,
  type Room,
  type Entrant,
} from '@letreiro/core/room';
import { reportMistakes } from './mistakes';
import { overallSkill, type SkillOf } from './skills';
import { hardestOf, reportWords } from './words';

function reportPlayers(match: Match, entrants: Entrant[], skillOf: SkillOf): ReportPlayer[] {
  const inMatch = (round: number) => round - match.firstRound + 1;
  const showsRude = hasTeacher(match.setup.settings.kind);
  const contenders = entrants.map((entrant) => ({
    ...entrant,
    name: entrant.seat.profile.name,
    // The card's own score would count a round that is still being played.
    score: entrant.plays.map(({ result }) => result).reduce(addResult, NO_SCORE),
    outAfter: entrant.card.outAfter,
  }));
  return standings(contenders, match.setup.settings.mode).map(({ rank, player }) => {
    const { id, bot = null } = player.seat.profile;
    const [name = '', ...partners] = typedNames(player.seat);
    const plays = player.plays.map((play) => ({
      round: inMatch(play.round),
      answers: play.puzzle.answers,
      ...play.result,
      refused: play.refused,
      lettersRevealed: play.shown?.length ?? 0,
      rows: play.rows.map(({ word, marks, rude }) => ({
        word: rude && !showsRude ? null : word,
        marks,
      })),
      misspellings: [...new Set(misspellingsOf(match, play).map(({ word }) => word))],
      ...skillOf(play),
    }));
    return {
      id,
      name,
      partners,
      rank,
      team: player.card.plays.findLast(({ revealed }) => revealed)?.team ?? null,
      bot,
      outAfter: player.outAfter === undefined ? null : inMatch(player.outAfter),
      ...player.score,
      ...overallSkill(plays),
      plays,
    };
  });
}

function reportTeams(room: Room, match: Match): ReportTeam[] {
  const totals = teamPointsOf(room, match);
  return totals
    .map((points, team) => ({ team, rank: 1 + totals.filter((p) => p > points).length, points }))
    .sort((a, b) => a.rank - b.rank);
}

/** A length of time in hours and minutes, to the nearest minute but never none. */
function durationOf(ms: number): Report['duration'] {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60, ms };
}

/** A match's report, with the skills known so far. With no match, it is empty. */
export function reportOf(
  code: string,
  room: Room,
  match: Match | undefined,
  skillOf: SkillOf,
): Report {
  const entrants = match ? entrantsOf(room, match) : [];
  const words = match ? reportWords(match, entrants) : [];
  return {
    code,
    settings: (match?.setup ?? room).settings,
    match: match?.number ?? 0,
    matches: room.matches.length,
    startedAt: match ? new Date(match.startedAt).toISOString() : null,
    duration: match?.endedAt ? durationOf(match.endedAt - match.startedAt) : null,
    players: match ? reportPlayers(match, entrants, skillOf) : [],
    teams: match ? reportTeams(room, match) : [],
    words,
    hardest: hardestOf(words),
    mistakes: match ? reportMistakes(match, entrants) : [],
  };
}
