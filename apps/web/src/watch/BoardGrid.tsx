import type { PlayerView, RoomInfo } from '@letreiro/core';
import { useState } from 'react';
import { IconButton } from '../controls/Button';
import { Field } from '../controls/Field';
import { Empty } from '../feedback/states';
import { useMessages } from '../i18n/messages';
import { isolated } from '../players/PlayerName';
import { messages } from './messages';
import { boardAspect, PlayerBoard } from './PlayerBoard';
import styles from './watch.module.css';

const PAGE = 48;
/** Up to this many boards are drawn large. */
const FEW = 8;

interface Props {
  room: RoomInfo;
  players: readonly PlayerView[];
  followed?: string;
  /** Makes each board a button. */
  onFollow?: (playerId: string) => void;
}

const plain = (name: string) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Everyone's boards. A large room is drawn a page at a time, and can be searched by name. */
export function BoardGrid({ room, players, followed, onFollow }: Props) {
  const text = useMessages(messages);
  const [search, setSearch] = useState('');
  const [wantedPage, setPage] = useState(0);
  const isPaged = players.length > PAGE;
  const wanted = isPaged && plain(search);
  const found = wanted ? players.filter(({ name }) => plain(name).includes(wanted)) : players;
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = Math.min(wantedPage, pages - 1);
  const shown = found.slice(page * PAGE, (page + 1) * PAGE);
  const turn = (by: number) => setPage((page + by + pages) % pages);
  const { length } = room.prompt;
  const { boards, mode } = room.settings;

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
        style={{ '--aspect': boardAspect(length, boards) }}
      >
        {shown.map((player) => (
          <li key={player.id}>
            <PlayerBoard {...{ player, length, boards }} countsWords={mode === 'sprint'} />
            {onFollow && (
              <button
                type="button"
                aria-label={text.follow(isolated(player.name))}
                aria-pressed={player.id === followed}
                onClick={() => onFollow(player.id)}
              />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
