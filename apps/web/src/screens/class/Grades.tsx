import { progressOf, type SeasonMember } from '@letreiro/core';
import { useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { usePupilTexts } from '../../texts/pupil';
import { Select } from '../../ui/controls/Field';
import { Empty } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { classes } from '../../ui/theme/classes';
import { range } from '../../game/board/layout';
import shared from '../../features/class/class.module.css';
import { Progress } from '../../features/class/Progress';
import { Result } from '../../features/class/Result';
import { useFormats } from '../../features/report/useFormats';
import { Downloads } from '../../features/report/Downloads';
import report from '../../features/report/report.module.css';
import { Table, type Column } from '../../features/report/Table';
import { LessonDialog } from './LessonDialog';
import type { OpenClass } from './open-class';
import styles from './page.module.css';

/** Paper does not scroll, so a long term is printed in blocks of this many lessons. */
const LESSONS_ON_PAPER = 8;

interface Props extends OpenClass {
  /** Undefined for the term that is on. */
  term: number | undefined;
  onTerm: (term: number | undefined) => void;
}

/** Pupils by lessons, with each one's grade and progress. */
export function Grades({ term, onTerm, ...open }: Props) {
  const text = useClassTexts().grades;
  const pupilText = usePupilTexts();
  const format = useFormats();
  const [openId, setOpenId] = useState<string | null>(null);
  const { name: className, season, seasons } = open.club;
  const { matches, members } = season;
  const opened = matches.find(({ id }) => id === openId);

  const totals: Column<SeasonMember>[] = [
    { heading: text.pupil, kind: 'name', cell: ({ name }) => <bdi translate="no">{name}</bdi> },
    {
      heading: pupilText.grade,
      kind: 'figure',
      cell: ({ grade, solved, words }) => (
        <>
          <strong>{format.grade(grade)}</strong>
          {words > 0 && <small>{`${solved}/${words}`}</small>}
        </>
      ),
    },
    { heading: pupilText.progress, cell: ({ id }) => <Progress grades={progressOf(season, id)} /> },
  ];
  const lessons = matches.map((match, index): Column<SeasonMember> => ({
    kind: 'figure',
    heading: (
      <button type="button" className={styles.lesson} onClick={() => setOpenId(match.id)}>
        <span>{(match.ownPace ? text.homework : text.lesson)(index + 1)}</span>{' '}
        <span>{format.day(match.startedAt)}</span>{' '}
        {match.label !== className && <bdi>{match.label}</bdi>}
      </button>
    ),
    cell: ({ id }) => <Result result={match.results[id]} leftOut={match.leftOut} />,
  }));
  const isLong = lessons.length > LESSONS_ON_PAPER;
  const downloads = matches.length > 0 && (
    <div className={report.actions}>
      <Downloads
        route={`clubs/${open.club.id}/season`}
        query={`season=${term ?? seasons.length}`}
        token={open.access.token}
        formats={['xlsx', 'csv']}
      />
    </div>
  );
  return (
    <Card title={text.title} action={downloads}>
      {seasons.length > 1 && (
        <Select
          label={text.term}
          value={term ?? seasons.length}
          options={seasons.map(({ number, startedAt }) => ({
            value: number,
            label: text.termFrom(number, format.date(startedAt)),
          }))}
          onChange={(chosen) => onTerm(chosen === seasons.length ? undefined : chosen)}
        />
      )}
      {matches.length === 0 ? (
        <Empty title={text.none}>{text.noneHint(members.length)}</Empty>
      ) : (
        <>
          <div className={classes(styles.grades, isLong && styles.screenOnly)}>
            <Table label={text.title} lines={members} columns={[...totals, ...lessons]} />
          </div>
          {isLong &&
            range(Math.ceil(lessons.length / LESSONS_ON_PAPER)).map((block) => (
              <div key={block} className={styles.paperOnly}>
                <Table
                  label={text.title}
                  lines={members}
                  columns={[
                    ...totals,
                    ...lessons.slice(block * LESSONS_ON_PAPER, (block + 1) * LESSONS_ON_PAPER),
                  ]}
                />
              </div>
            ))}
          <p className={shared.muted}>
            <strong>{text.formula}</strong> {text.blanks}{' '}
            {matches.some(({ ownPace }) => ownPace) && text.unfinished}{' '}
            <span className={styles.screenOnly}>{text.tapLesson}</span>
          </p>
        </>
      )}
      {opened && <LessonDialog {...open} match={opened} onClose={() => setOpenId(null)} />}
    </Card>
  );
}
