import type { RoomView } from '@letreiro/core';

/** The view without the letters of any guess, whatever the room lets its spectators see. */
export function letterless(view: RoomView): RoomView {
  const glimpses = Object.entries(view.glimpses ?? {}).map(
    ([id, glimpse]) => [id, { ...glimpse, words: undefined, solvedWith: undefined }] as const,
  );
  return {
    ...view,
    players: view.players.map((player) =>
      player.words ? { ...player, words: undefined } : player,
    ),
    glimpses: Object.fromEntries(glimpses),
  };
}
