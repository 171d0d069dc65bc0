import type { ReportPlay } from '@letreiro/core';
import { useReportTexts } from '../../texts/report';
import { range } from '../../game/board/layout';
import charts from '../../features/report/charts.module.css';

type Props = { plays: readonly ReportPlay[] };

/** Every round up to the last of these plays, so that a round has one place in all the rows. */
const roundsOf = (plays: Props['plays']): number[] =>
  range(
    plays.reduce((last, { round }) => Math.max(last, round), 0),
    1,
  );

/** Heads a column of `RoundTiles`, and wraps as they do. */
export const RoundNumbers = ({ plays }: Props) => (
  <span className={charts.rounds} aria-hidden>
    {roundsOf(plays).map((round) => (
      <span key={round}>{round}</span>
    ))}
  </span>
);

/** A tile per round with the guesses that solved it, and a gap for a round that was not played. */
export function RoundTiles({ plays }: Props) {
  const text = useReportTexts();
  return (
    <span className={charts.rounds}>
      {roundsOf(plays).map((round) => {
        const play = plays.find((each) => each.round === round);
        if (!play)
          return (
            <span key={round} aria-hidden>
              ·
            </span>
          );
        const { answers, solved, guesses } = play;
        const label = `${answers.join(', ')}: ${solved ? text.solvedIn(guesses) : text.missed}`;
        return (
          <span key={round} role="img" aria-label={label} title={label} data-solved={solved}>
            {solved ? guesses : '×'}
          </span>
        );
      })}
    </span>
  );
}
