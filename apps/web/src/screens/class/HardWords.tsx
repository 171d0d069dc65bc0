import { toListedWord } from '@letreiro/core';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { toSettings } from '../../features/lesson/plan';
import report from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';
import { startLesson, type OpenClass } from './open-class';
import styles from './page.module.css';
import { revisionSettings } from './revision';

const REVISED_WORDS = 10;

/** The words that pupils missed the last time that they met them, and a lesson of the worst. */
export function HardWords({ club: { hardWords }, access, busy, run }: OpenClass) {
  const text = useClassTexts().hardWords;
  const language = hardWords[0]?.language;
  if (!language) return null;
  const worst = hardWords.filter((hard) => hard.language === language).slice(0, REVISED_WORDS);
  const words = worst.map(toListedWord);
  const settings = { ...revisionSettings(worst), language, label: text.label, shuffle: true };
  const revise = () => run(startLesson(access, toSettings({ source: 'own', settings }, words)));
  return (
    <Card
      title={text.title}
      action={
        <Button className={styles.screenOnly} icon="play" busy={busy} onClick={() => void revise()}>
          {text.revise(words.length)}
        </Button>
      }
    >
      <Table
        label={text.table}
        lines={hardWords}
        columns={[
          {
            heading: text.word,
            kind: 'name',
            cell: ({ word, clue }) => (
              <>
                <span className={report.word} translate="no">
                  {word}
                </span>
                <small>{clue}</small>
              </>
            ),
          },
          hardWords.some(({ misspellings }) => misspellings.length > 0) && {
            heading: text.misspellings,
            cell: ({ misspellings }) => <span translate="no">{misspellings.join(', ')}</span>,
          },
          {
            heading: text.missedBy,
            kind: 'figure',
            cell: ({ missedBy, playedBy }) => `${missedBy}/${playedBy}`,
          },
        ]}
      />
    </Card>
  );
}
