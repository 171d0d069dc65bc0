import type { PlayerView } from '@letreiro/core';
import { useCommentaryTexts } from '../../texts/commentary';
import type { Remark } from './commentary';

/** A remark as a sentence, under the player's name of the moment. */
export function RemarkLine({ remark, player }: { remark: Remark; player: PlayerView }) {
  const text = useCommentaryTexts();
  return (
    <>
      <strong>
        <bdi translate="no">{player.name}</bdi>:
      </strong>{' '}
      {text[remark.kind](remark.count)}
    </>
  );
}

/** The latest remarks with their players. Those about someone who has been removed are dropped. */
export const latestRemarks = (
  remarks: readonly Remark[],
  players: readonly PlayerView[],
  count: number,
) =>
  remarks
    .flatMap((remark) => {
      const player = players.find(({ id }) => id === remark.playerId);
      return player ? { remark, player } : [];
    })
    .slice(0, count);
