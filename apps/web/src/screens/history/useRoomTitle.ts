import { hasTeacher } from '@letreiro/core';
import { useHistoryTexts } from '../../texts/history';
import { useLanguage } from '../../texts/loading';
import type { HostedRoom } from '../../connection/hosted-rooms';

/** Names a room by its label, and dates it, since one class has many rooms. */
export function useRoomTitle(): (room: HostedRoom) => { name: string; date: string } {
  const text = useHistoryTexts();
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  return ({ label, kind, createdAt }) => ({
    name: label || (hasTeacher(kind) ? text.unnamedClass : text.withFriends),
    date: dates.format(createdAt),
  });
}
