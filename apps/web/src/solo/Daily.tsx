import { triesFor, type PlayedRound, type ServerInfo } from '@letreiro/core';
import { useEffect, useMemo, useState } from 'react';
import { LinkButton } from '../controls/Button';
import { Card } from '../frame/Card';
import { PageFrame } from '../frame/PageFrame';
import { useFetched } from '../frame/useFetched';
import { useLanguage, useMessages } from '../i18n/messages';
import { useReach } from '../invite/useInvite';
import { shareText } from '../results/share-text';
import { ClosedRoom } from '../room/ClosedRoom';
import { Connecting } from '../room/RoomGate';
import type { LiveRoom } from '../room/useRoom';
import { CopyButton } from '../sharing/CopyButton';
import { useStore } from '../storage/store';
import { dailyRecord, isWorthResuming, streakOf } from './daily-record';
import { DailyLinks } from './DailyLinks';
import { DailyStats } from './DailyStats';
import { addressOf, type Series } from './games';
import { messages } from './messages';
import { OwnRound } from './OwnRound';
import { RoundCard } from './RoundCard';
import styles from './solo.module.css';
import { SoloRoom } from './SoloRoom';
import { Tomorrow } from './Tomorrow';

/** The daily word. The date is asked for once, so a tab left open keeps the puzzle that it loaded. */
export function Daily({ series: { language, boards } }: { series: Series }) {
  const server = useFetched<ServerInfo>('server');
  // Read once, so that finishing yesterday's word shows its result instead of moving on.
  const [counted] = useState(() => dailyRecord({ language, boards }).get());
  if (!server) return <Connecting />;
  if (!server.ok) return <ClosedRoom code="" reason={server.error.code} />;
  return (
    <SoloRoom
      slot={`daily:${language}:${boards}`}
      settings={{ kind: 'daily', language, boards }}
      isStale={({ room, me }) =>
        !isWorthResuming(room.day ?? '', me?.play?.rows.length ?? 0, counted, server.today)
      }
    >
      {(room) => <DailyRoom room={room} server={server} />}
    </SoloRoom>
  );
}

/** Plays a daily room, and counts its result the moment that there is one. */
function DailyRoom({ room, server }: { room: LiveRoom; server: ServerInfo }) {
  const text = useMessages(messages);
  const { settings, day } = room.view.room;
  const { language, boards } = settings;
  const result = room.view.me?.play?.result;
  const store = useMemo(() => dailyRecord({ language, boards }), [language, boards]);
  useEffect(() => {
    // What is already there comes last: a day's first result stands.
    if (day && result) store.set({ [day]: result.solved ? result.guesses : 0, ...store.get() });
  }, [store, day, result]);

  const record = useStore(store);
  const today = day ?? server.today;
  const isLate = today < server.today;
  const title = isLate ? text.yesterday : text.daily;
  return (
    <OwnRound room={room} title={title}>
      {(played) => (
        <PageFrame width="wide" header={title}>
          <div className={styles.columns}>
            <RoundCard room={room} played={played}>
              <ShareDaily
                series={settings}
                day={today}
                played={played}
                streak={streakOf(record, today)}
              />
            </RoundCard>
            <div className={styles.stack}>
              <DailyStats record={record} day={today} boards={boards}>
                <Tomorrow at={isLate ? 0 : server.tomorrowAt} now={room.connection.now} />
              </DailyStats>
              <Card title={text.keepPlaying}>
                <DailyLinks language={language} today={server.today} except={boards} />
                <LinkButton href="/solo">{text.back}</LinkButton>
              </Card>
            </div>
          </div>
        </PageFrame>
      )}
    </OwnRound>
  );
}

interface ShareProps {
  series: Series;
  day: string;
  played: PlayedRound;
  streak: number;
}

function ShareDaily({ series: { language, boards }, day, played, streak }: ShareProps) {
  const text = useMessages(messages);
  const { origin } = useReach();
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'short', timeZone: 'UTC' });
  const heading = `Letreiro · ${text.daily} ${dates.format(Date.parse(day))}${streak > 1 ? ` 🔥${streak}` : ''}`;
  const link = origin + addressOf({ play: 'daily', language, boards });
  return (
    <CopyButton
      variant="primary"
      share
      text={shareText({ heading, history: [played], tries: triesFor(boards), link })}
    >
      {text.share}
    </CopyButton>
  );
}
