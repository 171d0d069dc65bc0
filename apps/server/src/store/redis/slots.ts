const SLOTS = 16_384;

/** Where a node listens. */
export interface Address {
  host: string;
  port: number;
}

/** What `CLUSTER SLOTS` says of a range. A node that does not know its own host gives none. */
export type SlotRange = [from: number, to: number, primary: [host: string | null, port: number]];

/** A key's slot in a Cluster: the CRC16 (XMODEM) of what it has in braces, or else of all of it. */
export function slotOf(key: string): number {
  let crc = 0;
  for (const byte of Buffer.from(/^[^{]*\{([^}]+)\}/.exec(key)?.[1] ?? key)) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc % SLOTS;
}

/** Where an error sends the caller: for good, or for one command while a slot is moving. */
export function redirectIn(message: string): (Address & { isForGood: boolean }) | undefined {
  const [, kind, host = '', port] = /^(MOVED|ASK) \d+ (.*):(\d+)$/.exec(message) ?? [];
  return kind ? { host, port: Number(port), isForGood: kind === 'MOVED' } : undefined;
}
