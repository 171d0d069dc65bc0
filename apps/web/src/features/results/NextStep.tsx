import { mayEver, mayNow } from '@letreiro/core';
import { usePaceTexts } from '../../texts/pace';
import { useResultsTexts } from '../../texts/results';
import { Button } from '../../ui/controls/Button';
import { ActionBar } from '../../ui/frame/ActionBar';
import { ownPlayer } from '../../connection/own-player';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { isolated } from '../../game/players/PlayerName';
import { UntilNextRound } from '../../game/round/UntilNextRound';

/** On to the next round or a rematch: friends say that they are ready, and pupils wait. */
export function NextStep({ room }: { room: ConnectedRoom }) {
  const text = useResultsTexts();
  const { notReady } = usePaceTexts();
  const { connection, view, presence, pending } = room;
  const send = useCommand(connection);
  const { phase, round, nextAt } = view.room;
  const isFinal = phase === 'finished';
  const busy = pending.some(({ type }) => type !== 'react');
  const step = isFinal ? 'start' : 'next';
  const force = mayNow(room, step) && (
    <Button icon="next" busy={busy} onClick={() => void send({ type: step, round })}>
      {text.startNow}
    </Button>
  );
  if (!mayEver(room, 'ready')) {
    if (isFinal && !force) return null;
    return <ActionBar>{force || <p>{text.teacherGoesOn}</p>}</ActionBar>;
  }

  const away = new Set(presence.away);
  const people = view.players.filter(({ id, bot, watching }) => !bot && !watching && !away.has(id));
  const ready = people.filter((player) => player.ready);
  const [asker] = ready;
  const mayAsk = mayNow(room, 'ready');
  const isReady = ownPlayer(view)?.ready === true;
  const tally =
    asker &&
    (isFinal && mayAsk && ready.length === 1
      ? text.wantsRematch(isolated(asker.name))
      : text.readyCount(ready.length, people.length));
  if (isFinal && !mayAsk && !force && !tally) return null;
  return (
    <ActionBar>
      {(nextAt !== null || tally) && (
        <p>
          {nextAt !== null && (
            <UntilNextRound nextAt={nextAt} now={connection.now}>
              {(seconds) => <span role="timer">{text.nextIn(seconds)}</span>}
            </UntilNextRound>
          )}
          {nextAt !== null && tally && <br />}
          <span role="status">{tally}</span>
        </p>
      )}
      {/* First, so that the place where Ready was pressed takes it back rather than starts. */}
      {!mayAsk && force}
      {(mayAsk || isReady) && (
        <Button
          variant={isReady ? 'secondary' : 'primary'}
          icon={isReady ? 'back' : isFinal ? 'play' : 'check'}
          busy={busy}
          onClick={() => void send({ type: 'ready', round, ready: !isReady })}
        >
          {isReady ? notReady : isFinal ? text.rematch : text.ready}
        </Button>
      )}
    </ActionBar>
  );
}
