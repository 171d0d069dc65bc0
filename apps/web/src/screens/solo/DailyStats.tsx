import type { BoardCount } from '@letreiro/core';
import type { ReactNode } from 'react';
import { useSoloTexts } from '../../texts/solo';
import { Card } from '../../ui/frame/Card';
import { statsOf, type DailyRecord } from '../../features/alone/daily-record';
import styles from './solo.module.css';

interface Props {
  record: DailyRecord;
  day: string;
  boards: BoardCount;
  children: ReactNode;
}

/** Streaks and the guess distribution, with `day` standing out. */
export function DailyStats({ record, day, boards, children }: Props) {
  const text = useSoloTexts();
  const { played, wonPercent, streak, bestStreak, distribution } = statsOf(record, day, boards);
  const most = Math.max(1, ...distribution.map(({ days }) => days));
  const figures = [
    [text.stats.played, played],
    [text.stats.won, `${wonPercent}%`],
    [text.stats.streak, streak],
    [text.stats.best, bestStreak],
  ];
  return (
    <Card title={text.stats.title}>
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol className={styles.distribution} aria-label={text.stats.distribution}>
        {distribution.map(({ guesses, days }) => (
          <li key={guesses} data-today={record[day] === guesses}>
            <span className="visually-hidden">{text.stats.bar(guesses, days)}</span>
            <span aria-hidden>{guesses || 'X'}</span>
            <b aria-hidden style={{ '--share': days / most }}>
              {days}
            </b>
          </li>
        ))}
      </ol>
      {children}
    </Card>
  );
}
