import { nextWordOf } from '@letreiro/core';
import type { ReactNode } from 'react';
import { useOwnPaceTexts } from '../../texts/own-pace';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { classOfHomework } from '../../connection/credentials';
import type { ConnectedRoom } from '../../connection/useRoom';
import { PlayerName } from '../../game/players/PlayerName';
import styles from '../alone/RoundCard.module.css';
import { PupilLinks } from '../pupil/PupilLinks';
import { Closing } from './Closing';
import { NextWord } from './NextWord';
import { finishedWords, OwnWords } from './OwnWords';
import { Total } from './Total';

/** A pupil's homework before its first word, between two, and after the last. */
export function HomeworkPage({ room, menu }: { room: ConnectedRoom; menu: ReactNode }) {
  const text = useOwnPaceTexts();
  const { view } = room;
  const { label, rounds } = view.room.settings;
  const next = nextWordOf(view);
  const result = view.me?.play?.result;
  const verdict = result?.solved ? text.solvedIn(result.guesses) : text.missedTitle;
  const isDone = finishedWords(view.me).length === rounds;
  const classId = classOfHomework(room.code);
  return (
    <PageFrame width="narrow" menu={menu}>
      <Card className={styles.verdict}>
        <p>
          <PlayerName name={view.me?.name ?? ''} />
          {label && (
            <>
              {' '}
              · <bdi>{label}</bdi>
            </>
          )}
        </p>
        {next === null ? (
          <>
            <Total view={view} />
            {isDone && <strong>{text.handedIn}</strong>}
          </>
        ) : (
          <>
            <h1>{result ? verdict : text.homework}</h1>
            <p>{result ? text.mayStop : text.homeworkRules(rounds)}</p>
            <NextWord room={room} round={next} />
            {result && <small>{text.word(next, rounds)}</small>}
          </>
        )}
        <Closing room={view.room} />
      </Card>
      <OwnWords room={room} />
      {view.me?.sealed?.some((word) => !word.result.solved) && (
        <Notice>{text.toldAtClosing}</Notice>
      )}
      {classId && <PupilLinks classId={classId} />}
    </PageFrame>
  );
}
