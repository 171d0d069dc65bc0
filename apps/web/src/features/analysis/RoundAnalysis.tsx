import { request } from '@letreiro/client';
import type { Analysis, Outcome } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useAnalysisTexts } from '../../texts/analysis';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import type { AnalysedRound } from './analysed-round';
import styles from './analysis.module.css';
import { GuessAnalysis } from './GuessAnalysis';
import { Meter } from './Meter';

/** A luck of 50 is even. */
const luckOf = (luck: number) => (luck < 40 ? 'bad' : luck > 60 ? 'good' : 'even');

type Reply = Outcome<{ analysis: Analysis }>;

/** Asks the server to weigh a round's guesses, and shows its verdict. */
export default function RoundAnalysis({ code, token, played, language }: AnalysedRound) {
  const text = useAnalysisTexts();
  const [reply, setReply] = useState<Reply | null>(null);
  useEffect(() => {
    if (reply) return;
    const route = `rooms/${code}/analysis?round=${played.round}`;
    void request<{ analysis: Analysis }>(location.origin, route, { token }).then(setReply);
  }, [code, token, played.round, reply]);

  if (!reply) return <Loading label={text.thinking} />;
  if (!reply.ok) {
    if (reply.error.code === 'room-not-found') return <Notice tone="error">{text.gone}</Notice>;
    const retry = <Button onClick={() => setReply(null)}>{text.retry}</Button>;
    return (
      <Notice tone="error" action={retry}>
        {text.failed}
      </Notice>
    );
  }

  const { analysis } = reply;
  return (
    <>
      {analysis.judged ? (
        <div className={styles.summary}>
          <Meter label={text.skill} value={analysis.skill} />
          <Meter label={text.luck} value={analysis.luck} tone="luck" />
          <p>
            {text.verdict(analysis.skill >= 75, luckOf(analysis.luck))}{' '}
            {played.rows.length > 1 && text.ignoredCount(analysis.ignoredHints)}
          </p>
        </div>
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
