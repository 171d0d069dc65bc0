'use client';

import { parseRoomCode } from '@letreiro/core';
import { useBrowserValue } from '../frame/location';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { ClosedRoom } from '../room/ClosedRoom';
import { hostedRooms } from '../room/hosted-rooms';
import { Connected } from '../room/RoomGate';
import { useStore } from '../storage/store';
import { ChallengeForm } from './ChallengeForm';
import { messages } from './messages';
import { SentChallenge } from './SentChallenge';
import { SentList } from './SentList';

/** /challenge sets a word; /challenge?room=CODE shows its sender how friends did. */
export function ChallengeScreen() {
  const text = useMessages(messages);
  const code = useBrowserValue(
    () => parseRoomCode(new URLSearchParams(location.search).get('room') ?? ''),
    null,
  );
  const sent = useStore(hostedRooms).filter(({ kind }) => kind === 'challenge');
  if (code) {
    const challenge = sent.find((room) => room.code === code);
    if (!challenge) return <ClosedRoom code={code} reason="not-host" />;
    return (
      <Connected code={code} credentials={{ hostToken: challenge.hostToken }}>
        {({ view }) => <SentChallenge challenge={challenge} view={view} />}
      </Connected>
    );
  }
  return (
    <PageFrame width="narrow">
      <h1>{text.title}</h1>
      <p>{text.pitch}</p>
      <ChallengeForm />
      {sent.length > 0 && <SentList sent={sent} />}
    </PageFrame>
  );
}
