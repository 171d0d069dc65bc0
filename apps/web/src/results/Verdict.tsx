import type { RoomView } from '@letreiro/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useMessages } from '../i18n/messages';
import { ownPlayer } from '../room/own-player';
import { messages } from './messages';
import styles from './results.module.css';

/** The heading of a screen that came by itself. It takes the focus, so a screen reader reads it. */
export function Headline({ title, children }: { title: string; children?: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    window.scrollTo(0, 0);
  }, []);
  return (
    <div className={styles.headline}>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children && <p>{children}</p>}
    </div>
  );
}

/** How this seat's round went. */
export function Verdict({ view, children }: { view: RoomView; children?: ReactNode }) {
  const text = useMessages(messages);
  const result = view.me?.play?.result;
  if (!result) return <Headline title={text.watching}>{children}</Headline>;
  if (view.room.settings.mode === 'sprint') {
    return (
      <Headline title={text.wordsSolved(ownPlayer(view)?.score.solved ?? 0)}>{children}</Headline>
    );
  }
  return (
    <Headline title={result.solved ? text.solved(result.guesses) : text.failed}>
      {result.points > 0 && <strong>+{text.points(result.points)} </strong>}
      {children}
    </Headline>
  );
}
