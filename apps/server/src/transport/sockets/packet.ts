/** A final, unmasked text frame, whose length takes 1, 3 or 9 bytes (RFC 6455, 5.2). */
function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = 0x81;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}

/** A message as Socket.IO would put it on the wire, encoded once however many it goes to. */
export class Packet {
  /** For Engine.IO: an event (2) in the default namespace. */
  readonly text: string;
  #frame: Buffer | undefined;

  constructor(
    name: string,
    payload: unknown[],
    /** The same news in fewer bytes, for an outlet that takes it. */
    readonly lean?: Packet,
  ) {
    this.text = `2${JSON.stringify([name, ...payload])}`;
  }

  /** For a WebSocket: the same, as an Engine.IO message (4) in a frame. */
  get frame(): Buffer {
    return (this.#frame ??= textFrame(`4${this.text}`));
  }
}
