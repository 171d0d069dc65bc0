import type { RoomView } from '@letreiro/core';
import { RevealedWords } from '../../game/reveal/RevealedWords';
import { useStandings } from '../../game/standings/from-view';
import { Finale } from './Finale';
import { RoundTale } from './RoundTale';
import styles from './story.module.css';
import type { Tale } from './useStory';

/** For spectators, live or in a replay: a round's words and story, under the finale after the last. */
export function Aftermath({ view, tale }: { view: RoomView; tale: Tale }) {
  const entries = useStandings(view);
  return (
    <div className={styles.aftermath}>
      {view.room.phase === 'finished' && <Finale {...{ view, entries, tale }} />}
      <div className={styles.round}>
        <RevealedWords view={view} />
        <RoundTale view={view} tale={tale} />
      </div>
    </div>
  );
}
