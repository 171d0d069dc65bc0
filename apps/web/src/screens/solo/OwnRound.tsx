import type { PlayedRound } from '@letreiro/core';
import type { ReactNode } from 'react';
import type { ConnectedRoom } from '../../connection/useRoom';
import { PlayScreen } from '../../features/play/PlayScreen';
import { useBoardShown } from '../../features/play/useBoardShown';

interface Props {
  room: ConnectedRoom;
  title: string;
  /** The page that follows the reveal. */
  children: (played: PlayedRound) => ReactNode;
}

/** The play screen, until the round is revealed and its last row has turned over. */
export function OwnRound({ room, title, children }: Props) {
  const boardShown = useBoardShown(room.view);
  const played = room.view.me?.history.at(-1);
  if (played && !boardShown) return children(played);
  return <PlayScreen room={room} title={title} header={<span aria-hidden>{title}</span>} />;
}
