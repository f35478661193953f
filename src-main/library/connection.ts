import type Database from 'better-sqlite3';

/** One connection to a library. Statements are prepared once, and values are always bound. */
export interface Library {
  directory: string;
  /** For what statements cannot do, such as pragmas and backups. */
  database: Database.Database;
  row<T>(sql: string, ...values: unknown[]): T | undefined;
  rows<T>(sql: string, ...values: unknown[]): T[];
  /** The first column of the first row, and of every row. */
  value<T>(sql: string, ...values: unknown[]): T | undefined;
  values<T>(sql: string, ...values: unknown[]): T[];
  run(sql: string, ...values: unknown[]): { changes: number; id: number };
  /** Runs `work` on one snapshot. */
  read<T>(work: () => T): T;
  /** Runs `work` all or nothing, after any other process's write. */
  write<T>(work: () => T): T;
  close(): void;
}

/** Stands for a list in a statement, as in `id IN ${LIST}`. Bind the list as JSON. */
export const LIST = '(SELECT value FROM json_each(?))';

export function wrap(database: Database.Database, directory: string): Library {
  const statements = new Map<string, Database.Statement>();
  function prepare(sql: string): Database.Statement {
    if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
    return statements.get(sql)!;
  }
  const whole = (sql: string): Database.Statement => prepare(sql).pluck(false);
  const first = (sql: string): Database.Statement => prepare(sql).pluck();
  const transaction = database.transaction((work: () => unknown) => work());
  return {
    directory,
    database,
    row: <T>(sql: string, ...values: unknown[]) => whole(sql).get(...values) as T | undefined,
    rows: <T>(sql: string, ...values: unknown[]) => whole(sql).all(...values) as T[],
    value: <T>(sql: string, ...values: unknown[]) => first(sql).get(...values) as T | undefined,
    values: <T>(sql: string, ...values: unknown[]) => first(sql).all(...values) as T[],
    run(sql, ...values) {
      const { changes, lastInsertRowid } = prepare(sql).run(...values);
      return { changes, id: Number(lastInsertRowid) };
    },
    read: <T>(work: () => T) => transaction.deferred(work) as T,
    write: <T>(work: () => T) => transaction.immediate(work) as T,
    close: () => void database.close(),
  };
}
