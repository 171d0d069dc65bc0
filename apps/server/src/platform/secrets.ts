import { createHmac, hash, randomBytes, timingSafeEqual } from 'node:crypto';

const TOKEN_BYTES = 16;

export const newToken = (): string => randomBytes(TOKEN_BYTES).toString('base64url');

/** A token as it is stored. */
export const hashToken = (token: string): string => hash('sha256', token, 'base64url');

/** Takes as long wherever the two differ. */
export const isSameToken = (a: string, b: string): boolean =>
  timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'));

/** What the servers of one store can make, and nobody else can. */
export class Secrets {
  readonly #secret: Buffer;

  constructor(secret: Buffer) {
    this.#secret = secret;
  }

  /** A token that is the same whenever it is asked for again, so it need not be stored. */
  derivedToken(...purpose: string[]): string {
    return this.derivedKey(...purpose).toString('base64url');
  }

  /** The same, as 128 bits for a cipher. */
  derivedKey(...purpose: string[]): Buffer {
    const digest = createHmac('sha256', this.#secret).update(JSON.stringify(purpose)).digest();
    return digest.subarray(0, TOKEN_BYTES);
  }
}
