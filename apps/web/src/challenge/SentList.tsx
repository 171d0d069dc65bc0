import { Icon } from '../controls/Icon';
import { Card } from '../frame/Card';
import { useLanguage, useMessages } from '../i18n/messages';
import type { HostedRoom } from '../room/hosted-rooms';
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
          <li key={code}>
            <a className={solo.option} href={`/challenge?room=${code}`}>
              <span>
                <strong>{settings.words?.[0]?.word.toUpperCase()}</strong>
                <small>{dates.format(createdAt)}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
