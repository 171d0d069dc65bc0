import { BOARD_COUNTS, triesFor, type Language } from '@letreiro/core';
import { useMemo } from 'react';
import { useStore } from '../../platform/store';
import { useSoloTexts } from '../../texts/solo';
import { FlapText } from '../../ui/signboard/FlapText';
import styles from '../../features/alone/alone.module.css';
import { GameLink } from '../../features/alone/GameLink';
import { dailyRecord, streakOf } from '../../features/alone/daily-record';
import { addressOf, type Series } from './games';

interface Props {
  language: Language;
  /** Null until the server has said. */
  today: string | null;
}

/** A language's daily words, each with how today went and the streak. */
export const DailyLinks = ({ except, ...props }: Props & { except?: number }) => (
  <ul className={styles.options}>
    {BOARD_COUNTS.filter((boards) => boards !== except).map((boards) => (
      <DailyLink key={boards} boards={boards} {...props} />
    ))}
  </ul>
);

function DailyLink({ language, boards, today }: Props & Series) {
  const text = useSoloTexts();
  const record = useStore(useMemo(() => dailyRecord({ language, boards }), [language, boards]));
  const guesses = today ? record[today] : undefined;
  const streak = today ? streakOf(record, today) : 0;
  const status = guesses === undefined ? text.tries(triesFor(boards)) : text.todayWent(guesses);
  return (
    <GameLink
      href={addressOf({ play: 'daily', language, boards })}
      title={text.series[boards]}
      note={streak > 0 ? `${status} · ${text.inARow(streak)}` : status}
      badge={<FlapText text={String(boards)} size="medium" tone={guesses ? 'correct' : 'accent'} />}
      done={Boolean(guesses)}
    />
  );
}
