import { hasOwnPace, wordsOf, type PlayerView, type RoomInfo } from '@letreiro/core';
import { useState } from 'react';
import { useSize } from '../../platform/useSize';
import { useWatchTexts } from '../../texts/watch';
import { boardAspect } from '../../game/rivals/aspect';
import { FollowButton } from '../../game/rivals/FollowButton';
import { PlayerBoard } from '../../game/rivals/PlayerBoard';
import { seatName } from '../../game/players/seat';
import type { Broadcast } from '../../features/stands/useBroadcast';
import { captionOf, widthOf } from './captions';
import { fitGrid } from './fit';
import { keepPlaces } from './places';
import styles from './projector.module.css';

/** The height of a board's caption in ems, by its lines. */
const CAPTION = { 1: 1.5, 2: 2.15 };

/** What an emblem and a bot's label take of a caption's width, in ems. */
const extrasOf = ({ team, bot }: PlayerView): number =>
  (team === undefined ? 0 : 1.2) + (bot ? 2.5 : 0);

interface Props {
  room: RoomInfo;
  players: readonly PlayerView[];
  /** While the round is on: its live letters, and whom to follow. */
  cast?: Broadcast;
}

function usePlaces(players: readonly PlayerView[]): PlayerView[] {
  const wanted = players.map(({ id }) => id);
  const [places, setPlaces] = useState(wanted);
  const next = keepPlaces(places, wanted);
  if (next.join() !== places.join()) setPlaces(next);
  return next.flatMap((id) => players.find((player) => player.id === id) ?? []);
}

/** Boards with names, as large as their box allows. */
export function BoardWall({ room, players, cast }: Props) {
  const text = useWatchTexts();
  const [ref, box = { width: 0, height: 0 }] = useSize();
  const placed = usePlaces(players);
  const { length } = room.prompt;
  const { boards, mode } = room.settings;
  const share = Math.sqrt((box.width * box.height) / Math.max(1, placed.length));
  const font = Math.floor(Math.min(share / 7, 10 + share / 14));
  // One player's boards stand closer to each other than to the next player's.
  const gap = Math.round(font * (boards > 1 ? 0.9 : 0.35));

  function arrange(lines: keyof typeof CAPTION) {
    const cell = { aspect: boardAspect(length, boards), caption: font * CAPTION[lines], gap };
    const { columns, width } = fitGrid(placed.length, box, cell);
    // Names may use the spare room between boards.
    const place = Math.floor(Math.min(width * 2.4, (box.width + gap) / columns - gap));
    return { lines, columns, width, place };
  }
  const longest = Math.max(
    0,
    ...placed.map((player) => widthOf(seatName(player)) + extrasOf(player)),
  );
  const oneLine = arrange(1);
  const fits = longest * font <= oneLine.place;
  const { lines, columns, width, place } = fits ? oneLine : arrange(2);

  return (
    <div ref={ref} className={styles.box}>
      {width > 0 && (
        <ul
          className={styles.wall}
          aria-label={text.boards}
          data-name-lines={lines}
          style={{
            gap,
            fontSize: font,
            width: columns * (place + gap) - gap,
            '--place': `${place}px`,
            '--overhang': `${(place - width) / 2}px`,
          }}
        >
          {placed.map((player) => {
            const caption = captionOf(player, placed, place / font - extrasOf(player));
            return (
              <li key={player.id} style={{ '--name-size': `${caption.size}em` }}>
                <PlayerBoard
                  {...{ player, length, boards }}
                  caption={caption.text}
                  words={cast && wordsOf(cast.view, player)}
                  countsWords={hasOwnPace(mode)}
                />
                {cast && <FollowButton id={player.id} name={player.name} following={cast} />}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
