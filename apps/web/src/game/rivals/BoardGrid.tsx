import { hasOwnPace, wordsOf, type PlayerView, type RoomView } from '@letreiro/core';
import { useState, type ReactNode } from 'react';
import { useWatchTexts } from '../../texts/watch';
import { IconButton } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Empty } from '../../ui/feedback/states';
import { answersTo } from '../players/search';
import { seatName } from '../players/seat';
import styles from './BoardGrid.module.css';
import { boardAspect } from './aspect';
import { FollowButton, type Following } from './FollowButton';
import { PlayerBoard } from './PlayerBoard';

const PAGE = 48;
/** Up to this many boards are drawn large. */
const FEW = 8;
/** A longer name needs a second line under a small board. */
const SHORT_NAME = 9;

interface Props {
  view: RoomView;
  players: readonly PlayerView[];
  following?: Following;
  /** What goes under a player's name. */
  under?: (player: PlayerView) => ReactNode;
}

/** Everyone's boards. A large room is drawn a page at a time, and can be searched by name. */
export function BoardGrid({ view, players, following, under }: Props) {
  const text = useWatchTexts();
  const [search, setSearch] = useState('');
  const [wantedPage, setPage] = useState(0);
  const isPaged = players.length > PAGE;
  const wanted = isPaged && search;
  const found = wanted ? players.filter((player) => answersTo(player, wanted)) : players;
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = Math.min(wantedPage, pages - 1);
  const shown = found.slice(page * PAGE, (page + 1) * PAGE);
  const turn = (by: number) => setPage((page + by + pages) % pages);
  const { length } = view.room.prompt;
  const { boards, mode } = view.room.settings;

  return (
    <div className={styles.boards}>
      {isPaged && (
        <div className={styles.pager}>
          <Field
            label={text.search}
            type="search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          {pages > 1 && (
            <p>
              <IconButton icon="back" label={text.previous} onClick={() => turn(-1)} />
              {text.page(page * PAGE + 1, page * PAGE + shown.length, found.length)}
              <IconButton icon="next" label={text.next} onClick={() => turn(1)} />
            </p>
          )}
        </div>
      )}
      {wanted && shown.length === 0 && <Empty title={text.noMatch} />}
      <ul
        className={styles.grid}
        aria-label={text.boards}
        data-few={players.length <= FEW}
        data-name-lines={shown.some((player) => seatName(player).length > SHORT_NAME) ? 2 : 1}
        style={{ '--aspect': boardAspect(length, boards) }}
      >
        {shown.map((player) => (
          <li key={player.id}>
            <PlayerBoard
              {...{ player, length, boards }}
              words={wordsOf(view, player)}
              countsWords={hasOwnPace(mode)}
            />
            {under?.(player)}
            {following && <FollowButton id={player.id} name={player.name} following={following} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
