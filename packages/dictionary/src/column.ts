/**
 * One integer for each slot, all 0 at first. A column takes no memory until it holds anything
 * else, so short words pay nothing for a second half, nor English words for accents.
 */
export class Column {
  values = new Int32Array();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(slot: number): number {
    const { values } = this;
    return slot < values.length ? (values[slot] ?? 0) : 0;
  }

  set(slot: number, value: number): void {
    if (value === 0) return;
    if (this.values.length === 0) this.values = new Int32Array(this.#capacity);
    this.values[slot] = value;
  }
}
