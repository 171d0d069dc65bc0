import type { PackListing } from '@letreiro/core/packs';
import { useState } from 'react';
import { useFetched } from '../../platform/useFetched';
import { useSoloTexts } from '../../texts/solo';
import { LinkButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Notice } from '../../ui/feedback/Notice';
import { ErrorState } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ClosedRoom } from '../../connection/ClosedRoom';
import { Connecting } from '../../connection/RoomGate';
import type { ConnectedRoom } from '../../connection/useRoom';
import { RoundCard } from '../../features/alone/RoundCard';
import { NextButton } from './NextButton';
import { OwnRound } from './OwnRound';
import styles from './solo.module.css';
import { SoloRoom } from './SoloRoom';
import { useAdvance } from './useAdvance';

/** A pack played alone: its story, a word for each clue, and the score. */
export function Pack({ id }: { id: string }) {
  const text = useSoloTexts();
  const shelf = useFetched<{ packs: PackListing[] }>('packs');
  const [expired, setExpired] = useState(false);
  if (!shelf) return <Connecting />;
  if (!shelf.ok) return <ClosedRoom code="" reason={shelf.error.code} />;
  const pack = shelf.packs.find((each) => each.id === id);
  if (!pack) {
    return (
      <PageFrame>
        <ErrorState
          title={text.noPack}
          action={<LinkButton href="/solo">{text.back}</LinkButton>}
        />
      </PageFrame>
    );
  }
  // Where accents fill themselves in, a pack about them teaches nothing. English has none to learn.
  const accents = pack.purpose === 'spelling' && pack.language !== 'en' ? 'count' : 'ignored';
  return (
    <SoloRoom
      slot={`pack:${id}`}
      settings={{ kind: 'solo', pack: id, anyGuess: true, accents }}
      onGone={() => setExpired(true)}
    >
      {(room, renew) => <PackRoom pack={pack} room={room} expired={expired} renew={renew} />}
    </SoloRoom>
  );
}

interface PackRoomProps {
  pack: PackListing;
  room: ConnectedRoom;
  /** Whether this room stands in for one that was begun and is gone. */
  expired: boolean;
  renew: () => void;
}

function PackRoom({ pack, room, expired, renew }: PackRoomProps) {
  const text = useSoloTexts();
  const advance = useAdvance(room, renew);
  const { phase, round, firstRound, settings } = room.view.room;
  const [scoredRound, setScoredRound] = useState(phase === 'finished' ? round : null);
  const back = (
    <LinkButton variant="quiet" icon="back" href="/solo">
      {text.back}
    </LinkButton>
  );

  if (phase === 'lobby') {
    return (
      <PageFrame width="narrow">
        {expired && <Notice>{text.packExpired}</Notice>}
        <Card className={styles.story}>
          <h1 lang={pack.clueLanguage}>{pack.title}</h1>
          <p lang={pack.clueLanguage}>{pack.story}</p>
          <small>{text.words(settings.rounds)}</small>
          <NextButton onPress={advance}>{text.begin}</NextButton>
        </Card>
        {back}
      </PageFrame>
    );
  }

  if (scoredRound === round) {
    const history = room.view.me?.history ?? [];
    const solved = history.filter(({ result }) => result.solved).length;
    return (
      <PageFrame width="narrow">
        <Card className={styles.story}>
          <small lang={pack.clueLanguage}>{pack.title}</small>
          <h1>{text.packScore(solved, settings.rounds)}</h1>
          <ol className={styles.recap}>
            {history.map(({ round, answers, result }) => (
              <li key={round} data-solved={result.solved}>
                <Icon name={result.solved ? 'check' : 'close'} />
                <strong lang={pack.language}>{answers.join(', ')}</strong>
                <small>{result.solved ? text.solvedIn(result.guesses) : text.missed}</small>
              </li>
            ))}
          </ol>
          <NextButton onPress={advance}>{text.again}</NextButton>
        </Card>
        {back}
      </PageFrame>
    );
  }

  const progress = text.wordOf(round - firstRound + 1, settings.rounds);
  const isLast = phase === 'finished';
  return (
    <OwnRound room={room} title={progress}>
      {(played) => (
        <PageFrame width="narrow" header={progress}>
          <RoundCard room={room} played={played}>
            <NextButton onPress={isLast ? () => setScoredRound(round) : advance}>
              {isLast ? text.seeScore : text.next}
            </NextButton>
          </RoundCard>
          {back}
        </PageFrame>
      )}
    </OwnRound>
  );
}
