import { arePicksOpen, hasOwnPace, mayNow, scorePicks } from '@letreiro/core';
import { useCrowdTexts } from '../../texts/crowd';
import type { ConnectedRoom } from '../../connection/useRoom';
import { isolated } from '../../game/players/PlayerName';
import { ReactionButtons } from '../../game/reactions/ReactionBar';
import { seatName } from '../../game/players/seat';
import { Ballot } from './Ballot';
import styles from './crowd.module.css';
import { sharesOf } from './shares';
import { usePick } from './usePick';

/** A spectator's part: a pick for the round's winner, how their picks have done, and reactions. */
export function CrowdPanel({ room }: { room: ConnectedRoom }) {
  const text = useCrowdTexts();
  const { picks, pick } = usePick(room);
  const { connection, view } = room;
  if (!mayNow(room, 'pick')) return null;

  const { round, phase, settings } = view.room;
  const isLobby = phase === 'lobby';
  const isOpen = arePicksOpen(view, connection.now());
  const own = isLobby ? undefined : view.players.find(({ id }) => id === picks[round]);
  const score = view.crowd && !isLobby ? scorePicks(picks, view.crowd) : undefined;
  const { total } = sharesOf(view);

  function status(): string {
    if (isLobby) return text.soon;
    if (!own && !isOpen) return phase === 'finished' ? '' : text.closed;
    if (!own) return hasOwnPace(settings.mode) ? text.sprintHint : text.pickHint;
    const name = isolated(seatName(own));
    const winners = view.crowd?.winners[round];
    if (!winners) return text.picked(name);
    return winners.includes(own.id) ? text.right(name) : text.wrong(name);
  }

  return (
    <section className={styles.panel} aria-label={text.crowd}>
      <header>
        <h2>{isOpen || isLobby ? text.question : text.crowd}</h2>
        {score && score.made > 0 && <strong>{text.score(score.right, score.made)}</strong>}
      </header>
      {!isLobby && (
        <Ballot view={view} own={own?.id} onPick={isOpen ? (id) => void pick(id) : undefined} />
      )}
      <footer>
        <p aria-live="polite">{status()}</p>
        {!isLobby && total > 0 && <p>{text.picks(total)}</p>}
      </footer>
      {mayNow(room, 'cheer') && <ReactionButtons connection={connection} type="cheer" />}
    </section>
  );
}
