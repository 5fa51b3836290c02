import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits/limits.js";
import type { Db, GalleryStore, Write } from "../store/gallery-store.js";
import { summaryOf } from "./entries.js";

const RESULTS_AT_ONCE = 50;

async function countSome({ db, revision }: Write): Promise<void> {
  const some = db.selectFrom("results").select("room").limit(RESULTS_AT_ONCE);
  const results = await db.deleteFrom("results").where("room", "in", some).returningAll().execute();
  for (const { design, version, winner } of results) {
    const column = winner === null ? "draws" : winner === "white" ? "white_wins" : "black_wins";
    await db
      .updateTable("designs")
      .set(column, (row) => row(column, "+", 1))
      .set({ revision })
      .where("id", "=", design)
      .execute();
    await db
      .updateTable("design_versions")
      .set(column, (row) => row(column, "+", 1))
      .where("design", "=", design)
      .where("version", "=", version)
      .execute();
  }
}

/** Moves finished games into their designs' results, each exactly once. */
export async function countResults(store: GalleryStore): Promise<void> {
  const anyLeft = (db: Db): Promise<unknown> =>
    db.selectFrom("results").select("room").limit(1).executeTakeFirst();
  while (await store.read(anyLeft)) await store.write(countSome);
}

export async function favouritesOf(db: Db, player: string): Promise<string[]> {
  const query = db.selectFrom("favourites").select("design").where("player", "=", player);
  return (await query.execute()).map(({ design }) => design);
}

export async function addFavourite(
  { db, revision }: Write,
  player: string,
  design: string,
): Promise<void> {
  await summaryOf(db, design, player);
  const own = await favouritesOf(db, player);
  if (own.includes(design)) return;
  if (own.length >= LIMITS.favourites) {
    const message = `A player may have at most ${LIMITS.favourites} favourites.`;
    throw new RoomError("QUOTA_EXCEEDED", message, { reason: "quota.favourites" });
  }
  await db.insertInto("favourites").values({ player, design }).execute();
  await db
    .updateTable("designs")
    .set((row) => ({ favourites: row("favourites", "+", 1), revision }))
    .where("id", "=", design)
    .execute();
}

/** One of a player's favourites, or all. */
export async function removeFavourites(
  { db, revision }: Write,
  player: string,
  design?: string,
): Promise<void> {
  const own = db.selectFrom("favourites").select("design").where("player", "=", player);
  const chosen = design === undefined ? own : own.where("design", "=", design);
  await db
    .updateTable("designs")
    .set((row) => ({ favourites: row("favourites", "-", 1), revision }))
    .where("id", "in", chosen)
    .execute();
  await db
    .deleteFrom("favourites")
    .where("player", "=", player)
    .where("design", "in", chosen)
    .execute();
}
