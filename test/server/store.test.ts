import { sql } from "kysely";
import { expect, test } from "vitest";
import { connectSqlite } from "../../src/server/store/sqlite.js";
import { newFolder } from "./harness.js";
import { storeSuite } from "./store-suite.js";

storeSuite(async () => {
  const folder = newFolder();
  return () => connectSqlite(folder);
});

test("SQLite writes ahead, and syncs every commit", async () => {
  const { db } = connectSqlite(newFolder());
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);
  await db.destroy();
  expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2 }]);
});
