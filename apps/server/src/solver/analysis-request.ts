import type { Match, Play, Row } from '@letreiro/core/room';
import type { AnalysisRequest } from './requests';

/** What the solver needs to weigh `rows`, played on a revealed puzzle. */
export function analysisRequest(
  { setup }: Match,
  { puzzle }: Play,
  rows: readonly Row[],
  extraWords: readonly string[],
): AnalysisRequest {
  const { language, strictness } = setup.settings;
  return {
    language,
    strictness,
    length: puzzle.keys[0]?.length ?? 0,
    answers: puzzle.answers,
    rows: rows.map(({ key, marks }) => ({ key, marks })),
    extraWords,
  };
}

/**
 * The words of a match's list that these plays have revealed. The rest must not even be counted:
 * the dictionary is public, so "2 words left" where it has one spells out a later answer.
 */
export function revealedOfList({ setup }: Match, plays: readonly Play[]): string[] {
  const answers = new Set(plays.flatMap((play) => (play.revealed ? play.puzzle.answers : [])));
  return setup.list.flatMap(({ word }) => (answers.has(word) ? word : []));
}
