import { isOwnPaceMatch, toSpelling, type RoomView } from '@letreiro/core';
import { useChallengeTexts } from '../../texts/challenge';
import { LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import type { HostedRoom } from '../../connection/hosted-rooms';
import alone from '../../features/alone/alone.module.css';
import { Attempts } from '../../features/alone/Attempts';
import { Invite } from '../../features/invite/Invite';
import { Closing } from '../../features/own-pace/Closing';
import { RaceStandings } from '../../features/own-pace/RaceStandings';
import styles from './challenge.module.css';

/** What the sender sees: the link to pass on, and everyone's attempts as they happen. */
export function SentChallenge({ challenge, view }: { challenge: HostedRoom; view: RoomView }) {
  const text = useChallengeTexts();
  const words = challenge.settings.words ?? [];
  const isOpen = view.room.phase !== 'finished';
  return (
    <PageFrame width="wide">
      <h1>{isOpen ? text.ready : text.over}</h1>
      <div className={alone.columns}>
        <Card>
          {words.length === 0 && isOpen && (
            <LinkButton variant="primary" icon="play" href={`/r/${challenge.code}`}>
              {text.playToo}
            </LinkButton>
          )}
          {isOpen && <p>{text.sendIt}</p>}
          {isOpen && <Invite code={challenge.code} />}
          <Closing room={view.room} />
          {/* Folded away, since a friend may be scanning the QR code from this very screen. */}
          {words.length > 0 && (
            <details className={styles.secret}>
              <summary>{text.showWords(words.length)}</summary>
              {words.map(({ word, clue }, index) => (
                <p key={index}>
                  <strong translate="no">{toSpelling(word).toUpperCase()}</strong> {clue}
                </p>
              ))}
            </details>
          )}
        </Card>
        {isOwnPaceMatch(view.room.settings) ? (
          <RaceStandings view={view} />
        ) : (
          <Attempts view={view} />
        )}
      </div>
      <LinkButton variant="quiet" icon="plus" href="/challenge">
        {text.another}
      </LinkButton>
    </PageFrame>
  );
}
