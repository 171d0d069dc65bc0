'use client';

import { request } from '@letreiro/client';
import type { Outcome, Replay } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { Button, LinkButton } from '../controls/Button';
import { ErrorState, Loading } from '../feedback/states';
import { usePathParameter } from '../frame/location';
import { messages as frameMessages } from '../frame/messages';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { messages } from './messages';
import { ReplayPlayer } from './ReplayPlayer';

export function ReplayScreen() {
  const text = useMessages(messages);
  const { goHome } = useMessages(frameMessages);
  const id = usePathParameter();
  const [reply, setReply] = useState<Outcome<Replay>>();
  useEffect(() => {
    if (id !== null) void request<Replay>(location.origin, `replays/${id}`).then(setReply);
  }, [id]);

  if (id && reply?.ok) return <ReplayPlayer id={id} replay={reply} />;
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
