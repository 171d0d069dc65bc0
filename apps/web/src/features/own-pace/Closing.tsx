import type { RoomInfo } from '@letreiro/core';
import { useLanguage } from '../../texts/loading';
import { useOwnPaceTexts } from '../../texts/own-pace';

/** When an own-pace match closes, in the reader's time zone, or that it has. */
export function Closing({ room: { phase, settings } }: { room: RoomInfo }) {
  const text = useOwnPaceTexts();
  const dates = new Intl.DateTimeFormat(useLanguage(), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
  if (phase === 'finished') return <p>{text.closed}</p>;
  return settings.closesAt === null ? null : <p>{text.closes(dates.format(settings.closesAt))}</p>;
}
