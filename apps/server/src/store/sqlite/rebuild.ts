import type { Database } from './driver';
import type { Writer } from './writer';

/** How long one slice may keep every room waiting. */
const SLICE_MS = 3;

/**
 * Copies a table into fresh pages and frees the old ones, which SQLite overwrites. Deleting a row
 * overwrites the row, but not the copies that it left behind when its page was rebalanced. VACUUM
 * would do the same in one step, during which nothing could be stored.
 */
export class Rebuild {
  readonly #fresh: string;
  readonly #stale: string;

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
    private readonly table: { name: string; rowsAtOnce: number },
    /** Awaited between slices. If it rejects, so does the rebuild. */
    private readonly pause: () => Promise<unknown>,
  ) {
    this.#fresh = `${table.name}_fresh`;
    this.#stale = `${table.name}_stale`;
  }

  async run(): Promise<void> {
    await this.clearUp();
    const copy = await this.writer.write(this.database.transaction(() => this.#begin()));
    const copyOrSwap = () => copy.run([]).changes > 0 || this.#swap();
    let least = Infinity;
    // A slice outlasts its time until it has gained on play, or a busy table would never be copied.
    const hasGained = () => {
      const left = this.#left();
      if (left >= least) return false;
      least = left;
      return true;
    };
    do await this.pause();
    while (await this.writer.write(() => this.#slice(copyOrSwap, hasGained)));
    await this.clearUp();
  }

  /** Drops the old table, or a copy that a crash, a stop or a full disk has cut short. */
  async clearUp(): Promise<void> {
    await this.writer.write(() => this.#stopMirroring());
    for (const name of [this.#fresh, this.#stale]) {
      if (this.#schemaOf('table', name).length === 0) continue;
      const some = `SELECT rowid FROM ${name} ORDER BY rowid LIMIT ${this.table.rowsAtOnce}`;
      const erase = this.database.prepare(`DELETE FROM ${name} WHERE rowid IN (${some})`);
      const eraseSome = () => erase.run([]).changes > 0;
      while (await this.writer.insist(() => this.#slice(eraseSome))) await this.pause();
      await this.writer.insist(() => this.database.exec(`DROP TABLE ${name}`));
    }
  }

  /** Rows are copied in order, so new ones are reached in time. Triggers carry over other changes. */
  #begin() {
    const { name, rowsAtOnce } = this.table;
    const fresh = this.#fresh;
    const [{ sql } = { sql: '' }] = this.#schemaOf('table', name);
    const columns = this.database.prepare('SELECT name FROM pragma_table_info(?)').all([name]);
    const names = (columns as { name: string }[]).map((column) => column.name).join();
    const copy = `INSERT INTO ${fresh} (rowid, ${names}) SELECT rowid, * FROM ${name}`;
    const copied = `(SELECT coalesce(max(rowid), 0) FROM ${fresh})`;
    const forget = `DELETE FROM ${fresh} WHERE rowid = old.rowid`;
    this.database.exec(`
      -- Or a row that REPLACE removes would set off no trigger.
      PRAGMA recursive_triggers = ON;
      CREATE TABLE ${fresh} ${sql.slice(sql.indexOf('('))};
      CREATE TRIGGER ${fresh}_delete AFTER DELETE ON ${name} BEGIN ${forget}; END;
      CREATE TRIGGER ${fresh}_update AFTER UPDATE ON ${name} WHEN old.rowid <= ${copied}
      BEGIN ${forget}; ${copy} WHERE rowid = new.rowid; END;
    `);
    return this.database.prepare(
      `${copy} WHERE rowid > ${copied} ORDER BY rowid LIMIT ${rowsAtOnce}`,
    );
  }

  /** How many rows are yet to be copied, at most. */
  #left(): number {
    const last = (table: string) => `(SELECT coalesce(max(rowid), 0) FROM ${table})`;
    const sql = `SELECT ${last(this.table.name)} - ${last(this.#fresh)} AS rows_left`;
    const [row] = this.database.prepare(sql).all([]) as [{ rows_left: number }];
    return row.rows_left;
  }

  #stopMirroring(): void {
    for (const change of ['delete', 'update'])
      this.database.exec(`DROP TRIGGER IF EXISTS ${this.#fresh}_${change}`);
  }

  #swap(): false {
    const { name } = this.table;
    this.#stopMirroring();
    const triggers = this.#schemaOf('trigger', name);
    for (const trigger of triggers) this.database.exec(`DROP TRIGGER ${trigger.name}`);
    this.database.exec(`ALTER TABLE ${name} RENAME TO ${this.#stale}`);
    this.database.exec(`ALTER TABLE ${this.#fresh} RENAME TO ${name}`);
    for (const { sql } of triggers) this.database.exec(sql);
    return false;
  }

  /** Repeats `step` in one transaction, for a moment. Tells whether it has more to do. */
  #slice(step: () => boolean, mayEnd = () => true): boolean {
    const until = performance.now() + SLICE_MS;
    return this.database.transaction(() => {
      while (step()) if (performance.now() > until && mayEnd()) return true;
      return false;
    })();
  }

  #schemaOf(type: 'table' | 'trigger', table: string) {
    return this.database
      .prepare('SELECT name, sql FROM sqlite_master WHERE type = ? AND tbl_name = ?')
      .all([type, table]) as { name: string; sql: string }[];
  }
}
