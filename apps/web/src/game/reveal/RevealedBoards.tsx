import { standings, type PlayerView, type RoomView } from '@letreiro/core';
import { BoardGrid } from '../rivals/BoardGrid';

interface Props {
  view: RoomView;
  players: readonly PlayerView[];
}

/** Boards with their letters turned over: the reader's own, then the leaders'. */
export function RevealedBoards({ view, players }: Props) {
  const { room, me } = view;
  const played = players.filter(({ rows }) => rows.length > 0);
  const ordered = standings(played, room.settings.mode)
    .map(({ player }) => player)
    .sort((a, b) => Number(b.id === me?.playerId) - Number(a.id === me?.playerId));
  return ordered.length > 0 && <BoardGrid view={view} players={ordered} />;
}
