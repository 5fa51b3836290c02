import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { startPostgres, stopAll } from "../../bench/server/processes.js";
import { useDatabases } from "../server/harness.js";

// The tests of rooms and of the gallery again, each server with a PostgreSQL database in place of its SQLite file.

beforeAll(async () => {
  const { url } = await startPostgres();
  let databases = 0;
  useDatabases(async () => {
    const name = `rooms_${++databases}`;
    const client = new pg.Client(url);
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return new URL(name, url).href;
  });
});
afterAll(stopAll);

await import("../server/paces.test.js");
await import("../server/clocks.test.js");
await import("../server/chat.test.js");
await import("../server/your-rooms.test.js");
await import("../server/limits.test.js");
await import("../server/isolation.test.js");
await import("../server/stored-games.test.js");
await import("../gallery/designs.test.js");
await import("../gallery/players.test.js");
await import("../gallery/crash.test.js");
