import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Tables } from "./schema.js";
import type { Connection } from "./store.js";

const PATIENCE_MS = 5000;

export function connectPostgres(url: string, onError: (error: unknown) => void): Connection {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    statement_timeout: PATIENCE_MS,
    query_timeout: PATIENCE_MS + 1000,
    // A node that freezes in mid-transaction must not keep its locks.
    idle_in_transaction_session_timeout: PATIENCE_MS,
    keepAlive: true,
  });
  // Without listeners, a connection that breaks would end the process.
  pool.on("error", onError);
  pool.on("connect", (client) => client.on("error", onError));
  return {
    db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }),
    shared: true,
    // The database's clock, so that the nodes' own need not agree.
    wallClock: () => sql<number>`round(extract(epoch from clock_timestamp()) * 1000)`,
  };
}
