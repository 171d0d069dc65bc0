import { parseRoomCode } from '@letreiro/core';
import { useEffect, useSyncExternalStore } from 'react';
import { useStore } from '../platform/store';
import { HIDDEN_CODE, hiddenCodeStore, streamerStore } from '../platform/streamer';
import { adoptFragment } from './credentials';

function subscribe(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

function readCode(): string {
  const typed = location.pathname.split('/')[2] ?? '';
  return (
    parseRoomCode(typed === HIDDEN_CODE ? hiddenCodeStore.get() : typed.replaceAll('%20', '')) ?? ''
  );
}

/**
 * The code of /r/CODE/…: empty if it is none, and null until the address has been read.
 * It takes a private link's tokens out of the address bar, and a streamer's code too.
 */
export function useRoomCode(): string | null {
  const code = useSyncExternalStore(subscribe, readCode, () => null);
  const fragment = useSyncExternalStore(
    subscribe,
    () => location.hash,
    () => '',
  );
  const hidden = useStore(streamerStore);
  useEffect(() => {
    if (!code) return;
    adoptFragment(code, fragment);
    if (hidden) hiddenCodeStore.set(code);
    const path = location.pathname.replace(/^\/r\/[^/]*/, `/r/${hidden ? HIDDEN_CODE : code}`);
    if (path === location.pathname && !fragment) return;
    history.replaceState(null, '', path + location.search);
    window.dispatchEvent(new Event('hashchange'));
  }, [code, fragment, hidden]);
  return code && fragment ? null : code;
}
