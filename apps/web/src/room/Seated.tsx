import { hasOwnClocks } from '@letreiro/core';
import { PageFrame } from '../frame/PageFrame';
import { Unseated } from '../join/Unseated';
import { PlayScreen } from '../play/PlayScreen';
import { useBoardShown } from '../play/useBoardShown';
import { useWakeLock } from '../play/useWakeLock';
import { NotLoaded, useLaterScreens } from './later';
import { SeatMenu } from './SeatMenu';
import type { LiveRoom } from './useRoom';

/** The screen for where this seat stands in the match. */
export function Seated({ room }: { room: LiveRoom }) {
  const { screens, failed } = useLaterScreens();
  const { connection, view } = room;
  const { phase } = view.room;
  const boardShown = useBoardShown(view);
  useWakeLock(phase !== 'finished');

  function screen() {
    if (view.me && view.me.status !== 'seated') return <Unseated me={view.me} />;
    if (boardShown) return <PlayScreen room={room} menu={<SeatMenu room={room} />} />;
    if (!screens)
      return (
        <PageFrame>
          <NotLoaded failed={failed} />
        </PageFrame>
      );
    const ownReveal = hasOwnClocks(view.room.settings.kind) && view.me?.history.at(-1);
    if (ownReveal) return <screens.ChallengeResult room={room} played={ownReveal} />;
    if (phase === 'lobby') return <screens.Lobby room={room} />;
    const isOver = phase === 'results' || phase === 'finished';
    return isOver ? <screens.Results room={room} /> : <screens.Sidelines room={room} />;
  }

  return (
    <>
      {screen()}
      {screens && !boardShown && <screens.ReactionLayer connection={connection} view={view} />}
    </>
  );
}
