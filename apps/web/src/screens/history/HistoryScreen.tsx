import { isGroupRoom } from '@letreiro/core';
import { useState } from 'react';
import { useHydrated } from '../../platform/location';
import { useStore } from '../../platform/store';
import { useHistoryTexts } from '../../texts/history';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Empty, Loading } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { hostedRooms } from '../../connection/hosted-rooms';
import { Comparison } from './Comparison';
import styles from './history.module.css';
import { PastRoom } from './PastRoom';

/** Each room shown is looked up on the server, so old ones wait to be asked for. */
const ROOMS_AT_A_TIME = 10;

export function HistoryScreen() {
  const text = useHistoryTexts();
  return (
    <PageFrame width="wide">
      <h1>{text.title}</h1>
      {useHydrated() ? <Rooms /> : <Loading />}
    </PageFrame>
  );
}

function Rooms() {
  const text = useHistoryTexts();
  const rooms = useStore(hostedRooms).filter(({ kind }) => isGroupRoom(kind));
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
