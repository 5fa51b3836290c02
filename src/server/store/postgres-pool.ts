import { Socket } from "node:net";
import pg from "pg";
import { isTlsRefusal, withTlsAdvice } from "./sslmode.js";

export const PATIENCE_MS = 5000;
const READ_ONLY_TRANSACTION = "25006";

/**
 * What a failover looks like from here: the old server falls silent with its sockets open, or it
 * answers as a standby.
 */
function isSignOfFailover(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return error.code === READ_ONLY_TRANSACTION;
  return error instanceof Error && error.message === "Query read timeout";
}

/** Connections to whichever server is behind the address now. */
export class FailoverPool {
  private readonly sockets = new Set<Socket>();
  /** One for each way to connect, with the way that worked last in front. */
  private pools: readonly pg.Pool[];

  constructor(attempts: readonly string[], onError: (error: unknown) => void) {
    this.pools = attempts.map((connectionString) =>
      new pg.Pool({
        connectionString,
        connectionTimeoutMillis: PATIENCE_MS,
        keepAlive: true,
        stream: () => this.newSocket(),
      })
        // Without listeners, a connection that breaks would end the process.
        .on("error", onError)
        .on("connect", (client) => client.on("error", onError)),
    );
  }

  private newSocket(): Socket {
    const socket = new Socket();
    this.sockets.add(socket);
    return socket.on("close", () => this.sockets.delete(socket));
  }

  async connect(): Promise<pg.PoolClient> {
    const [first, second] = this.pools;
    try {
      return await first.connect();
    } catch (error) {
      if (!second || !isTlsRefusal(error)) throw withTlsAdvice(error);
      const client = await second.connect().catch((again: unknown) => {
        throw withTlsAdvice(String(again).includes("does not support SSL") ? error : again);
      });
      this.pools = [second, first];
      return client;
    }
  }

  /**
   * Drops every connection at the first sign of a failover. They all lead to the same server, and
   * finding that out one by one would take a timeout each.
   */
  check(error: unknown): void {
    if (isSignOfFailover(error)) this.hangUp();
  }

  private hangUp(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async end(): Promise<void> {
    // A silent server never answers a goodbye, and its sockets would keep the process alive.
    setTimeout(() => this.hangUp(), PATIENCE_MS).unref();
    await Promise.all(this.pools.map((pool) => pool.end()));
  }
}
