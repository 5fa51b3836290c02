import { type ItemPage, MAX_ITEMS_SENT, type SyncedItem } from "../../protocol/gallery.js";
import { LIMITS } from "../limits/limits.js";
import type { Quotas } from "../limits/quotas.js";
import type { Db } from "../store/gallery-store.js";
import type { Player } from "./keys.js";
import { countBytes } from "./usage.js";
import { seal, unseal } from "./vault.js";

// The server keeps a player's items without reading them. Devices merge, and it only refuses a
// change that was made without seeing the last one.

/** So that many empty items count for something. */
const ROW_BYTES = 100;

async function latestOf(db: Db, { id }: Player): Promise<number> {
  const query = db.selectFrom("players").select("items_revision").where("id", "=", id);
  return (await query.executeTakeFirst())?.items_revision ?? 0;
}

/** The items that changed after a revision, oldest first. */
export async function itemsSince(db: Db, player: Player, since: number): Promise<ItemPage> {
  const latest = await latestOf(db, player);
  const changed = db
    .selectFrom("player_items")
    .where("player", "=", player.id)
    .where("revision", ">", since)
    .orderBy("revision");
  const sizes = await changed.select(["revision", "bytes"]).limit(MAX_ITEMS_SENT).execute();
  let [upTo, bytes] = [since, 0];
  for (const item of sizes) {
    if (bytes >= LIMITS.itemPageBytes) break;
    [upTo, bytes] = [item.revision, bytes + item.bytes];
  }
  const rows = await changed
    .select(["key", "revision", "sealed"])
    .where("revision", "<=", upTo)
    .execute();
  const items = rows.map(({ key, revision, sealed }) => ({
    key,
    revision,
    text: sealed === null ? null : unseal(player.secret, sealed),
  }));
  return { items, latest, more: sizes.length > 0 && upTo < latest };
}

/** Each change has the revision that it replaces, or 0. Gives the new revisions of those that were stored. */
export async function storeItems(
  db: Db,
  player: Player,
  changes: readonly SyncedItem[],
  quotas: Quotas,
): Promise<Omit<SyncedItem, "text">[]> {
  const byKey = new Map(changes.map((change) => [change.key, change]));
  const rows = await db
    .selectFrom("player_items")
    .select(["key", "revision", "bytes"])
    .where("player", "=", player.id)
    .where("key", "in", [...byKey.keys()])
    .execute();
  const known = new Map(rows.map((row) => [row.key, row]));
  // Revisions follow the clock, so none is given twice after the store is restored from a backup.
  const first = Math.max(Date.now(), (await latestOf(db, player)) + 1);
  const stored = [...byKey.values()]
    .filter(({ key, revision }) => revision === (known.get(key)?.revision ?? revision))
    .map(({ key, text }, at) => ({
      player: player.id,
      key,
      revision: first + at,
      sealed: text === null ? null : seal(player.secret, text),
      bytes: ROW_BYTES + Buffer.byteLength(text ?? ""),
    }));
  if (stored.length === 0) return [];
  const added = stored.reduce(
    (sum, { key, bytes }) => sum + bytes - (known.get(key)?.bytes ?? 0),
    0,
  );
  await countBytes(db, player.id, added, quotas);
  await db
    .insertInto("player_items")
    .values(stored)
    .onConflict((conflict) =>
      conflict.columns(["player", "key"]).doUpdateSet(({ ref }) => ({
        revision: ref("excluded.revision"),
        sealed: ref("excluded.sealed"),
        bytes: ref("excluded.bytes"),
      })),
    )
    .execute();
  await db
    .updateTable("players")
    .set({ items_revision: first + stored.length - 1 })
    .where("id", "=", player.id)
    .execute();
  return stored.map(({ key, revision }) => ({ key, revision }));
}
