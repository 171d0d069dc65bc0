import { KIND_RULES, parseRoomCode } from '@letreiro/core';
import { useBrowserValue } from '../../platform/location';
import { useStore } from '../../platform/store';
import { useChallengeTexts } from '../../texts/challenge';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ClosedRoom } from '../../connection/ClosedRoom';
import { hostedRooms } from '../../connection/hosted-rooms';
import { Connected } from '../../connection/RoomGate';
import { ChallengeForm } from './ChallengeForm';
import { SentChallenge } from './SentChallenge';
import { SentList } from './SentList';

/** /challenge sets a word; /challenge?room=CODE shows its sender how friends did. */
export function ChallengeScreen() {
  const text = useChallengeTexts();
  const code = useBrowserValue(
    () => parseRoomCode(new URLSearchParams(location.search).get('room') ?? ''),
    null,
  );
  const sent = useStore(hostedRooms).filter(({ kind }) => KIND_RULES[kind].words === 'sent');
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
