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
  /** Told when the room that was being played no longer exists. */
  onGone?: () => void;
  /** `renew` leaves the room for a new one. */
  children: (room: ConnectedRoom, renew: () => void) => ReactNode;
}

/** A room for one, with no name asked and no clock. One that has expired is replaced. */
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
      if (!opened.ok) return setRefusal(opened.error.code);
      // Of two tabs that open a room at once, both play the first to be stored.
      store.update((stored) => stored ?? opened.seat);
      setSeat(store.get());
    });
  }, [seat, store]);

  /** Another tab may have moved on already: then its game is joined, and never replaced. */
  function renew() {
    if (store.get()?.token === seat?.token) store.remove();
    setSeat(store.get());
  }

  if (refusal) return <ClosedRoom code="" reason={refusal} />;
  return seat ? <Seated seat={seat} renew={renew} {...rest} /> : <Connecting />;
}

type SeatedProps = Pick<Props, 'isStale' | 'onGone' | 'children'> & {
  seat: Seat;
  renew: () => void;
};

function Seated({ seat, renew, isStale, onGone, children }: SeatedProps) {
  const link = useRoom(seat.code, seat);
  const view = link?.view;
  const closedBy = link?.closedBy;
  const isGone = GONE.some((reason) => reason === closedBy);
  const isSpent = isGone || (view ? isStale?.(view) : false);
  useEffect(() => {
    if (isGone) onGone?.();
    if (isSpent) renew();
  }, [isGone, isSpent, onGone, renew]);
  if (closedBy && !isGone) return <ClosedRoom code={seat.code} reason={closedBy} />;
  return (
    <>
      {view && !isSpent ? children({ ...link, view }, renew) : <Connecting />}
      <ConnectionBanner status={link?.status ?? 'connecting'} />
    </>
  );
}
