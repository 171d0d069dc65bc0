import { nextWordOf, triesFor } from '@letreiro/core';
import type { ReactNode } from 'react';
import { useChallengeTexts } from '../../texts/challenge';
import { useOwnPaceTexts } from '../../texts/own-pace';
import { LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { CopyButton } from '../../ui/sharing/CopyButton';
import type { ConnectedRoom } from '../../connection/useRoom';
import { RoundCard } from '../alone/RoundCard';
import styles from '../alone/RoundCard.module.css';
import { ClubLink } from '../friends/ClubLink';
import { useInvite } from '../invite/useInvite';
import { shareText } from '../results/share-text';
import { Closing } from './Closing';
import { NextWord } from './NextWord';
import { OwnWords } from './OwnWords';
import { RaceStandings } from './RaceStandings';
import { Total } from './Total';

/** A challenge of several words before its first, between two, and after the last. */
export function RacePage({ room, menu }: { room: ConnectedRoom; menu: ReactNode }) {
  const text = useOwnPaceTexts();
  const { challenge, yourTurn } = useChallengeTexts();
  const { link } = useInvite(room.code);
  const { view } = room;
  const { boards, rounds } = view.room.settings;
  const history = view.me?.history ?? [];
  const played = history.at(-1);
  const next = nextWordOf(view);
  const toClub = view.room.club && <ClubLink code={room.code} />;

  if (next !== null) {
    const button = <NextWord room={room} round={next} />;
    return (
      <PageFrame menu={menu}>
        {played ? (
          <RoundCard room={room} played={played}>
            {button}
          </RoundCard>
        ) : (
          <Card className={styles.verdict}>
            <h1>{challenge}</h1>
            <p>{text.challengeRules(rounds)}</p>
            {button}
            <Closing room={view.room} />
          </Card>
        )}
        <RaceStandings view={view} />
        {toClub}
      </PageFrame>
    );
  }
  const heading = `Letreiro · ${challenge}`;
  return (
    <PageFrame menu={menu}>
      <Card className={styles.verdict}>
        <Total view={view} />
        {played && (
          <CopyButton
            variant="primary"
            share
            text={shareText({ heading, history, tries: triesFor(boards), link })}
          >
            {text.share}
          </CopyButton>
        )}
        <Closing room={view.room} />
      </Card>
      <RaceStandings view={view} />
      <OwnWords room={room} />
      {toClub}
      <LinkButton icon="plus" href="/challenge">
        {yourTurn}
      </LinkButton>
    </PageFrame>
  );
}
