import { MODES, standings, tieBreaksAt, type PlayerView, type RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useRankingTexts } from '../../texts/ranking';
import { seatName, teamOf } from '../players/seat';
import type { RankingLine } from './ranking-line';

/** Someone who has only ever watched has no place in a ranking. */
const hasPlayed = ({ watching, score }: PlayerView): boolean => !watching || score.guesses > 0;

/** A view's players in order, as `Standings` and `Podium` draw them. */
export function useStandings({ room, players }: Pick<RoomView, 'room' | 'players'>): RankingLine[] {
  const { notes } = useGameTexts();
  const text = useRankingTexts();
  const { mode } = room.settings;
  const [decisive] = MODES[mode].figures;

  function figureOf({ score, outAfter, unranked }: PlayerView): string | undefined {
    if (decisive === 'solved') return text.solved(score.solved);
    if (decisive !== 'lasted' || unranked) return undefined;
    if (outAfter === undefined) return room.phase === 'finished' ? text.lasted : undefined;
    return outAfter < room.firstRound ? notes.out : text.outIn(outAfter - room.firstRound + 1);
  }

  return standings(players.filter(hasPlayed), mode).map(({ rank, player }, index, places) => {
    const { score } = player;
    const figure = figureOf(player);
    const reasons = score.points > 0 ? tieBreaksAt(places, index, mode) : [];
    return {
      id: player.id,
      name: seatName(player),
      rank,
      points: score.points,
      figure,
      tieBreak:
        reasons.length > 0 ? text.tieBreak(reasons.map((by) => text[by](score[by]))) : undefined,
      gained: figure ? undefined : player.result?.points,
      team: teamOf(player),
      note: [player.bot && notes.bot, player.spare && notes.spare, player.left && text.left]
        .filter(Boolean)
        .join(' · '),
    };
  });
}
