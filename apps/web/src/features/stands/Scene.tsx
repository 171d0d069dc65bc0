import type { RoomView } from '@letreiro/core';
import { RevealedWords } from '../../game/reveal/RevealedWords';
import { Clue } from '../../game/round/Clue';
import { useStandings } from '../../game/standings/from-view';
import { Podium } from '../../game/standings/Podium';
import { WinningTeams } from '../../game/teams/WinningTeams';
import type { Remark } from './commentary';
import styles from './scene.module.css';
import { Stands } from './Stands';

interface Props {
  view: RoomView;
  remarks: readonly Remark[];
}

const FinalPodium = ({ view }: { view: RoomView }) => <Podium entries={useStandings(view)} />;

/** One moment of a match: its clue, its reveal or its podium, over the boards. */
export function Scene({ view, remarks }: Props) {
  const { room } = view;
  return (
    <>
      {room.phase === 'playing' && room.pausedAt === null && <Clue room={room} />}
      {room.phase === 'finished' && <WinningTeams view={view} />}
      {(room.phase === 'results' || room.phase === 'finished') && (
        <div className={styles.outcome}>
          <RevealedWords view={view} />
          {room.phase === 'finished' && <FinalPodium view={view} />}
        </div>
      )}
      <Stands view={view} remarks={remarks} />
    </>
  );
}
