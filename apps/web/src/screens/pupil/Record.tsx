import { progressOf, type OwnRecord } from '@letreiro/core';
import { usePupilTexts } from '../../texts/pupil';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { isolated } from '../../game/players/PlayerName';
import styles from '../../features/class/class.module.css';
import { Progress } from '../../features/class/Progress';
import { Result } from '../../features/class/Result';
import { useFormats } from '../../features/report/useFormats';
import { forgetPupil } from '../../features/pupil/identity';
import pupil from '../../features/pupil/pupil.module.css';
import report from '../../features/report/report.module.css';

export function Record({ record }: { record: OwnRecord }) {
  const text = usePupilTexts();
  const format = useFormats();
  const { id, clubName, member, matches, missedWords } = record;
  const open = record.homework.filter(({ closed }) => !closed);
  return (
    <>
      <Card
        title={`${isolated(member.name)} · ${isolated(clubName)}`}
        action={
          <Button size="small" onClick={() => forgetPupil(id)}>
            {text.notMe}
          </Button>
        }
      >
        <div className={pupil.grade}>
          <p>
            {text.grade} <strong>{format.grade(member.grade)}</strong>
          </p>
          <Progress grades={progressOf(record, member.id)} />
        </div>
        <p className={styles.muted}>
          {member.words > 0 ? text.ownFormula(member.solved, member.words) : text.noResults}
        </p>
      </Card>
      {open.length > 0 && (
        <Card title={text.openHomework}>
          <ul className={styles.lines}>
            {open.map(({ code, label, closesAt, status }) => (
              <li key={code}>
                <span>
                  <bdi>{label}</bdi>
                  <small>{closesAt !== null && text.until(format.moment(closesAt))}</small>
                </span>
                <LinkButton
                  variant={status === 'done' ? 'secondary' : 'primary'}
                  href={`/r/${code}`}
                >
                  {text.openIt[status]}
                </LinkButton>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {missedWords.length > 0 && (
        <Card title={text.toStudy}>
          <ul className={styles.lines}>
            {missedWords.map(({ word, clue }, index) => (
              <li key={index}>
                <span>
                  <span className={report.word} translate="no">
                    {word}
                  </span>
                  <small>{clue}</small>
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {matches.length > 0 && (
        <Card title={text.lessons}>
          <ul className={styles.lines}>
            {[...matches].reverse().map(({ id, label, startedAt, leftOut, results }) => (
              <li key={id}>
                <span>
                  <bdi>{label}</bdi>
                  <small>{format.date(startedAt)}</small>
                </span>
                <span className={pupil.result}>
                  {results[member.id] ? (
                    <Result result={results[member.id]} leftOut={leftOut} />
                  ) : (
                    text.absent
                  )}
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
