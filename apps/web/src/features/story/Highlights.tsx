import type { RoomView, RoundStory } from '@letreiro/core';
import { useStoryTexts } from '../../texts/story';
import { PlayerName } from '../../game/players/PlayerName';
import { seatName } from '../../game/standings/from-view';
import styles from './story.module.css';

/** The round's best guess and its luckiest, at the size of the text around them. */
export function Highlights({ view, story }: { view: RoomView; story?: RoundStory }) {
  const text = useStoryTexts();
  const cards = (['best', 'luckiest'] as const).flatMap((title) => {
    const guess = story?.[title];
    const player = view.players.find(({ id }) => id === guess?.playerId);
    return guess && player ? { title, guess, player } : [];
  });
  if (cards.length === 0) return null;
  return (
    <dl className={styles.highlights}>
      {cards.map(({ title, guess: { word, before, after }, player }) => (
        <div key={title}>
          <dt>{text[title]}</dt>
          <dd>
            <strong translate="no">{word}</strong> <PlayerName name={seatName(player)} />
          </dd>
          <dd>{after === 0 ? text.hit(before) : text.cut(before, after)}</dd>
        </div>
      ))}
    </dl>
  );
}
