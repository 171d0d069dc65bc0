import { triesFor, type RoomInfo } from '@letreiro/core';
import { useStoryTexts } from '../../texts/story';
import { useWatchTexts } from '../../texts/watch';
import { Icon } from '../../ui/controls/Icon';
import { boardAspect } from '../../game/rivals/aspect';
import { PlayerBoard } from '../../game/rivals/PlayerBoard';
import type { ToldBoard } from './best-boards';
import styles from './story.module.css';

interface Props {
  room: RoomInfo;
  told: readonly ToldBoard[];
}

/** Boards with their letters turned over and, beside each row, the words that it left. */
export function Trails({ room, told }: Props) {
  const text = useStoryTexts();
  const label = useWatchTexts().boards;
  const { boards } = room.settings;
  return (
    <ul
      className={styles.trails}
      aria-label={label}
      data-name-lines={2}
      data-several={boards > 1}
      style={{ '--count': told.length, '--tries': triesFor(boards) }}
    >
      {told.map(({ player, left }) => {
        const length = player.rows[0]?.[0]?.length ?? room.prompt.length;
        return (
          <li key={player.id} style={{ '--aspect': boardAspect(length, boards) }}>
            <PlayerBoard {...{ player, length, boards }} countsWords={false} />
            {left && (
              <div className={styles.left} role="img" aria-label={text.left(left.join(', '))}>
                {left.map((count, row) => (
                  <span key={row} style={{ '--row': row }}>
                    {count || <Icon name="check" />}
                  </span>
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
