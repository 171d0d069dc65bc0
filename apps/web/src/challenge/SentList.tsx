import { Card } from '../frame/Card';
import { useLanguage, useMessages } from '../i18n/messages';
import type { HostedRoom } from '../room/hosted-rooms';
import { GameLink } from '../solo/GameLink';
import solo from '../solo/solo.module.css';
import { messages } from './messages';

/** The challenges made in this browser, each leading to its results. */
export function SentList({ sent }: { sent: HostedRoom[] }) {
  const text = useMessages(messages);
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium' });
  return (
    <Card title={text.sent}>
      <ul className={solo.options}>
        {sent.map(({ code, createdAt, settings }) => (
          <GameLink
            key={code}
            href={`/challenge?room=${code}`}
            title={settings.words?.[0]?.word.toUpperCase()}
            note={dates.format(createdAt)}
          />
        ))}
      </ul>
    </Card>
  );
}
