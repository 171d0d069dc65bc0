import type { RoomView } from '@letreiro/core';
import type { ReactNode } from 'react';
import { Clue } from '../../game/round/Clue';
import { Aftermath } from '../story/Aftermath';
import type { Tale } from '../story/useStory';
import type { Remark } from './commentary';
import styles from './scene.module.css';
import { Stands } from './Stands';

interface Props {
  view: RoomView;
  remarks: readonly Remark[];
  tale: Tale;
  /** What a spectator can do, placed by the commentary. */
  children?: ReactNode;
}

/** One moment of a match: its clue, its reveal or its finale, over the boards. */
export function Scene({ view, remarks, tale, children }: Props) {
  const { room } = view;
  const isOver = room.phase === 'finished';
  return (
    <>
      {room.phase === 'playing' && room.pausedAt === null && <Clue room={room} />}
      {(room.phase === 'results' || isOver) && <Aftermath view={view} tale={tale} />}
      <div className={isOver ? styles.afterWinner : undefined}>
        <Stands {...{ view, remarks, children }} />
      </div>
    </>
  );
}
