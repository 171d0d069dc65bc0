import { LIMITS } from '@letreiro/core';
import { useEffect, useEffectEvent } from 'react';
import { createStore, isRecord, useStore } from '../../platform/store';
import { useSoloTexts } from '../../texts/solo';
import { LinkButton } from '../../ui/controls/Button';
import { PageFrame } from '../../ui/frame/PageFrame';
import { Connecting } from '../../connection/RoomGate';
import type { ConnectedRoom } from '../../connection/useRoom';
import { RoundCard } from '../../features/alone/RoundCard';
import type { PracticeChoice } from './games';
import { NextButton } from './NextButton';
import { OwnRound } from './OwnRound';
import { SoloRoom } from './SoloRoom';
import { useAdvance } from './useAdvance';

/** Whether each word was solved, by room and round. It lasts as long as the tab, across rooms. */
const tally = createStore('practice-results', (stored) => (isRecord(stored) ? stored : {}), 'tab');

/** One word after another, for as long as one likes. */
export function Practice({ choice }: { choice: PracticeChoice }) {
  const { language, length, boards, strictness } = choice;
  return (
    <SoloRoom
      slot={`practice:${language}:${length}:${boards}:${strictness}`}
      settings={{ kind: 'solo', rounds: LIMITS.rounds, language, length, boards, strictness }}
    >
      {(room, renew) => <PracticeRoom room={room} renew={renew} />}
    </SoloRoom>
  );
}

function PracticeRoom({ room, renew }: { room: ConnectedRoom; renew: () => void }) {
  const text = useSoloTexts();
  const advance = useAdvance(room, renew);
  const inLobby = room.view.room.phase === 'lobby';
  const start = useEffectEvent(advance);
  useEffect(() => {
    if (inLobby) void start();
  }, [inLobby]);

  const { code } = room;
  const play = room.view.me?.play;
  useEffect(() => {
    if (!play?.result) return;
    const { solved } = play.result;
    tally.update((results) => ({ ...results, [`${code}:${play.round}`]: solved }));
  }, [code, play]);
  const results = Object.values(useStore(tally));
  const score = text.tally(results.filter(Boolean).length, results.length);

  if (inLobby) return <Connecting />;
  return (
    <OwnRound room={room} title={results.length > 0 ? score : text.practice}>
      {(played) => (
        <PageFrame width={room.view.room.settings.boards > 1 ? 'medium' : 'narrow'} header={score}>
          <RoundCard room={room} played={played}>
            <NextButton onPress={advance}>{text.next}</NextButton>
          </RoundCard>
          <LinkButton variant="quiet" icon="back" href="/solo">
            {text.back}
          </LinkButton>
        </PageFrame>
      )}
    </OwnRound>
  );
}
