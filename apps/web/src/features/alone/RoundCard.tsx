import type { PlayedRound } from '@letreiro/core';
import { useEffect, type ReactNode } from 'react';
import { useSoloTexts } from '../../texts/solo';
import { Card } from '../../ui/frame/Card';
import { announce } from '../../ui/toasts/toast';
import type { ConnectedRoom } from '../../connection/useRoom';
import { MiniBoard } from '../../game/board/MiniBoard';
import { RevealedWords } from '../../game/reveal/RevealedWords';
import { AnalysisButton } from '../analysis/AnalysisButton';
import styles from './RoundCard.module.css';

interface Props {
  room: ConnectedRoom;
  played: PlayedRound;
  /** The main thing to do next. */
  children: ReactNode;
}

/** How one's own round ended: the word, the board, and what to do now. */
export function RoundCard({ room: { code, token, view }, played, children }: Props) {
  const text = useSoloTexts();
  const { round, answers, rows, result } = played;
  const { boards, language } = view.room.settings;
  const { length, clues, pictures } = (view.me?.play ?? view.room).prompt;
  // Where each seat has its own reveal, the room's stays empty.
  const reveal = [
    { round, answers, clues, pictures, playedBy: 1, solvedBy: Number(result.solved) },
  ];
  const verdict = result.solved ? text.solvedIn(result.guesses) : text.missed;
  const news = `${verdict} ${answers.join(', ')}`;
  useEffect(() => announce(news), [news]);
  return (
    <Card className={styles.verdict}>
      <h1>{verdict}</h1>
      <RevealedWords view={{ ...view, room: { ...view.room, reveal } }} />
      <div className={styles.actions}>
        {children}
        {token && <AnalysisButton {...{ code, token, played, language }} />}
      </div>
      {rows.length > 0 && (
        <div className={styles.board} style={{ '--tiles': boards * length }}>
          <MiniBoard
            length={length}
            tries={rows.length}
            boards={boards}
            rows={rows.map(({ marks }) => marks)}
            words={rows.map(({ word }) => word)}
          />
        </div>
      )}
    </Card>
  );
}
