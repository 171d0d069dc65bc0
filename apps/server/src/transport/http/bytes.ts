import type { Response } from 'express';

/** Sends a file as it is. `send` would hash it, and compression would copy anything but a `Buffer`. */
export function sendBytes(response: Response, { buffer, byteOffset, length }: Uint8Array): void {
  response.set('Content-Length', String(length)).end(Buffer.from(buffer, byteOffset, length));
}
