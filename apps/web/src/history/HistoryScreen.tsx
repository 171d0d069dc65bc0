'use client';

import { useState } from 'react';
import { Button, LinkButton } from '../controls/Button';
import { Empty, Loading } from '../feedback/states';
import { useHydrated } from '../frame/location';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { hostedRooms } from '../room/hosted-rooms';
import { useStore } from '../storage/store';
import { Comparison } from './Comparison';
import styles from './history.module.css';
import { messages } from './messages';
import { PastRoom } from './PastRoom';

/** Each room shown is looked up on the server, so old ones wait to be asked for. */
const ROOMS_AT_A_TIME = 10;

export function HistoryScreen() {
  const text = useMessages(messages);
  return (
    <PageFrame width="wide">
      <h1>{text.title}</h1>
      {useHydrated() ? <Rooms /> : <Loading />}
    </PageFrame>
  );
}

function Rooms() {
  const text = useMessages(messages);
  const rooms = useStore(hostedRooms).filter(
    ({ kind }) => kind === 'classroom' || kind === 'friends',
  );
  const [shown, setShown] = useState(ROOMS_AT_A_TIME);
  const [codes, setCodes] = useState<string[]>([]);
  const chosen = rooms.filter(({ code }) => codes.includes(code)).reverse();
  const create = (
    <LinkButton variant="primary" icon="plus" href="/classroom">
      {text.create}
    </LinkButton>
  );
  if (rooms.length === 0) {
    return (
      <Empty title={text.empty} action={create}>
        {text.emptyAdvice}
      </Empty>
    );
  }
  return (
    <>
      <div className={styles.intro}>
        <p>{text.intro}</p>
        {create}
      </div>
      <ul className={styles.rooms}>
        {rooms.slice(0, shown).map((room) => (
          <PastRoom
            key={room.code}
            room={room}
            chosen={codes.includes(room.code)}
            onChoose={(on) =>
              setCodes(on ? [...codes, room.code] : codes.filter((code) => code !== room.code))
            }
          />
        ))}
      </ul>
      {rooms.length > shown && (
        <Button onClick={() => setShown(shown + ROOMS_AT_A_TIME)}>{text.older}</Button>
      )}
      {chosen.length > 1 && (
        <>
          <LinkButton className={styles.jump} variant="primary" href="#comparison">
            {text.seeComparison(chosen.length)}
          </LinkButton>
          <div id="comparison">
            <Comparison rooms={chosen} />
          </div>
        </>
      )}
    </>
  );
}
