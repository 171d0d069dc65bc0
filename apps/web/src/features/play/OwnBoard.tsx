import { triesFor } from '@letreiro/core';
import type { ComponentProps, ReactNode } from 'react';
import { PlayFrame } from '../../ui/frame/PlayFrame';
import type { ConnectedRoom } from '../../connection/useRoom';
import { Board } from '../../game/board/Board';
import { Keyboard } from '../../game/keyboard/Keyboard';
import { useGuessing } from './useGuessing';

interface Props extends Omit<ComponentProps<typeof PlayFrame>, 'board' | 'keyboard'> {
  room: ConnectedRoom;
  enabled: boolean;
  /** Takes the place of the board, and of the marks on the keys. */
  cover: ReactNode;
}

/**
 * The board and the keyboard. The draft lives here and the rest of the frame comes ready made,
 * so that a key press redraws no opponent.
 */
export function OwnBoard({ room, enabled, cover, ...frame }: Props) {
  const { language, accents, boards } = room.view.room.settings;
  const { prompt, rows, draft, sending, refusals } = useGuessing(room, enabled);
  return (
    <PlayFrame
      {...frame}
      board={
        cover || (
          <Board
            length={prompt.length}
            gaps={prompt.gaps}
            tries={triesFor(boards)}
            boards={boards}
            rows={rows}
            draft={enabled ? draft : undefined}
            given={prompt.letters}
            pending={sending}
            refusals={refusals}
          />
        )
      }
      keyboard={
        <Keyboard {...{ language, accents, boards }} rows={cover ? [] : rows} draft={draft} />
      }
    />
  );
}
