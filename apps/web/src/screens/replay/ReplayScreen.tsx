import { request } from '@letreiro/client';
import type { Outcome, Replay } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { usePathParameter } from '../../platform/location';
import { useCommonTexts } from '../../texts/common';
import { useReplayTexts } from '../../texts/replay';
import { Button, LinkButton } from '../../ui/controls/Button';
import { ErrorState, Loading } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { TeamNames } from '../../connection/team-names';
import { ReplayPlayer } from './ReplayPlayer';

export function ReplayScreen() {
  const text = useReplayTexts();
  const { goHome } = useCommonTexts().frame;
  const id = usePathParameter();
  const [reply, setReply] = useState<Outcome<Replay>>();
  useEffect(() => {
    if (id !== null) void request<Replay>(location.origin, `replays/${id}`).then(setReply);
  }, [id]);

  if (id && reply?.ok) {
    return (
      <TeamNames value={reply.start.room.settings.teamNames}>
        <ReplayPlayer id={id} replay={reply} />
      </TeamNames>
    );
  }
  return (
    <PageFrame>
      {!reply || reply.ok ? (
        <>
          <h1 className="visually-hidden">{text.title}</h1>
          <Loading />
        </>
      ) : reply.error.code === 'not-found' ? (
        <ErrorState title={text.missing} action={<LinkButton href="/">{goHome}</LinkButton>}>
          {text.missingHint}
        </ErrorState>
      ) : (
        <ErrorState
          title={text.failed}
          action={<Button onClick={() => location.reload()}>{text.retry}</Button>}
        />
      )}
    </PageFrame>
  );
}
