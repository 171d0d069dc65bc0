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
  #text: string | undefined;
  #frame: Buffer | undefined;

  constructor(
    private readonly name: string,
    private readonly payload: unknown[],
    /** The same news in fewer bytes, for an outlet that takes it. */
    readonly lean?: Packet,
  ) {}

  /** For Engine.IO: an event (2) in the default namespace. */
  get text(): string {
    return (this.#text ??= `2${JSON.stringify([this.name, ...this.payload])}`);
  }

  /** Encodes both forms now, for a packet that is sent after what it tells of may have changed. */
  sealed(): this {
    this.#text = this.text;
    this.lean?.sealed();
    return this;
  }

  /** For a WebSocket: the same, as an Engine.IO message (4) in a frame. */
  get frame(): Buffer {
    return (this.#frame ??= textFrame(`4${this.text}`));
  }
}
