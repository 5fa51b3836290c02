import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import Database from "libsql/promise";
import QuickLRU from "quick-lru";
import { lockFolder } from "./folder-lock.js";
import { migrate, type Tables } from "./schema.js";
import type { Connection } from "./store.js";

export const DATABASE_FILE = "houserules.db";

/** With migrations in a transaction, a crash during the first start leaves no half-made schema. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

interface Statement {
  all(parameters: readonly unknown[]): Promise<unknown[]>;
  run(parameters: readonly unknown[]): { readonly changes: number };
}

/**
 * One connection, lent to one user at a time. Kysely's own driver would commit on the main thread,
 * and so hold up every room while the disk syncs.
 */
class ThreadedDriver implements Driver, DatabaseConnection {
  private readonly database: Database;
  private readonly statements = new QuickLRU<string, Statement>({ maxSize: 500 });
  private lastInLine: Promise<void> = Promise.resolve();
  private release = (): void => undefined;

  constructor(
    file: string,
    private readonly onClosed: () => void,
  ) {
    this.database = new Database(file, {});
  }

  async init(): Promise<void> {
    for (const pragma of ["busy_timeout = 1000", "journal_mode = wal", "synchronous = full"])
      await this.database.exec(`pragma ${pragma}`);
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((lend) => {
      const holdUntilReleased = (release: () => void): void => {
        this.release = release;
        lend(this);
      };
      this.lastInLine = this.lastInLine.then(() => new Promise(holdUntilReleased));
    });
  }

  async releaseConnection(): Promise<void> {
    this.release();
  }

  beginTransaction(): Promise<void> {
    return this.database.exec("begin immediate");
  }

  commitTransaction(): Promise<void> {
    return this.database.exec("commit");
  }

  async rollbackTransaction(): Promise<void> {
    // A full disk rolls back by itself. A second rollback would fail, and hide the cause.
    if (Reflect.get(this.database, "inTransaction")) await this.database.exec("rollback");
  }

  async executeQuery<Row>({ sql: text, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = this.statements.get(text) ?? (await this.database.prepare(text));
    this.statements.set(text, statement);
    // libsql leaves a statement open, and the log pinned, unless all its rows are read.
    if (/^(select|with|pragma)|\breturning\b/.test(text))
      return { rows: (await statement.all(parameters)) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  async destroy(): Promise<void> {
    await this.lastInLine;
    this.database.close();
    this.onClosed();
  }
}

export function connectSqlite(folder: string, onClosed = (): void => undefined): Connection {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const driver = new ThreadedDriver(join(folder, DATABASE_FILE), onClosed);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  });
  return {
    db,
    shared: false,
    migrate: () => migrate(db),
    wallClock: () => sql<number>`${Date.now()}`,
  };
}

/** A server's own connection. No other server can use the folder until it is closed. */
export function connectSqliteAlone(folder: string): Connection {
  const unlock = lockFolder(folder);
  try {
    return connectSqlite(folder, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}
