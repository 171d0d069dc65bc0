import { refuse, type Outcome } from '@letreiro/core';
import { CLUB_FORMAT, clubFileHeading, clubFileSchema, type ClubFile } from '@letreiro/core/club';
import { z } from 'zod';
import { badRequest } from '../../transport/bad-request';

const NO_CLUB = refuse({
  code: 'bad-request',
  message: 'This is not the file of a Letreiro class or club, or it is incomplete',
});

/** Saved straight from the route, a file is still inside its reply. */
const wrapped = z.object({ file: z.looseObject({}) });

/** Checks a downloaded club. A large one takes a second, so the server does this on another thread. */
export function readClubFile(bytes: Uint8Array): Outcome<{ file: ClubFile }> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return NO_CLUB;
  }
  const content = wrapped.safeParse(json).data?.file ?? json;
  const format = clubFileHeading.safeParse(content).data?.format;
  if (format === undefined) return NO_CLUB;
  if (format > CLUB_FORMAT) return refuse('club-too-new');
  const parsed = clubFileSchema.safeParse(content);
  return parsed.success ? { ok: true, file: parsed.data } : refuse(badRequest(parsed.error));
}
