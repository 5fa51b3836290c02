import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  sql,
} from "kysely";
import type pg from "pg";
import { FailoverPool, PATIENCE_MS } from "./postgres-pool.js";
import { migrate, type Tables } from "./schema.js";
import { connectionAttempts } from "./sslmode.js";
import type { Connection } from "./store.js";

// Nothing here sets anything for a whole session. PgBouncer refuses such settings at the start, and
// in its transaction mode they would pass to other clients.

interface Usage {
  readonly begin: string;
  /** How long to wait for an answer. Without it, as long as it takes. */
  readonly timeoutMs?: number;
}

const SERVING: Usage = {
  // A node that freezes in mid-transaction must not keep its locks.
  begin: `begin; set local statement_timeout = ${PATIENCE_MS}; set local idle_in_transaction_session_timeout = ${PATIENCE_MS}`,
  timeoutMs: PATIENCE_MS + 1000,
};

/** The key is Kysely's own, so that nodes of any release take turns. */
const MIGRATING: Usage = { begin: "begin; select pg_advisory_xact_lock(3853314791062309107)" };

/** Kysely's migration lock lasts for a session. `MIGRATING` takes it for the transaction instead. */
class PoolerSafeAdapter extends PostgresAdapter {
  override acquireMigrationLock = async (): Promise<void> => undefined;
  override releaseMigrationLock = async (): Promise<void> => undefined;
}

class PooledConnection implements DatabaseConnection {
  constructor(
    private readonly pool: FailoverPool,
    readonly client: pg.PoolClient,
    private readonly timeoutMs?: number,
  ) {}

  async query(text: string, values: readonly unknown[] = []): Promise<pg.QueryResult> {
    const query = { text, values: [...values], query_timeout: this.timeoutMs };
    try {
      return await this.client.query(query);
    } catch (error) {
      this.pool.check(error);
      throw error;
    }
  }

  async executeQuery<Row>({ sql: text, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, rowCount } = await this.query(text, parameters);
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }
}

function driverFor(pool: FailoverPool, { begin, timeoutMs }: Usage): Driver {
  const broken = new WeakSet<PooledConnection>();
  return {
    init: async () => undefined,
    acquireConnection: async () => new PooledConnection(pool, await pool.connect(), timeoutMs),
    async beginTransaction(connection: PooledConnection) {
      await connection.query(begin);
    },
    async commitTransaction(connection: PooledConnection) {
      const { command } = await connection.query("commit");
      if (command !== "COMMIT") throw new Error("The transaction was rolled back.");
    },
    async rollbackTransaction(connection: PooledConnection) {
      // Closing the connection rolls back too, and the failure that led here stays the one reported.
      await connection.query("rollback").catch(() => broken.add(connection));
    },
    async releaseConnection(connection: PooledConnection) {
      const { client } = connection;
      client.release(broken.has(connection) || client.getTransactionStatus() !== "I");
    },
    destroy: () => pool.end(),
  };
}

function databaseOn(pool: FailoverPool, usage: Usage): Kysely<Tables> {
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driverFor(pool, usage),
      createAdapter: () => new PoolerSafeAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
}

/** Where the search path finds our tables, or else where it would make them. */
async function ownSchema(db: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`
    select coalesce(
      (select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where pg_class.oid = to_regclass('rooms_listed')),
      current_schema()
    ) as name`.execute(db);
  if (rows[0].name === null) throw new Error("no schema in its search_path exists");
  return rows[0].name;
}

export function connectPostgres(url: string, onError: (error: unknown) => void): Connection {
  const pool = new FailoverPool(connectionAttempts(url, process.env), onError);
  const db = databaseOn(pool, SERVING);
  return {
    db,
    shared: true,
    migrate: async () => migrate(databaseOn(pool, MIGRATING), await ownSchema(db)),
    // The database's clock, so that the nodes' own need not agree.
    wallClock: () => sql<number>`round(extract(epoch from clock_timestamp()) * 1000)`,
  };
}
