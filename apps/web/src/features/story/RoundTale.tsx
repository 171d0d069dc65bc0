import type { RoomView, RoundStory } from '@letreiro/core';
import { useStoryTexts } from '../../texts/story';
import { bestBoards } from './best-boards';
import { Highlights } from './Highlights';
import styles from './story.module.css';
import { Trails } from './Trails';

/** A round's story on a page that scrolls. It takes no room where there is nothing to tell. */
export function RoundTale({ view, story }: { view: RoomView; story?: RoundStory }) {
  const text = useStoryTexts();
  const told = bestBoards(view, story).filter(({ left }) => left);
  if (told.length === 0 && !story?.best && !story?.luckiest) return null;
  return (
    <section className={styles.tale} aria-label={text.title}>
      <Highlights view={view} story={story} />
      {told.length > 0 && (
        <div className={styles.boards}>
          <Trails room={view.room} told={told} />
          <p className={styles.legend}>{text.legend}</p>
        </div>
      )}
    </section>
  );
}
