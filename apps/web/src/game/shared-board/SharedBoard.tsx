import type { RoomConnection } from '@letreiro/client';
import { isSolved, triesFor, type RoomView } from '@letreiro/core';
import { useState } from 'react';
import { playSound } from '../../platform/sounds';
import { useGameTexts } from '../../texts/game';
import { useRefusalText } from '../../connection/useRefusalText';
import { Board } from '../board/Board';
import { Keyboard } from '../keyboard/Keyboard';
import { useDraft } from '../keyboard/useDraft';
import styles from './SharedBoard.module.css';
import { Turn } from './Turn';

interface Props {
  connection: RoomConnection;
  view: RoomView;
}

/**
 * The one board on which teams take turns. It fills a container that has a height, and on the
 * host's connection takes every letter key while a round is on.
 */
export function SharedBoard({ connection, view }: Props) {
  const { room, host } = view;
  const text = useGameTexts().sharedBoard;
  const explain = useRefusalText();
  const [pending, setPending] = useState<string | null>(null);
  const [refused, setRefused] = useState({ count: 0, row: '', why: '' });
  const { length, gaps } = room.prompt;
  const { language, accents } = room.settings;
  const played = room.sharedBoard?.rows ?? [];
  const rows = played.map(({ word, marks }) => ({
    word: word ?? '•'.repeat(length),
    marks: [marks],
  }));
  const row = `${room.round}:${rows.length}`;
  const isPaused = room.pausedAt !== null;
  const isOpen = room.phase === 'playing' && !isPaused;
  const types = isOpen && host !== null;

  function refuse(why: string) {
    playSound('refuse');
    setRefused(({ count }) => ({ count: count + 1, row, why }));
  }

  async function send(word: string) {
    setPending(word);
    const ack = await connection.send({ type: 'guess', round: room.round, word });
    setPending(null);
    if (ack.ok) playSound(ack.marks?.some(isSolved) ? 'solve' : 'flip');
    else refuse(explain(ack.error));
  }

  const draft = useDraft({
    length,
    language,
    accents,
    enabled: types && pending === null,
    resetKey: row,
    onSubmit: (word) => void send(word),
    onIncomplete: () => refuse(explain({ code: 'wrong-length', length })),
  });

  // The row can arrive before the answer to its guess does.
  const isSending = pending !== null && draft.letters.some(Boolean);

  return (
    <div className={styles.frame}>
      <div className={styles.layout} data-long={length > 8}>
        <Turn view={view} />
        <div className={styles.board}>
          {isPaused ? (
            <p className={styles.cover}>{text.paused}</p>
          ) : (
            <Board
              key={room.round}
              length={length}
              gaps={gaps}
              tries={triesFor(1)}
              rows={rows}
              draft={types && !isSending ? draft : undefined}
              given={room.prompt.letters}
              pending={isSending ? [pending] : []}
              refusals={refused.count}
            />
          )}
        </div>
        <p className={styles.help} role="status" data-refused={refused.row === row}>
          {types && (refused.row === row ? refused.why : text.howToType)}
        </p>
        <div className={styles.keys} inert={!types}>
          {/* While inert it cannot take the focus that dead keys need, so it starts afresh. */}
          <Keyboard
            key={String(types)}
            {...{ language, accents }}
            rows={isPaused ? [] : rows}
            draft={draft}
          />
        </div>
      </div>
    </div>
  );
}
