import type { PlayerView } from '@letreiro/core';
import { useWatchTexts } from '../../texts/watch';
import { Empty } from '../../ui/feedback/states';
import { NameTags } from '../../game/rivals/NameTags';
import styles from './WaitingRoom.module.css';

const NAMES_SHOWN = 100;

/** Who has arrived, before the match starts. */
export function WaitingRoom({ players }: { players: readonly PlayerView[] }) {
  const text = useWatchTexts();
  if (players.length === 0) return <Empty title={text.nobodyYet}>{text.nobodyYetHint}</Empty>;
  return (
    <section className={styles.room}>
      <h2>{text.players(players.length)}</h2>
      <NameTags players={players.slice(-NAMES_SHOWN)} />
    </section>
  );
}
