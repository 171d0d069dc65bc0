// Which pupil a device is, for now. Schools share computers, so all of it can be dropped at once.
import { readOwnRecord } from '@letreiro/client';
import type { Outcome } from '@letreiro/core';
import { forgetClub, keepClub, keptClub } from '../../connection/clubs';
import { forgetHomeworkSeats } from '../../connection/credentials';

export const pageOfPupil = (id: string): string => `/pupil/${encodeURIComponent(id)}`;

export const readRecord = (id: string, token: string) =>
  readOwnRecord({ url: location.origin, id, token });

/** Makes this device the pupil of `memberKey`, in place of whoever it was. */
export async function becomePupil(id: string, memberKey: string): Promise<Outcome> {
  const record = await readRecord(id, memberKey);
  if (!record.ok) return record;
  forgetHomeworkSeats(id);
  keepClub({ id, kind: 'class', name: record.clubName, memberKey });
  return record;
}

export function forgetPupil(id: string): void {
  const club = keptClub(id);
  if (club?.ownerToken) keepClub({ ...club, memberKey: undefined });
  else forgetClub(id);
  forgetHomeworkSeats(id);
}
