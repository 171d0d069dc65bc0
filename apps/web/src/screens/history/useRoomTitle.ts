import { hasTeacher } from '@letreiro/core';
import { useHistoryTexts } from '../../texts/history';
import type { HostedRoom } from '../../connection/hosted-rooms';
import { useFormats } from '../../features/report/useFormats';

/** Names a room by its label, and dates it, since one class has many rooms. */
export function useRoomTitle(): (room: HostedRoom) => { name: string; date: string } {
  const text = useHistoryTexts();
  const format = useFormats();
  return ({ label, kind, createdAt }) => ({
    name: label || (hasTeacher(kind) ? text.unnamedClass : text.withFriends),
    date: format.moment(createdAt),
  });
}
