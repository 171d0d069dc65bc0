import {
  hasOwnPace,
  standings,
  type PlayerView,
  type RoomView,
  type RoundStory,
} from '@letreiro/core';

/** Few enough that their letters can be read. */
const BOARDS_SHOWN = 4;

/** A board to turn over, with the words left after each row once they are known. */
export interface ToldBoard {
  player: PlayerView;
  left?: number[];
}

/** The round's best boards, in the order of joining so that the last is nobody's last place. */
export function bestBoards({ room, players }: RoomView, story?: RoundStory): ToldBoard[] {
  const { mode, boards, sharedBoard } = room.settings;
  if (sharedBoard) return [];
  const trails = story?.trails ?? [];
  const count = BOARDS_SHOWN / Math.min(boards, 2);
  const played = players.flatMap((player) =>
    player.result && player.rows.length > 0
      ? { ...player, score: { ...player.result, solved: 0 }, place: undefined }
      : [],
  );
  // A sprint's view holds each seat's last word, and its story their best.
  const isSprint = hasOwnPace(mode);
  const best = isSprint
    ? trails.map(({ playerId }) => playerId)
    : standings(played, 'race').map(({ player }) => player.id);
  const shown = best.slice(0, count);

  return players
    .filter(({ id }) => shown.includes(id))
    .map((player) => {
      const guesses = trails.find(({ playerId }) => playerId === player.id)?.guesses;
      const left = guesses?.map(({ after }) => after);
      if (!isSprint || !guesses) return { player, left };
      const rows = guesses.map(({ marks }) => marks);
      const words = guesses.map(({ word }) => word);
      return { player: { ...player, rows, words, result: undefined }, left };
    });
}

/** The players whose boards a reveal's story leaves out, so that no page shows one twice. */
export function untold(view: RoomView, players: readonly PlayerView[]): PlayerView[] {
  const told = new Set(bestBoards(view).map(({ player }) => player.id));
  return players.filter(({ id }) => !told.has(id));
}
