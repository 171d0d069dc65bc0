import {
  hasOwnPace,
  standings,
  type PlayerView,
  type Profile,
  type RoomView,
} from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import type { RankingLine } from './ranking-line';

/** Everyone at a seat: "Ana + Bia". */
export const seatName = ({ name, partners = [] }: Profile): string =>
  [name, ...partners].join(' + ');

/** Someone who has only ever watched has no place in a ranking. */
const hasPlayed = ({ watching, score }: PlayerView): boolean => !watching || score.guesses > 0;

/** A view's players in order, as `Standings` and `Podium` draw them. */
export function useStandings({ room, players }: Pick<RoomView, 'room' | 'players'>): RankingLine[] {
  const text = useGameTexts().notes;
  const { mode } = room.settings;
  return standings(players.filter(hasPlayed), mode).map(({ rank, player }) => ({
    id: player.id,
    name: seatName(player),
    rank,
    points: player.score.points,
    gained: hasOwnPace(mode) ? undefined : player.result?.points,
    team: player.team,
    note: [
      player.bot && text.bot,
      player.spare && text.spare,
      player.outAfter !== undefined && text.out,
      hasOwnPace(mode) && text.words(player.score.solved),
    ]
      .filter(Boolean)
      .join(' · '),
  }));
}
