import { hasTeacher, type CreatedRoom, type Report } from '@letreiro/core';
import { useState } from 'react';
import { useRootClass } from '../../platform/useRootClass';
import { useLanguage } from '../../texts/loading';
import { useReportTexts } from '../../texts/report';
import { Notice } from '../../ui/feedback/Notice';
import { Empty } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ClosedRoom } from '../../connection/ClosedRoom';
import { useCredentials } from '../../connection/credentials';
import { Connecting } from '../../connection/RoomGate';
import { TeamNames } from '../../connection/team-names';
import { useRefusalText } from '../../connection/useRefusalText';
import { useRoomCode } from '../../connection/useRoomCode';
import { MatchPicker } from '../../features/report/MatchPicker';
import styles from '../../features/report/report.module.css';
import { isJudging, useReport } from '../../features/report/useReport';
import { Downloads } from '../../features/report/Downloads';
import { Overview } from './Overview';
import { PlayerTable } from './PlayerTable';
import { Skills } from './Skills';
import { Tries } from './Tries';
import { WordTable } from './WordTable';

export function ReportScreen() {
  const code = useRoomCode();
  const { hostToken } = useCredentials(code ?? '');
  if (code === null) return <Connecting />;
  if (!code) return <ClosedRoom code="" reason="room-not-found" />;
  if (!hostToken) return <ClosedRoom code={code} reason="not-host" />;
  return <HostReport code={code} hostToken={hostToken} />;
}

const willChange = (report: Report) => report.duration === null || isJudging(report);

function HostReport(room: CreatedRoom) {
  const text = useReportTexts();
  const language = useLanguage();
  const explain = useRefusalText();
  const [match, setMatch] = useState<number | null>(null);
  const { report, error } = useReport(room, match, willChange);
  useRootClass(styles.paper);
  if (!report) return error ? <ClosedRoom code={room.code} reason={error.code} /> : <Connecting />;

  const { settings, startedAt, players, matches } = report;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeStyle: 'short' });
  const about = [
    startedAt && dates.format(new Date(startedAt)),
    matches > 1 && text.match(report.match),
  ];
  const back = hasTeacher(settings.kind) ? `/r/${room.code}/host` : `/r/${room.code}`;
  const links = (
    <>
      <a href={back}>{text.back}</a>
      <a href="/history">{text.history}</a>
    </>
  );
  return (
    <TeamNames value={settings.teamNames}>
      <PageFrame width="wide" header={links}>
        <div className={styles.heading}>
          <div>
            <h1>
              {text.title}
              {settings.label && (
                <>
                  {' · '}
                  <bdi>{settings.label}</bdi>
                </>
              )}
            </h1>
            <p className={styles.muted}>{about.filter(Boolean).join(' · ')}</p>
          </div>
          {players.length > 0 && (
            <div className={styles.actions}>
              <Downloads
                route={`rooms/${room.code}/report`}
                query={`match=${report.match}`}
                token={room.hostToken}
                formats={['xlsx', 'csv', 'json']}
              />
            </div>
          )}
        </div>
        {matches > 1 && (
          <div className={styles.actions}>
            <MatchPicker
              label={text.pickMatch}
              matches={matches}
              value={match ?? report.match}
              onChange={setMatch}
            />
          </div>
        )}
        {error && <Notice tone="warning">{explain(error)}</Notice>}
        {players.length === 0 ? (
          <Empty title={text.empty}>{text.emptyAdvice}</Empty>
        ) : (
          <>
            <Overview report={report} />
            <PlayerTable report={report} />
            <WordTable words={report.words} />
            <Tries report={report} />
            <Skills report={report} />
          </>
        )}
      </PageFrame>
    </TeamNames>
  );
}
