import { changeClub, readClass, readClubSeats, type ClubAccess } from '@letreiro/client';
import { LIMITS } from '@letreiro/core';
import { useCallback, useState } from 'react';
import { spliced } from '../../platform/spliced';
import { usePolled } from '../../platform/usePolled';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { Empty, Loading } from '../../ui/feedback/states';
import { useRefusalText } from '../../connection/useRefusalText';
import { useRequest } from '../../connection/useRequest';
import { isolated } from '../../game/players/PlayerName';
import styles from './class.module.css';

const ASK_EVERY_MS = 15_000;

async function readSeats(access: ClubAccess, code: string) {
  const [club, room] = await Promise.all([readClass(access), readClubSeats(access, code)]);
  if (!club.ok) return club;
  return room.ok ? { ...room, members: club.members } : room;
}

/** Says which pupils are, or were, on each seat of a lesson. Its results follow. */
export function Seats({ access, code }: { access: ClubAccess; code: string }) {
  const text = useClassTexts().seats;
  const explain = useRefusalText();
  const read = useCallback(() => readSeats(access, code), [access, code]);
  const { reply, refresh } = usePolled(read, ASK_EVERY_MS);
  const { run } = useRequest(refresh);
  const [sharing, setSharing] = useState<string | null>(null);
  if (!reply) return <Loading />;
  if (!reply.ok) return <Notice tone="error">{explain(reply.error)}</Notice>;
  if (reply.seats.length === 0) return <Empty title={text.none} />;

  const options = [
    { value: null, label: text.nobody },
    ...reply.members.map(({ id, name }) => ({ value: id, label: name })),
  ];
  function assign(playerId: string, chosen: (string | null)[]) {
    const memberIds = [...new Set(chosen)].filter((id) => id !== null);
    setSharing(null);
    void run(changeClub(access, { type: 'assign-seat', code, playerId, memberIds }));
  }
  return (
    <>
      <p className={styles.muted}>{text.hint}</p>
      {reply.seats.map(({ playerId, name, memberIds }, index) => {
        const hasBlank = memberIds.length === 0 || sharing === playerId;
        const places = hasBlank ? [...memberIds, null] : memberIds;
        const seat = text.seat(index + 1) + (name ? `: ${isolated(name)}` : '');
        return (
          <div key={playerId} className={styles.seat}>
            {places.map((memberId, place) => (
              <Select
                key={place}
                label={place === 0 ? seat : text.partner(place + 1)}
                value={memberId}
                options={options}
                onChange={(id) => assign(playerId, spliced(places, place, 1, id))}
              />
            ))}
            {!hasBlank && places.length < LIMITS.namesPerSeat && (
              <Button variant="quiet" size="small" icon="plus" onClick={() => setSharing(playerId)}>
                {text.share}
              </Button>
            )}
          </div>
        );
      })}
    </>
  );
}
