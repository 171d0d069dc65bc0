import type { Analysis } from '@letreiro/core';
import { useAnalysisTexts } from '../../texts/analysis';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import type { AnalysedRound } from './analysed-round';
import styles from './analysis.module.css';
import { GuessAnalysis } from './GuessAnalysis';
import { Meter } from './Meter';
import { overlooked } from './overlooked';
import { useAnalysis } from './useAnalysis';

/** A luck of 50 is even. */
const luckOf = (luck: number) => (luck < 40 ? 'bad' : luck > 60 ? 'good' : 'even');

function Summary({ analysis }: { analysis: Extract<Analysis, { judged: true }> }) {
  const text = useAnalysisTexts();
  const { rows, skill, luck, ignoredHints } = analysis;
  const missed = rows.flatMap(overlooked).length;
  const isSkilled = skill >= 75 || rows.every(({ better }) => better === null);
  return (
    <div className={styles.summary}>
      <Meter label={text.skill} value={skill} />
      <Meter label={text.luck} value={luck} tone="luck" />
      <p>
        {text.verdict(isSkilled, luckOf(luck))}{' '}
        {rows.length > 1 && (missed > 0 || ignoredHints === 0) && text.ignoredCount(missed)}
      </p>
    </div>
  );
}

/** Asks the server to weigh a round's guesses, and shows its verdict. */
export default function RoundAnalysis({ code, token, played, language }: AnalysedRound) {
  const text = useAnalysisTexts();
  const { reply, isSlow, retry } = useAnalysis(code, token, played.round);

  if (!reply) return <Loading label={isSlow ? text.queued : text.thinking} />;
  if (!reply.ok) {
    if (reply.error.code === 'room-not-found') return <Notice tone="error">{text.gone}</Notice>;
    return (
      <Notice tone="error" action={<Button onClick={retry}>{text.retry}</Button>}>
        {text.failed}
      </Notice>
    );
  }

  const { analysis } = reply;
  return (
    <>
      {analysis.judged ? (
        <Summary analysis={analysis} />
      ) : (
        <Notice>{text.unjudged[analysis.reason]}</Notice>
      )}
      <ol className={styles.guesses}>
        {analysis.rows.map((weighed, index) => {
          const row = played.rows[index];
          return row && <GuessAnalysis key={index} {...{ row, weighed, language }} />;
        })}
      </ol>
      {analysis.judged && <p className={styles.note}>{text.explanation}</p>}
    </>
  );
}
