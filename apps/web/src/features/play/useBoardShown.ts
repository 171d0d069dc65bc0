import type { RoomView } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { ownPlayer } from '../../connection/own-player';

const LAST_ROW_MS = 1500;

/** Whether a seat's board is on screen: while it plays, and until its last row has turned over. */
export function useBoardShown(view: RoomView): boolean {
  const { phase } = view.room;
  const play = view.me?.play;
  const isOpen = phase === 'playing' && play?.result === null;
  const [lingers, setLingers] = useState(false);
  if (isOpen && !lingers) setLingers(true);
  useEffect(() => {
    if (isOpen) return;
    const timer = setTimeout(() => setLingers(false), LAST_ROW_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  if (view.me?.left) return false;
  if (phase === 'countdown') return !ownPlayer(view)?.watching;
  return isOpen || (lingers && Boolean(play));
}
