import { mayBePicked, MODES, type PlayerView, type RoomView } from '@letreiro/core';
import { useCrowdTexts } from '../../texts/crowd';
import { Select } from '../../ui/controls/Field';
import { seatName } from '../../game/players/seat';
import styles from './crowd.module.css';
import { Share } from './Share';
import { sharesOf } from './shares';

const MOST_BUTTONS = 6;

interface Props {
  view: RoomView;
  own: string | undefined;
  /** Missing once picks have closed. */
  onPick?: (playerId: string) => void;
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** It keeps showing the pick, so that arrow keys, which choose at each step, can go through it. */
function Everyone({
  players,
  own,
  onPick,
}: Pick<Props, 'own' | 'onPick'> & { players: PlayerView[] }) {
  const text = useCrowdTexts();
  const options = players
    .map((player) => ({ value: player.id, label: seatName(player) }))
    .sort((a, b) => byName(a.label, b.label));
  return (
    <Select
      label={text.everyone}
      value={own ?? null}
      options={[{ value: null, label: text.choose, disabled: true }, ...options]}
      onChange={(playerId) => playerId !== null && onPick?.(playerId)}
    />
  );
}

/** A button for each player or, in a large room, for the favourites, with a list of all. */
export function Ballot({ view, own, onPick }: Props) {
  const text = useCrowdTexts();
  const { compare } = MODES[view.room.settings.mode];
  // Closed buttons stay until the reveal, so that nothing moves or loses the focus in mid-round.
  const offersAll = onPick !== undefined || view.room.phase === 'playing';
  const all = sharesOf(view).backed.filter(
    ({ player, share }) => share > 0 || player.id === own || (offersAll && mayBePicked(player)),
  );
  if (all.length === 0) return null;
  const ordered = [...all].sort(
    (a, b) =>
      Number(b.player.id === own) - Number(a.player.id === own) ||
      b.share - a.share ||
      compare(a.player, b.player),
  );
  const favourites = new Set(ordered.slice(0, MOST_BUTTONS));
  // In the order of joining, so that a button does not move from under a finger.
  const shown = all.filter((one) => favourites.has(one));
  return (
    <>
      <div className={styles.ballot} role="group" aria-label={text.question}>
        {shown.map((one) => (
          <button
            key={one.player.id}
            type="button"
            aria-pressed={one.player.id === own}
            aria-disabled={!onPick}
            onClick={() => onPick?.(one.player.id)}
          >
            <Share {...one} />
          </button>
        ))}
      </div>
      {onPick && all.length > MOST_BUTTONS && (
        <Everyone players={view.players.filter(mayBePicked)} own={own} onPick={onPick} />
      )}
    </>
  );
}
