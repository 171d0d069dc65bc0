import type { PlayedRound } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useResultsTexts } from '../../texts/results';
import type { ConnectedRoom } from '../../connection/useRoom';
import { AnalysisButton } from '../analysis/AnalysisButton';
import styles from './results.module.css';

/** Opens a round's analysis, if there was a guess to analyse. */
export function OwnAnalysis({
  room: { code, token, view },
  played,
}: {
  room: ConnectedRoom;
  played: PlayedRound;
}) {
  if (!token || played.rows.length === 0) return null;
  return (
    <AnalysisButton
      size="small"
      {...{ code, token, played }}
      language={view.room.settings.language}
    />
  );
}

/** Each word of the match, and how this seat did on it. */
export function OwnRounds({ room }: { room: ConnectedRoom }) {
  const text = useResultsTexts();
  const { points } = useGameTexts().standings;
  const history = room.view.me?.history ?? [];
  if (history.length === 0) return null;
  return (
    <ol className={styles.rounds}>
      {history.map((played) => (
        <li key={played.round}>
          <p>
            <strong translate="no">{played.answers.join(', ')}</strong>
            <small>
              {played.result.solved ? text.tries(played.result.guesses) : text.unsolved} ·{' '}
              {points(played.result.points)}
            </small>
          </p>
          <OwnAnalysis room={room} played={played} />
        </li>
      ))}
    </ol>
  );
}
