import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { parseRoomCode } from '@letreiro/core';
import type { Secrets } from '../platform/secrets';

const BLOCK_BYTES = 16;
const CODE_BYTES = 6;

/** An unguessable id that hides its room's code: one AES block, of the code and random bytes. */
export function newReplayId(secrets: Secrets, code: string): string {
  const block = Buffer.concat([Buffer.from(code), randomBytes(BLOCK_BYTES - CODE_BYTES)]);
  const cipher = createCipheriv('aes-128-ecb', secrets.derivedKey('replay'), null);
  return cipher.setAutoPadding(false).update(block).toString('base64url');
}

/** The code of the room to which a replay id would belong. */
export function roomOfReplay(secrets: Secrets, id: string): string | null {
  const decipher = createDecipheriv('aes-128-ecb', secrets.derivedKey('replay'), null);
  const block = decipher.setAutoPadding(false).update(Buffer.from(id, 'base64url'));
  return parseRoomCode(block.toString('latin1', 0, CODE_BYTES));
}
