import { isGroupRoom } from '../kinds';
import type { PublicSettings } from '../settings';
import type { SpectatorsSee } from '../spectators-see';
import type { Band } from '../views/glimpse';
import type { Glimpse, PlayerView, RoomView } from '../views/view';

type Seen = Pick<RoomView, 'glimpses'>;

/** Whether a room has boards to watch whose letters are hidden, so that `spectatorsSee` matters. */
export const hasHiddenBoards = ({ kind, sharedBoard }: PublicSettings): boolean =>
  isGroupRoom(kind) && !sharedBoard;

/** The level that is in effect in a room. */
export const levelOf = (settings: PublicSettings): SpectatorsSee =>
  hasHiddenBoards(settings) ? settings.spectatorsSee : 'colours';

/** What a view holds of the word that a player is on. */
export function glimpseOf({ glimpses }: Seen, { id, round }: PlayerView): Glimpse | undefined {
  const glimpse = glimpses?.[id];
  return glimpse?.round === round ? glimpse : undefined;
}

/** A player's letters by row, whether they are revealed or seen live. */
export const wordsOf = (view: Seen, player: PlayerView): PlayerView['words'] =>
  player.words ?? glimpseOf(view, player)?.words;

/** The words that a player has left, on the board with most. Undefined until a row is counted. */
export function wordsLeftOf(view: Seen, player: PlayerView): Band | undefined {
  const boards = glimpseOf(view, player)?.left?.at(-1);
  return boards && Math.max(...boards);
}
