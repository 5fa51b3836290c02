import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type DialectAdapter,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
  sql,
} from "kysely";
import Database from "libsql";
import { BoundedCache } from "../../chess/board/bounded-cache.js";
import type { Tables } from "./schema.js";
import type { Connection } from "./store.js";

export const DATABASE_FILE = "houserules.db";

/** With migrations in a transaction, a crash during the first start leaves no half-made schema. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

function adapt(database: Database.Database): SqliteDatabase {
  const statements = new BoundedCache<SqliteStatement>(500);
  const control = (text: string): SqliteStatement => ({
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      // A full disk rolls back by itself. A second rollback would fail, and hide the cause.
      if (text !== "rollback" || database.inTransaction) database.exec(text);
      return { changes: 0, lastInsertRowid: 0 };
    },
  });
  const query = (text: string): SqliteStatement => {
    const statement = database.prepare(text);
    return {
      // libsql leaves a statement open, and the log pinned, unless all its rows are read.
      reader: /^(select|with|pragma)|\breturning\b/.test(text),
      all: (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    };
  };
  return {
    close: () => void database.close(),
    prepare: (text) =>
      statements.get(text, () => {
        if (text === "begin") return control("begin immediate");
        return text === "commit" || text === "rollback" ? control(text) : query(text);
      }),
  };
}

export function connectSqlite(folder: string): Connection {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Database(join(folder, DATABASE_FILE));
  database.exec("pragma busy_timeout = 1000");
  database.exec("pragma journal_mode = wal");
  database.exec("pragma synchronous = full");
  return {
    db: new Kysely<Tables>({ dialect: new Dialect({ database: adapt(database) }) }),
    shared: false,
    wallClock: () => sql<number>`${Date.now()}`,
  };
}
