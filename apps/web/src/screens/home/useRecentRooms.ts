import { previewRoom } from '@letreiro/client';
import { isGroupRoom, type RoomPreview } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { forgetCredentials, joinedRooms } from '../../connection/credentials';
import { hostedRooms } from '../../connection/hosted-rooms';
import { useStore } from '../../platform/store';

const MOST_OF_EACH = 3;
/** More would push the field for a code off a phone's first screen. */
const MOST_UNDER_WAY = 2;

export type Recent = RoomPreview & { code: string };

async function lookUp(code: string): Promise<Recent[]> {
  const preview = await previewRoom(location.origin, code);
  if (!preview.ok && preview.error.code === 'room-not-found') forgetCredentials(code);
  return preview.ok && isGroupRoom(preview.settings.kind) ? [{ ...preview, code }] : [];
}

/** The latest rooms that this person hosted or joined with others, if the server still has them. */
export function useRecentRooms() {
  const [hosted, joined] = [useStore(hostedRooms), useStore(joinedRooms)];
  const codes = [
    hosted.filter(({ kind }) => isGroupRoom(kind)),
    joined.filter(({ code, seatKey }) => !seatKey && !hosted.some((room) => room.code === code)),
  ]
    .flatMap((rooms) => rooms.slice(0, MOST_OF_EACH).map(({ code }) => code))
    .join();
  const [rooms, setRooms] = useState<Recent[]>([]);
  useEffect(() => {
    let isCurrent = true;
    void Promise.all(codes.split(',').filter(Boolean).map(lookUp)).then((found) => {
      if (isCurrent) setRooms(found.flat());
    });
    return () => void (isCurrent = false);
  }, [codes]);
  const underWay = [
    ...rooms.filter(({ phase }) => phase !== 'finished' && phase !== 'lobby'),
    ...rooms.filter(({ phase }) => phase === 'lobby'),
  ].slice(0, MOST_UNDER_WAY);
  return { underWay, others: rooms.filter((room) => !underWay.includes(room)) };
}
