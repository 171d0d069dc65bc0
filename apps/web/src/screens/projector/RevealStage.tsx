import type { RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useProjectorTexts } from '../../texts/projector';
import { useStoryTexts } from '../../texts/story';
import { revealedAnswers } from '../../game/reveal/answers';
import { useTotals } from '../../game/round/progress';
import { Turn } from '../../game/shared-board/Turn';
import { bestBoards } from '../../features/story/best-boards';
import { Highlights } from '../../features/story/Highlights';
import { Trails } from '../../features/story/Trails';
import { useStory } from '../../features/story/useStory';
import { Leaders } from './Leaders';
import styles from './projector.module.css';
import own from './story-stages.module.css';
import { TeamStrip } from './TeamStrip';
import { WordWall } from './WordWall';

/** The words of the round that has ended, the best boards turned over, and the guesses that stood out. */
export function RevealStage({ code, view }: { code: string; view: RoomView }) {
  const text = useProjectorTexts();
  const { heading } = useGameTexts().reveal;
  const { legend } = useStoryTexts();
  const totals = useTotals(view);
  const { room } = view;
  const { sharedBoard } = room.settings;
  const answers = revealedAnswers(room);
  const clue = answers.length === 1 && answers[0]?.clue;
  const story = useStory(code, view).round;
  const told = bestBoards(view, story);
  const wordsAlone = told.length === 0;
  // After the last round, the scores are the podium's to tell.
  const showsScores = room.phase !== 'finished';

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
        {wordsAlone ? (
          <WordWall room={room} />
        ) : (
          <div className={own.story}>
            <div className={own.boards}>
              <Trails room={room} told={told} />
            </div>
            <p className={own.legend}>{told.some(({ left }) => left) && legend}</p>
            <Highlights view={view} story={story} />
          </div>
        )}
        {!sharedBoard && showsScores && <Leaders view={view} />}
      </div>
      {wordsAlone && explanation}
      {sharedBoard && <Turn view={view} className={styles.solver} />}
      {showsScores && <TeamStrip view={view} />}
      <div className={styles.ticker}>
        <small>{view.host && text.space}</small>
        {!sharedBoard && <strong>{totals}</strong>}
      </div>
    </>
  );
}
