import type { DailyTable, FriendsView, ServerInfo } from '@letreiro/core';
import { Fragment } from 'react';
import { WORD_LANGUAGE_OPTIONS } from '../../platform/languages';
import { useFetched } from '../../platform/useFetched';
import { useClubTexts } from '../../texts/club';
import { useLanguage, useWordLanguage } from '../../texts/loading';
import { LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { pageOfDaily } from '../../features/alone/daily-page';
import { DailyResults } from '../../features/friends/DailyResults';
import styles from './club.module.css';
import { languageOf } from './games';
import { useOwedDaily } from './useOwedDaily';

interface Props {
  club: FriendsView;
  memberKey: string;
  onChange: () => void;
}

/** The club's tables for the daily word: today's, and the last days' folded away. */
export function Daily({ club, memberKey, onChange }: Props) {
  const text = useClubTexts();
  const spoken = useWordLanguage();
  const dates = new Intl.DateTimeFormat(useLanguage(), {
    weekday: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });
  const server = useFetched<ServerInfo>('server');
  useOwedDaily(club, memberKey, server?.ok ? server.today : null, onChange);
  const isToday = ({ day }: DailyTable) => !server?.ok || day >= server.today;
  const [today, earlier] = [
    club.daily.filter(isToday),
    club.daily.filter((table) => !isToday(table)),
  ];
  const isOwn = ({ entries }: DailyTable) => entries.some(({ memberId }) => memberId === club.me);
  const next =
    today.find((table) => !isOwn(table)) ??
    (today.length > 0 ? null : { language: languageOf(club) ?? spoken, boards: 1 });

  const draw = (table: DailyTable) => (
    <Fragment key={[table.day, table.language, table.boards].join()}>
      <h3 className={styles.note}>
        {dates.format(Date.parse(table.day))} ·{' '}
        {WORD_LANGUAGE_OPTIONS.find(({ value }) => value === table.language)?.label}
        {table.boards > 1 && ` · ×${table.boards}`}
      </h3>
      <DailyResults club={club} table={table} />
    </Fragment>
  );

  return (
    <Card title={text.daily}>
      {today.length > 0 ? today.map(draw) : <p>{text.noDaily}</p>}
      {next && <LinkButton href={pageOfDaily(next)}>{text.playDaily}</LinkButton>}
      {earlier.length > 0 && (
        <details className={styles.folded}>
          <summary>{text.earlierDays}</summary>
          <div>{earlier.map(draw)}</div>
        </details>
      )}
    </Card>
  );
}
