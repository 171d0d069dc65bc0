import { toSpelling, type RoomView } from '@letreiro/core';
import { useChallengeTexts } from '../../texts/challenge';
import { LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import type { HostedRoom } from '../../connection/hosted-rooms';
import alone from '../../features/alone/alone.module.css';
import { Attempts } from '../../features/alone/Attempts';
import { Invite } from '../../features/invite/Invite';
import styles from './challenge.module.css';

/** What the sender sees: the link to pass on, and everyone's attempts as they happen. */
export function SentChallenge({ challenge, view }: { challenge: HostedRoom; view: RoomView }) {
  const text = useChallengeTexts();
  const word = toSpelling(challenge.settings.words?.[0]?.word ?? '');
  return (
    <PageFrame width="wide">
      <h1>{text.ready}</h1>
      <div className={alone.columns}>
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
