import { triesFor, type Report } from '@letreiro/core';
import { useReportTexts } from '../../texts/report';
import { range } from '../../game/board/layout';
import styles from '../../features/report/charts.module.css';

/** For each time that a person played a round, the guesses that solved it, or null. */
function outcomesOf({ settings, players, words }: Report): (number | null)[] {
  if (settings.sharedBoard) return words.map(({ meanGuesses }) => meanGuesses);
  return players
    .filter(({ bot, rank }) => !bot && rank !== null)
    .flatMap(({ name, partners, plays }) => [name, ...partners].flatMap(() => plays))
    .map(({ solved, guesses }) => (solved ? guesses : null));
}

/** How many rounds were solved at each try, and how many were not. */
export function GuessChart({ report }: { report: Report }) {
  const text = useReportTexts();
  const outcomes = outcomesOf(report);
  const tries = range(triesFor(report.settings.boards), 1);
  const columns = [...tries, null].map((guesses) => ({
    guesses,
    count: outcomes.filter((outcome) => outcome === guesses).length,
  }));
  const tallest = Math.max(1, ...columns.map(({ count }) => count));
  return (
    <ol className={styles.columns}>
      {columns.map(({ guesses, count }) => (
        <li key={guesses} data-missed={guesses === null}>
          <span className="visually-hidden">
            {guesses ? text.solvedIn(guesses) : text.missed}:{' '}
          </span>
          <strong>{count}</strong>
          <i style={{ '--share': count / tallest }} />
          <span aria-hidden>{guesses ?? '×'}</span>
        </li>
      ))}
    </ol>
  );
}
