import { triesFor, type PlayedRound, type ServerInfo } from '@letreiro/core';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from '../../platform/store';
import { useLanguage } from '../../texts/loading';
import { useSoloTexts } from '../../texts/solo';
import { LinkButton } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { ClosedRoom } from '../../connection/ClosedRoom';
import { Connecting } from '../../connection/RoomGate';
import type { ConnectedRoom } from '../../connection/useRoom';
import alone from '../../features/alone/alone.module.css';
import { RoundCard } from '../../features/alone/RoundCard';
import { ClubsDaily } from '../../features/friends/ClubsDaily';
import { useReach } from '../../features/invite/useInvite';
import { shareText } from '../../features/results/share-text';
import { dailyRecord, isWorthResuming, streakOf } from '../../features/alone/daily-record';
import { keepDailySeat } from '../../features/alone/daily-seats';
import { DailyLinks } from './DailyLinks';
import { DailyStats } from './DailyStats';
import { addressOf, type Series } from './games';
import { OwnRound } from './OwnRound';
import styles from './solo.module.css';
import { SoloRoom } from './SoloRoom';
import { Tomorrow } from './Tomorrow';
import { useCalendar } from './useCalendar';

/** The daily word. Past midnight, a word that was begun stays on as yesterday's. */
export function Daily({ series: { language, boards } }: { series: Series }) {
  const server = useCalendar();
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
function DailyRoom({ room, server }: { room: ConnectedRoom; server: ServerInfo }) {
  const text = useSoloTexts();
  const { settings, day } = room.view.room;
  const { language, boards } = settings;
  const { code, token } = room;
  const result = room.view.me?.play?.result;
  const guesses = result && (result.solved ? result.guesses : 0);
  const store = useMemo(() => dailyRecord({ language, boards }), [language, boards]);
  useEffect(() => {
    if (!day || typeof guesses !== 'number') return;
    // What is already there comes last: a day's first result stands.
    store.update((days) => ({ [day]: guesses, ...days }));
    if (token && store.get()[day] === guesses)
      keepDailySeat({ day, language, boards, code, token });
  }, [store, day, guesses, language, boards, code, token]);

  const record = useStore(store);
  const today = day ?? server.today;
  const isLate = today < server.today;
  const isReplay = today in record && record[today] !== guesses;
  const title = isLate ? text.yesterday : text.daily;
  return (
    <OwnRound room={room} title={title}>
      {(played) => (
        <PageFrame width="wide" header={title}>
          <div className={alone.columns}>
            <RoundCard room={room} played={played}>
              {isReplay ? (
                <Notice>{text.replayed}</Notice>
              ) : (
                <ShareDaily
                  series={settings}
                  day={today}
                  played={played}
                  streak={streakOf(record, today)}
                />
              )}
            </RoundCard>
            <div className={styles.stack}>
              {!isReplay && <ClubsDaily room={room} />}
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
  const text = useSoloTexts();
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
