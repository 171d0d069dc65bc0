import { hasOwnPace, standings, type RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useProjectorTexts } from '../../texts/projector';
import { revealedAnswers } from '../../game/reveal/answers';
import { useTotals } from '../../game/round/progress';
import { Turn } from '../../game/shared-board/Turn';
import { BoardWall } from './BoardWall';
import { Leaders } from './Leaders';
import styles from './projector.module.css';
import { TeamStrip } from './TeamStrip';
import { WordWall } from './WordWall';

/** Few enough that their letters can be read. */
const BOARDS_SHOWN = 4;

/** The words of the round that has ended, and the best boards with their letters turned over. */
export function RevealStage({ view }: { view: RoomView }) {
  const text = useProjectorTexts();
  const { heading } = useGameTexts().reveal;
  const totals = useTotals(view);
  const { room } = view;
  const { mode, sharedBoard, boards } = room.settings;
  const answers = revealedAnswers(room);
  const clue = answers.length === 1 && answers[0]?.clue;
  const played = view.players.flatMap((player) =>
    player.result && player.rows.length > 0
      ? { ...player, score: { ...player.result, solved: 0 } }
      : [],
  );
  const best = new Set(
    standings(played, 'race')
      .slice(0, BOARDS_SHOWN / Math.min(boards, 2))
      .map(({ player }) => player.id),
  );
  // In the order of joining, so that the last board is nobody's last place.
  const shown = view.players.filter(({ id }) => best.has(id));
  const wordsAlone = hasOwnPace(mode) || sharedBoard || shown.length === 0;

  const explanation = clue && (
    <p className={styles.explained} dir="auto">
      {clue}
    </p>
  );

  return (
    <>
      <h2 className={styles.note}>{heading(answers.length)}</h2>
      {!wordsAlone && (
        <div className={styles.band} data-several={answers.length > 1}>
          <WordWall room={room} />
        </div>
      )}
      {!wordsAlone && explanation}
      <div className={styles.split}>
        {wordsAlone ? <WordWall room={room} /> : <BoardWall room={room} players={shown} />}
        {!sharedBoard && room.phase !== 'finished' && <Leaders view={view} />}
      </div>
      {wordsAlone && explanation}
      {sharedBoard && <Turn view={view} className={styles.solver} />}
      <TeamStrip view={view} />
      <div className={styles.ticker}>
        <small>{view.host && text.space}</small>
        {!sharedBoard && <strong>{totals}</strong>}
      </div>
    </>
  );
}
