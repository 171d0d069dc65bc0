import { toSpelling, type RoomView } from '@letreiro/core';
import { LinkButton } from '../controls/Button';
import { Card } from '../frame/Card';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { Invite } from '../invite/Invite';
import type { HostedRoom } from '../room/hosted-rooms';
import solo from '../solo/solo.module.css';
import { Attempts } from './Attempts';
import styles from './challenge.module.css';
import { messages } from './messages';

/** What the sender sees: the link to pass on, and everyone's attempts as they happen. */
export function SentChallenge({ challenge, view }: { challenge: HostedRoom; view: RoomView }) {
  const text = useMessages(messages);
  const word = toSpelling(challenge.settings.words?.[0]?.word ?? '');
  return (
    <PageFrame width="wide">
      <h1>{text.ready}</h1>
      <div className={solo.columns}>
        <Card>
          <p>{text.sendIt}</p>
          <Invite code={challenge.code} />
          {/* Folded away, since a friend may be scanning the QR code from this very screen. */}
          <details className={styles.secret}>
            <summary>{text.showWord}</summary>
            <strong>{word.toUpperCase()}</strong> {view.room.prompt.clues.join(' ')}
          </details>
        </Card>
        <Attempts view={view} />
      </div>
      <LinkButton variant="quiet" icon="plus" href="/challenge">
        {text.another}
      </LinkButton>
    </PageFrame>
  );
}
