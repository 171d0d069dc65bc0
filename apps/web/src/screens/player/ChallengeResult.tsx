import { triesFor, type PlayedRound } from '@letreiro/core';
import { useChallengeTexts } from '../../texts/challenge';
import { useSoloTexts } from '../../texts/solo';
import { LinkButton } from '../../ui/controls/Button';
import { PageFrame } from '../../ui/frame/PageFrame';
import { CopyButton } from '../../ui/sharing/CopyButton';
import type { ConnectedRoom } from '../../connection/useRoom';
import { Attempts } from '../../features/alone/Attempts';
import { RoundCard } from '../../features/alone/RoundCard';
import { useInvite } from '../../features/invite/useInvite';
import { shareText } from '../../features/results/share-text';

/** For a seat with a reveal of its own: the word, and how the others who took the link did. */
export function ChallengeResult({ room, played }: { room: ConnectedRoom; played: PlayedRound }) {
  const text = useChallengeTexts();
  const { share } = useSoloTexts();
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
