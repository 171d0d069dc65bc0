import { triesFor, type PlayedRound } from '@letreiro/core';
import { LinkButton } from '../controls/Button';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { useInvite } from '../invite/useInvite';
import { shareText } from '../results/share-text';
import type { LiveRoom } from '../room/useRoom';
import { CopyButton } from '../sharing/CopyButton';
import { messages as soloMessages } from '../solo/messages';
import { RoundCard } from '../solo/RoundCard';
import { Attempts } from './Attempts';
import { messages } from './messages';

/** For a seat with a reveal of its own: the word, and how the others who took the link did. */
export function ChallengeResult({ room, played }: { room: LiveRoom; played: PlayedRound }) {
  const text = useMessages(messages);
  const { share } = useMessages(soloMessages);
  const { link } = useInvite(room.code);
  const tries = triesFor(room.view.room.settings.boards);
  const heading = `Letreiro · ${text.challenge}`;
  return (
    <PageFrame>
      <RoundCard room={room} played={played}>
        <CopyButton
          variant="primary"
          share
          text={shareText({ heading, history: [played], tries, link })}
        >
          {share}
        </CopyButton>
      </RoundCard>
      <Attempts view={room.view} />
      <LinkButton icon="plus" href="/challenge">
        {text.yourTurn}
      </LinkButton>
    </PageFrame>
  );
}
