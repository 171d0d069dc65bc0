import { CLUB_LIMITS, refuse } from '@letreiro/core';
import { fileOf, restored } from '@letreiro/core/club';
import express, { Router, type ErrorRequestHandler } from 'express';
import { OWNERS } from '../../clubs/club-access';
import type { ClubParts } from '../../clubs/wiring';
import { fileName } from '../../files/file-name';
import { UPLOAD_THREAD, uploadRoute } from '../../files/upload-route';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfUpload } from '../../limits/server-limits';
import { Thread } from '../../platform/thread';
import { answering } from '../../transport/http/answer';
import { statusOf } from '../../transport/http/errors';
import { bytesIn } from '../../transport/http/input';
import type { parseClassList } from './class-list';
import type { readClubFile } from './club-file';
import { guardedBy } from './guard';

/** Each file that waits is held in memory. */
export const clubReaders = () => ({
  lists: new Thread<Uint8Array, Awaited<ReturnType<typeof parseClassList>>>(
    'parseClassList',
    UPLOAD_THREAD,
  ),
  files: new Thread<Uint8Array, ReturnType<typeof readClubFile>>('readClubFile', {
    capacity: 4,
    idleMs: 10_000,
  }),
});

const refuseSize: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  const message = `A club's file is at most ${CLUB_LIMITS.fileBytes / 2 ** 20} MB`;
  if (statusOf(error) === 413) response.status(413).json({ error: { code: 'too-large', message } });
  else next(error);
};

/** Class lists coming in, and whole clubs going out and coming back. */
export function clubFileRoutes(
  { clubs, clubAccess }: ClubParts,
  readers: ReturnType<typeof clubReaders>,
  addresses: AddressLimits,
): Router {
  const restore = answering(201, async (request) => {
    const bytes = bytesIn(request);
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('uploads', costOfUpload(bytes.length))))
      return refuse('rate-limited');
    if (!(await visitor.mayCreate())) return refuse('no-space');
    const read = await readers.files.run(bytes);
    if (read === 'busy') return refuse('unavailable');
    if (!read.ok) return read;
    const { file } = read;
    const created = await clubs.found((hash) => restored(file, hash), visitor.account);
    return { ok: true, ...created, kind: file.kind, name: file.name };
  });

  const rawBody = express.raw({ type: () => true, limit: CLUB_LIMITS.fileBytes });
  return Router()
    .post('/class-lists/parse', ...uploadRoute(addresses, (bytes) => readers.lists.run(bytes)))
    .post('/clubs/restore', rawBody, refuseSize, restore)
    .get(
      '/clubs/:id/file',
      guardedBy(clubAccess)(OWNERS, ({ club }, _request, response) => {
        response.attachment(`${fileName(club.name)}.json`);
        return { ok: true, file: fileOf(club) };
      }),
    );
}
