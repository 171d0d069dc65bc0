import { MASKED } from '../../protocol/lean';
import type { Change, LeanChange, LeanUpdate, RowChange, Update } from '../../protocol/messages';

type RoomChange = Extract<Change, { kind: 'room' }>;

function rowText([id, marks, points, timeMs]: RowChange): string {
  return `${id}${marks.toUpperCase()}${points === undefined ? '' : `(${points} ${timeMs})`}`;
}

function spelt(words: Record<string, (string | null)[]>): LeanChange {
  const joined = Object.entries(words).map(
    ([id, rows]) => [id, rows.map((word) => word ?? MASKED).join()] as const,
  );
  return { kind: 'spelt', words: Object.fromEntries(joined) };
}

/** Writes one room's updates in few bytes. `expandUpdate` reads them back whole. */
export class LeanWriter {
  /** Each field of the room as it was last told, in JSON. */
  #told: Map<string, string> | null = null;

  /** For when someone may hold a room other than the last that was told. */
  forget(): void {
    this.#told = null;
  }

  write({ from, to, changes }: Update): LeanUpdate {
    const lean: LeanChange[] = [];
    for (const change of changes) {
      const last = lean.at(-1);
      if (!Array.isArray(change)) lean.push(this.#shorten(change));
      else if (typeof last === 'string') lean[lean.length - 1] = last + rowText(change);
      else lean.push(rowText(change));
    }
    return [from, to, ...lean];
  }

  #shorten(change: Exclude<Change, RowChange>): LeanChange {
    if (change.kind === 'revealed') return spelt(change.words);
    return change.kind === 'room' ? this.#difference(change) : change;
  }

  #difference(change: RoomChange): LeanChange {
    const { settings, ...room } = change.room;
    const fields = Object.entries<unknown>(room).filter(([, value]) => value !== undefined);
    const before = this.#told;
    const now = new Map(fields.map(([field, value]) => [field, JSON.stringify(value)]));
    this.#told = now;
    if (!before || settings) return change;
    const changed = fields.filter(([field]) => before.get(field) !== now.get(field));
    const unset = [...before.keys()].filter((field) => !now.has(field));
    return {
      kind: 'room-part',
      room: Object.fromEntries(changed),
      unset: unset.length > 0 ? unset : undefined,
    };
  }
}
