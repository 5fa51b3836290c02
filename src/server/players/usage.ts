import { RoomError } from "../../protocol/room-error.js";
import { MEGABYTE, type Quotas } from "../limits/quotas.js";
import type { Db } from "../store/gallery-store.js";

/** Counts bytes that a player adds, or with a negative number frees. Throws past a quota. */
export async function countBytes(
  db: Db,
  player: string,
  added: number,
  quotas?: Quotas,
): Promise<void> {
  const own = await db
    .updateTable("players")
    .set((row) => ({ bytes: row("bytes", "+", added) }))
    .where("id", "=", player)
    .returning("bytes")
    .executeTakeFirstOrThrow();
  const all = await db
    .updateTable("gallery")
    .set((row) => ({ bytes: row("bytes", "+", added) }))
    .returning("bytes")
    .executeTakeFirstOrThrow();
  if (!quotas || added <= 0) return;
  if (own.bytes > quotas.bytesPerPlayer) {
    const message = `A player may keep at most ${quotas.bytesPerPlayer / MEGABYTE} MB here. Delete something first.`;
    throw new RoomError("QUOTA_EXCEEDED", message, { reason: "quota.bytes" });
  }
  if (all.bytes > quotas.bytesInAll) {
    const message = "This server has no more room for players' designs.";
    throw new RoomError("QUOTA_EXCEEDED", message, { reason: "quota.server" });
  }
}
