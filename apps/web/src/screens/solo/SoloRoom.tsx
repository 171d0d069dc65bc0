import { createRoom, takeSeat } from '@letreiro/client';
import type { Outcome, RefusalCode, RoomView, SettingsInput } from '@letreiro/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { createStore, isRecord } from '../../platform/store';
import { ClosedRoom } from '../../connection/ClosedRoom';
import { ConnectionBanner } from '../../connection/ConnectionBanner';
import { Connecting } from '../../connection/RoomGate';
import { useRoom, type ConnectedRoom } from '../../connection/useRoom';

interface Seat {
  code: string;
  token: string;
  hostToken: string;
}

const isSeat = (stored: unknown): stored is Seat =>
  isRecord(stored) &&
  [stored.code, stored.token, stored.hostToken].every((field) => typeof field === 'string');

/** A stored seat that meets one of these will never open again. */
const GONE = ['room-not-found', 'room-damaged', 'forbidden', 'seat-moved'] as const;

async function openRoom(settings: SettingsInput): Promise<Outcome<{ seat: Seat }>> {
  const unhurried = { roundSeconds: null, countdownSeconds: 0, nicknames: true, maxPlayers: 1 };
  const room = await createRoom(location.origin, { ...settings, ...unhurried });
  if (!room.ok) return room;
  const taken = await takeSeat(location.origin, room.code, {});
  if (!taken.ok) return taken;
  return { ok: true, seat: { code: room.code, hostToken: room.hostToken, token: taken.token } };
}

interface Props {
  /** Where this browser keeps the room, so that a reload resumes it. */
  slot: string;
  settings: SettingsInput;
  /** Whether a resumed room has had its day. */
  isStale?: (view: RoomView) => boolean;
  /** `renew` leaves the room for a new one. */
  children: (room: ConnectedRoom, renew: () => void) => ReactNode;
}

/** A room for one, with no name asked and no clock. One that has expired is replaced unnoticed. */
export function SoloRoom({ slot, settings, ...rest }: Props) {
  const [store] = useState(() =>
    createStore(`solo-seat:${slot}`, (stored) => (isSeat(stored) ? stored : null)),
  );
  // Read once: another tab may move on to tomorrow's word while this one finishes today's.
  const [seat, setSeat] = useState(store.get);
  const [refusal, setRefusal] = useState<RefusalCode | null>(null);

  const open = useEffectEvent(() => openRoom(settings));
  useEffect(() => {
    if (seat) return;
    void open().then((opened) => {
      if (opened.ok) {
        store.set(opened.seat);
        setSeat(opened.seat);
      } else setRefusal(opened.error.code);
    });
  }, [seat, store]);

  if (refusal) return <ClosedRoom code="" reason={refusal} />;
  return seat ? <Seated seat={seat} renew={() => setSeat(null)} {...rest} /> : <Connecting />;
}

type SeatedProps = Pick<Props, 'isStale' | 'children'> & { seat: Seat; renew: () => void };

function Seated({ seat, renew, isStale, children }: SeatedProps) {
  const link = useRoom(seat.code, seat);
  const view = link?.view;
  const closedBy = link?.closedBy;
  const isGone = GONE.some((reason) => reason === closedBy);
  const isSpent = isGone || (view ? isStale?.(view) : false);
  useEffect(() => {
    if (isSpent) renew();
  }, [isSpent, renew]);
  if (closedBy && !isGone) return <ClosedRoom code={seat.code} reason={closedBy} />;
  return (
    <>
      {view && !isSpent ? children({ ...link, view }, renew) : <Connecting />}
      <ConnectionBanner status={link?.status ?? 'connecting'} />
    </>
  );
}
