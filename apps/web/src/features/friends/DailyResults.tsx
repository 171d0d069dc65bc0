import { DEFAULT_SETTINGS, triesFor, type DailyTable, type FriendsView } from '@letreiro/core';
import { useFriendsTexts } from '../../texts/friends';
import { MiniBoard } from '../../game/board/MiniBoard';
import { PlayerName } from '../../game/players/PlayerName';
import styles from '../alone/Attempts.module.css';

/** How a club did on one daily word. The server sends no result to a reader who has yet to play it. */
export function DailyResults({ club, table }: { club: FriendsView; table: DailyTable }) {
  const text = useFriendsTexts();
  const { boards, entries } = table;
  const nameOf = (memberId: string) => club.standings.find(({ id }) => id === memberId)?.name ?? '';
  return (
    <>
      <ol className={styles.attempts}>
        {entries.map(({ memberId, result }) => (
          <li key={memberId} data-solved={result?.solved}>
            {result && (
              <MiniBoard
                length={DEFAULT_SETTINGS.length}
                tries={triesFor(boards)}
                boards={boards}
                rows={result.rows}
              />
            )}
            <strong>
              <PlayerName name={nameOf(memberId)} />
            </strong>
            <small>
              {!result ? text.played : result.solved ? text.solvedIn(result.guesses) : text.missed}
            </small>
          </li>
        ))}
      </ol>
      {entries.some(({ result }) => !result) && <p>{text.noSpoilers}</p>}
    </>
  );
}
