import { useLanguage, useMessages } from '../../platform/messages';
import { messages } from '../../texts/history';
import type { HostedRoom } from '../../connection/hosted-rooms';

/** Names a room by its label, and dates it, since one class has many rooms. */
export function useRoomTitle(): (room: HostedRoom) => { name: string; date: string } {
  const text = useMessages(messages);
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  return ({ label, kind, createdAt }) => ({
    name: label || (kind === 'classroom' ? text.unnamedClass : text.withFriends),
    date: dates.format(createdAt),
  });
}
