import { isDiscreet } from '@letreiro/core';
import type { ConnectedRoom } from '../../connection/useRoom';
import { SeatMenu } from '../seat-menu/SeatMenu';
import { HomeworkPage } from './HomeworkPage';
import { OwnPaceBoard } from './OwnPaceBoard';
import { RacePage } from './RacePage';

/** All that a seat sees of an own-pace match. */
export function OwnPace({ room, boardShown }: { room: ConnectedRoom; boardShown: boolean }) {
  const {
    me,
    room: { settings },
  } = room.view;
  const Page = isDiscreet(settings.kind) ? HomeworkPage : RacePage;
  const Screen = boardShown ? OwnPaceBoard : Page;
  return <Screen key={me?.play?.round} room={room} menu={<SeatMenu room={room} />} />;
}
