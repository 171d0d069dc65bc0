import type { RoomView, RoundStory } from '@letreiro/core';
import { useStoryTexts } from '../../texts/story';
import { PlayerName } from '../../game/players/PlayerName';
import { seatName } from '../../game/players/seat';
import { roundWinnerOf } from './round-winner';
import styles from './story.module.css';

const TITLES = ['best', 'luckiest'] as const;

interface Props {
  view: RoomView;
  story?: RoundStory;
  /** Draws the guesses' cards blank, so that nothing moves when they arrive. */
  isAwaited?: boolean;
}

/** The round's winner, its best guess and its luckiest, at the size of the text around them. */
export function Highlights({ view, story, isAwaited }: Props) {
  const text = useStoryTexts();
  const cards = TITLES.flatMap((title) => {
    const guess = story?.[title];
    const player = view.players.find(({ id }) => id === guess?.playerId);
    return guess && player ? { title, guess, player } : [];
  });
  const winner = roundWinnerOf(view);
  if (cards.length === 0 && !winner && !isAwaited) return null;
  return (
    <dl className={styles.highlights}>
      {winner?.result && (
        <div className={styles.winner}>
          <dt>{text.roundWinner}</dt>
          <dd>
            <PlayerName name={seatName(winner)} />
          </dd>
          <dd>{text.gained(winner.result.points)}</dd>
        </div>
      )}
      {isAwaited &&
        TITLES.map((title) => (
          <div key={title}>
            <dt>{text[title]}</dt>
            <dd>…</dd>
          </div>
        ))}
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
