import { hasOwnClocks, isOwnPaceMatch } from '@letreiro/core';
import { useWakeLock } from '../../platform/useWakeLock';
import { NotLoaded } from '../../ui/feedback/NotLoaded';
import { PageFrame } from '../../ui/frame/PageFrame';
import type { ConnectedRoom } from '../../connection/useRoom';
import { PlayScreen } from '../../features/play/PlayScreen';
import { useBoardShown } from '../../features/play/useBoardShown';
import { Unseated } from './Unseated';
import { useLaterScreens } from './useLaterScreens';

/** The screen for where this seat stands in the match. */
export function Seated({ room }: { room: ConnectedRoom }) {
  const [screens, failed] = useLaterScreens();
  const { connection, view } = room;
  const { phase } = view.room;
  const boardShown = useBoardShown(view);
  useWakeLock(phase !== 'finished');

  function screen() {
    if (view.me && view.me.status !== 'seated') return <Unseated me={view.me} />;
    if (screens && isOwnPaceMatch(view.room.settings))
      return <screens.OwnPace room={room} boardShown={boardShown} />;
    if (boardShown)
      return (
        <PlayScreen
          room={room}
          Aside={screens?.Opponents}
          Above={screens?.Leaders}
          menu={screens && <screens.SeatMenu room={room} />}
        />
      );
    if (!screens)
      return (
        <PageFrame>
          <NotLoaded failed={failed} />
        </PageFrame>
      );
    if (view.me?.left) return <screens.Departed room={room} />;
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
