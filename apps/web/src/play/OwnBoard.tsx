import { triesFor } from '@letreiro/core';
import type { ComponentProps, ReactNode } from 'react';
import { Board } from '../board/Board';
import { PlayFrame } from '../frame/PlayFrame';
import { useMessages } from '../i18n/messages';
import { Keyboard } from '../keyboard/Keyboard';
import { useDraft } from '../keyboard/useDraft';
import type { LiveRoom } from '../room/useRoom';
import { messages } from './messages';
import type { useGuessing } from './useGuessing';

interface Props extends Omit<ComponentProps<typeof PlayFrame>, 'board' | 'keyboard'> {
  room: LiveRoom;
  guessing: ReturnType<typeof useGuessing>;
  enabled: boolean;
  /** Takes the place of the board, and of the marks on the keys. */
  cover: ReactNode;
  footer: ReactNode;
}

/**
 * The board and the keyboard. The draft lives here and the rest of the frame comes ready made,
 * so that a key press redraws no opponent.
 */
export function OwnBoard({ room, guessing, enabled, cover, footer, ...frame }: Props) {
  const text = useMessages(messages);
  const { connection, view } = room;
  const { language, boards } = view.room.settings;
  const { round, prompt, rows } = view.me?.play ?? { ...view.room, rows: [] };
  const { sending, refusals, refuse } = guessing;
  const draft = useDraft({
    length: prompt.length,
    language,
    enabled: enabled && sending === null,
    resetKey: `${round}:${rows.length}`,
    onSubmit: (word) => void connection.send({ type: 'guess', round, word }),
    onIncomplete: () => refuse(text.incomplete),
  });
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
            pending={sending}
            refusals={refusals}
          />
        )
      }
      keyboard={
        footer ?? (
          <Keyboard language={language} boards={boards} rows={cover ? [] : rows} draft={draft} />
        )
      }
    />
  );
}
