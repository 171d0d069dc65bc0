import type { RoomView } from '@letreiro/core';
import { useStoryTexts } from '../../texts/story';
import { bestBoards } from './best-boards';
import { Highlights } from './Highlights';
import styles from './story.module.css';
import { Trails } from './Trails';
import type { Tale } from './useStory';

/** A round's story on a page that scrolls. What has yet to arrive has its place kept. */
export function RoundTale({ view, tale }: { view: RoomView; tale: Tale }) {
  const text = useStoryTexts();
  const { round: story, isAwaited } = tale;
  const told = bestBoards(view, story);
  if (told.length === 0 && !story?.best && !story?.luckiest) return null;
  return (
    <section className={styles.tale} aria-label={text.title}>
      <Highlights {...{ view, story, isAwaited }} />
      {told.length > 0 && (
        <div className={styles.boards}>
          <Trails room={view.room} told={told} />
          {(isAwaited || told.some(({ left }) => left)) && (
            <p className={styles.legend}>{text.legend}</p>
          )}
        </div>
      )}
    </section>
  );
}
