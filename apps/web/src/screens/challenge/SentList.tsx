import { useChallengeTexts } from '../../texts/challenge';
import { useLanguage } from '../../texts/loading';
import { Card } from '../../ui/frame/Card';
import type { HostedRoom } from '../../connection/hosted-rooms';
import alone from '../../features/alone/alone.module.css';
import { GameLink } from '../../features/alone/GameLink';

/** The challenges made in this browser, each leading to its results. */
export function SentList({ sent }: { sent: HostedRoom[] }) {
  const text = useChallengeTexts();
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium' });
  return (
    <Card title={text.sent}>
      <ul className={alone.options}>
        {sent.map(({ code, createdAt, settings }) => (
          <GameLink
            key={code}
            href={`/challenge?room=${code}`}
            title={
              settings.words?.map(({ word }) => word.toUpperCase()).join(', ') ??
              text.drawn(settings.rounds ?? 1)
            }
            note={dates.format(createdAt)}
          />
        ))}
      </ul>
    </Card>
  );
}
