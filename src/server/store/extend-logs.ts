import { CompiledQuery, type Kysely } from "kysely";
import type { Tables } from "./schema.js";

// Nearly every commit only adds an entry each to rooms that exist, and loses no race. That needs no
// rows back, and its SQL is plain text: building it anew each time was a twentieth of a move's work.

export interface Extension {
  readonly entry: Tables["entries"];
  readonly index: Pick<Tables["rooms"], "phase" | "due" | "listing">;
}

class NotAsExpected extends Error {}

const statements = new Map<number, readonly [insert: string, update: string]>();

function statementsFor(count: number): readonly [insert: string, update: string] {
  const rows = (...types: string[]): string =>
    Array.from({ length: count }, (_, row) =>
      types.map((type, at) => `cast($${row * types.length + at + 1} as ${type})`),
    ).join("), (");
  const known = statements.get(count) ?? [
    `insert into entries (room, seq, type, body, snapshot)
      values (${rows("text", "integer", "text", "text", "text")}) on conflict do nothing`,
    `update rooms set head = column2, phase = column3, due = column4, listing = column5
      from (values (${rows("text", "integer", "text", "double precision", "text")})) as heads
      where code = column1`,
  ];
  statements.set(count, known);
  return known;
}

/** Stores all of them, or none if any place is taken or any room is gone. */
export async function extendLogs(db: Kysely<Tables>, all: readonly Extension[]): Promise<boolean> {
  const [insert, update] = statementsFor(all.length);
  const entries: unknown[] = [];
  const heads: unknown[] = [];
  for (const { entry, index } of all) {
    entries.push(entry.room, entry.seq, entry.type, entry.body, entry.snapshot);
    heads.push(entry.room, entry.seq, index.phase, index.due, index.listing);
  }
  try {
    await db.transaction().execute(async (transaction) => {
      for (const query of [CompiledQuery.raw(insert, entries), CompiledQuery.raw(update, heads)]) {
        const { numAffectedRows } = await transaction.executeQuery(query);
        if (Number(numAffectedRows) !== all.length) throw new NotAsExpected();
      }
    });
    return true;
  } catch (error) {
    if (error instanceof NotAsExpected) return false;
    throw error;
  }
}
