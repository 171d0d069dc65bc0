import { isNamedMistake, teamName } from '@letreiro/core';
import type { Language, Report, ReportPlayer, ReportSkill, ReportWord } from '@letreiro/core';
import type { Cell, Table } from '../../files/table';
import { HEADINGS, type Headings } from './headings';

type Columns<Line> = Partial<Record<keyof Headings, (line: Line) => Cell>>;

const seconds = (ms: number | null): Cell => (ms === null ? null : Math.round(ms / 1000));

/** A line for every name on every seat. */
const everyName = ({ players }: Report): ReportPlayer[] =>
  players.flatMap((player) => {
    const names = [player.name, ...player.partners];
    return names.map((name, index) => ({ ...player, name, partners: names.toSpliced(index, 1) }));
  });

/** Someone whose only round was cut short still gets a line. */
const orBlank = <Play>(plays: Play[]): (Play | null)[] => (plays.length > 0 ? plays : [null]);

/** A report as the tables of its spreadsheets. */
export function tablesOf(report: Report, language: Language, timeZone: string) {
  const text = HEADINGS[language];
  const headings: Record<string, string> = text;
  const table = <Line>(name: string, lines: Line[], columns: Columns<Line>): Table => ({
    name,
    rows: [
      Object.keys(columns).map((key) => headings[key] ?? key),
      ...lines.map((line) => Object.values(columns).map((cell) => cell(line))),
    ],
  });

  const { duration, startedAt } = report;
  const lasted = duration ? `${duration.hours} h ${duration.minutes} min` : text.unfinished;
  const dates = new Intl.DateTimeFormat(language, {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone,
  });
  const teamOf = ({ team }: { team: number | null }) =>
    team === null ? null : teamName(team, language, report.settings.teamNames);
  const skillOf = ({ skill, unjudged }: ReportSkill) =>
    skill ?? (unjudged === 'pending' ? text.pending : text.unjudged);
  const noteOf = ({ bot, rank, partners, outAfter }: ReportPlayer) =>
    [
      bot && text.bot,
      rank === null && text.unranked,
      partners.length > 0 && `${text.with} ${partners.join(' & ')}`,
      outAfter !== null && `${text.outAfter} ${outAfter}`,
    ]
      .filter(Boolean)
      .join(' / ');
  const refusedOf = ({ refused }: ReportWord) =>
    refused.map(({ word, count }) => `${word} (${count})`).join(' ');
  const players = everyName(report);

  return {
    players: table(text.players, players, {
      rank: ({ rank }) => rank,
      name: ({ name }) => name,
      team: teamOf,
      note: noteOf,
      points: ({ points }) => points,
      roundsSolved: ({ solved }) => solved,
      roundsPlayed: ({ plays }) => plays.length,
      guesses: ({ guesses }) => guesses,
      seconds: ({ timeMs }) => seconds(timeMs),
      skill: skillOf,
      ignoredHints: ({ ignoredHints }) => ignoredHints,
      refused: ({ plays }) => plays.flatMap(({ refused }) => refused).join(' '),
      misspellings: ({ plays }) => plays.flatMap(({ misspellings }) => misspellings).join(', '),
      lettersRevealed: ({ plays }) => plays.reduce((sum, play) => sum + play.lettersRevealed, 0),
    }),
    words: table(text.words, report.words, {
      round: ({ round }) => round,
      word: ({ word }) => word,
      clue: ({ clue }) => clue,
      playedBy: ({ playedBy }) => playedBy,
      solvedBy: ({ solvedBy }) => solvedBy,
      meanGuesses: ({ meanGuesses }) => meanGuesses,
      meanSeconds: ({ meanTimeMs }) => seconds(meanTimeMs),
      meanPoints: ({ meanPoints }) => meanPoints,
      refused: refusedOf,
      ...(report.words.some(({ interrupted }) => interrupted) && {
        note: ({ interrupted }) => (interrupted ? text.interrupted : null),
      }),
    }),
    plays: table(
      text.plays,
      players.flatMap((player) => orBlank(player.plays).map((play) => ({ player, play }))),
      {
        rank: ({ player }) => player.rank,
        name: ({ player }) => player.name,
        team: ({ player }) => teamOf(player),
        note: ({ player }) => noteOf(player),
        totalPoints: ({ player }) => player.points,
        round: ({ play }) => play && play.round,
        word: ({ play }) => play && play.answers.join(' / '),
        solved: ({ play }) => play && Number(play.solved),
        guesses: ({ play }) => play && play.guesses,
        seconds: ({ play }) => play && seconds(play.timeMs),
        points: ({ play }) => play && play.points,
        skill: ({ play }) => play && skillOf(play),
        ignoredHints: ({ play }) => play && play.ignoredHints,
        refused: ({ play }) => play && play.refused.join(' '),
        duration: () => lasted,
        rows: ({ play }) => play && play.rows.map(({ word }) => word ?? '•••').join(', '),
        misspellings: ({ play }) => play && play.misspellings.join(', '),
        lettersRevealed: ({ play }) => play && play.lettersRevealed,
      },
    ),
    ...(report.mistakes.length > 0 && {
      mistakes: table(text.mistakes, report.mistakes, {
        kind: ({ kind }) => (isNamedMistake(kind) ? text[kind] : kind),
        players: ({ seats }) => seats,
        times: ({ count }) => count,
        examples: ({ examples }) =>
          examples.map(({ word, answer, count }) => `${word} → ${answer} (${count})`).join(', '),
      }),
    }),
    ...(report.teams.length > 0 && {
      teams: table(text.teams, report.teams, {
        rank: ({ rank }) => rank,
        team: teamOf,
        points: ({ points }) => points,
      }),
    }),
    match: table(text.match, startedAt === null ? [] : [startedAt], {
      label: () => report.settings.label,
      code: () => report.code,
      match: () => report.match,
      date: (start) => dates.format(new Date(start)),
      duration: () => lasted,
      hardest: () => report.hardest.map(({ word }) => word).join(', '),
    }),
  };
}
