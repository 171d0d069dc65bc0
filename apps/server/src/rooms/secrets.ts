import { createCipheriv, createDecipheriv, createHmac, hash, randomBytes } from 'node:crypto';
import { parseRoomCode } from '@letreiro/core';

const TOKEN_BYTES = 16;
const CODE_BYTES = 6;

export const newToken = (): string => randomBytes(TOKEN_BYTES).toString('base64url');

/** A token as it is stored. */
export const hashToken = (token: string): string => hash('sha256', token, 'base64url');

/** What the servers of one store can make, and nobody else can. */
export class Secrets {
  readonly #secret: Buffer;

  constructor(secret: Buffer) {
    this.#secret = secret;
  }

  /** A token that is the same whenever it is asked for again, so it need not be stored. */
  derivedToken(...purpose: string[]): string {
    return this.#derive(...purpose).toString('base64url');
  }

  /** An unguessable id that hides its room's code: one AES block, of the code and random bytes. */
  newReplayId(code: string): string {
    const block = Buffer.concat([Buffer.from(code), randomBytes(TOKEN_BYTES - CODE_BYTES)]);
    const cipher = createCipheriv('aes-128-ecb', this.#derive('replay'), null);
    return cipher.setAutoPadding(false).update(block).toString('base64url');
  }

  /** The code of the room to which a replay id would belong. */
  roomOfReplay(id: string): string | null {
    const decipher = createDecipheriv('aes-128-ecb', this.#derive('replay'), null);
    const block = decipher.setAutoPadding(false).update(Buffer.from(id, 'base64url'));
    return parseRoomCode(block.toString('latin1', 0, CODE_BYTES));
  }

  #derive(...purpose: string[]): Buffer {
    const digest = createHmac('sha256', this.#secret).update(JSON.stringify(purpose)).digest();
    return digest.subarray(0, TOKEN_BYTES);
  }
}
