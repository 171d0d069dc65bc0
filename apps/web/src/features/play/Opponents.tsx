import { hasOwnPace, type PlayerView, type RoomView } from '@letreiro/core';
import { memo } from 'react';
import { usePlayTexts } from '../../texts/play';
import { boardAspect } from '../../game/rivals/aspect';
import { useGreenRows } from '../../game/rivals/green-rows';
import { PlayerBoard } from '../../game/rivals/PlayerBoard';
import { useStandings } from '../../game/standings/from-view';
import { Standings } from '../../game/standings/Standings';
import { Leaders } from './Leaders';
import styles from './Opponents.module.css';
import { isCrowd, nearest } from './rivals';

/** A class of 40 is shown whole. */
const MOST_ON_A_LAPTOP = 39;
/** How much taller its name makes a small board. */
const WITH_NAME = 1.25;

interface Props {
  view: RoomView;
  rivals: PlayerView[];
}

function Table({ view }: Pick<Props, 'view'>) {
  return <Standings entries={useStandings(view)} you={view.me?.playerId} />;
}

/** Opponents' boards beside one's own, on a wide screen. */
export const Opponents = memo(function Opponents({ view, rivals }: Props) {
  const text = usePlayTexts();
  const {
    settings: { boards, mode },
    prompt: { length },
  } = view.room;
  const near = new Set(nearest(rivals, MOST_ON_A_LAPTOP, view.players).map(({ id }) => id));
  const shown = useGreenRows(view).players.filter(({ id }) => near.has(id));
  const aspect = boardAspect(length, boards) / (isCrowd(rivals) ? WITH_NAME : 1);
  const columns = Math.max(2, Math.ceil(Math.sqrt(shown.length / aspect)));
  return (
    <section className={styles.opponents} aria-label={text.opponents}>
      {isCrowd(rivals) && <Leaders view={view} />}
      <ul data-name-lines={isCrowd(rivals) ? 1 : 2} style={{ '--columns': columns }}>
        {shown.map((player) => (
          <li key={player.id}>
            <PlayerBoard {...{ player, length, boards }} countsWords={hasOwnPace(mode)} />
          </li>
        ))}
      </ul>
      {shown.length < rivals.length && <p>{text.nearestOf(shown.length, rivals.length)}</p>}
      {!isCrowd(rivals) && <Table view={view} />}
    </section>
  );
});
