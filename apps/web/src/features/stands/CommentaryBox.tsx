import type { RoomView } from '@letreiro/core';
import { useState } from 'react';
import { useStandsTexts } from '../../texts/stands';
import { useWatchTexts } from '../../texts/watch';
import { Button } from '../../ui/controls/Button';
import { contestants, useTotals } from '../../game/round/progress';
import type { Remark } from './commentary';
import { latestRemarks, RemarkLine } from './RemarkLine';
import styles from './stands.module.css';

/** What fits on a phone before it is opened out. */
const FIRST_LINES = 3;

/** The round's totals and its remarks, newest first, down to the line that opened it. */
export function CommentaryBox({ view, remarks }: { view: RoomView; remarks: readonly Remark[] }) {
  const text = useStandsTexts();
  const { commentary } = useWatchTexts();
  const totals = useTotals(view);
  const [isOpen, setOpen] = useState(false);
  const players = contestants(view);
  const lines = latestRemarks(remarks, players, remarks.length);
  return (
    <section className={styles.commentary} aria-label={commentary} data-open={isOpen}>
      <header>
        <h2>{totals}</h2>
        {lines.length >= FIRST_LINES && (
          <Button
            size="small"
            variant="quiet"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? text.less : text.more}
          </Button>
        )}
      </header>
      <ol>
        {lines.map((line) => (
          <li key={line.remark.key}>
            <RemarkLine {...line} />
          </li>
        ))}
        <li>{text.kickOff(players.length)}</li>
      </ol>
    </section>
  );
}
