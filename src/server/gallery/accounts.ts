import { type Account, PLAYER_FORMAT, type PlayerPage } from "../../protocol/gallery.js";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits/limits.js";
import type { Quotas } from "../limits/quotas.js";
import { gamesOf } from "../players/games.js";
import { itemsSince } from "../players/items.js";
import { devicesOf, type Player, unknownKey } from "../players/keys.js";
import { countBytes } from "../players/usage.js";
import type { Db, GalleryStore, Write } from "../store/gallery-store.js";
import { entryText, summariesOf } from "./entries.js";
import { favouritesOf, removeFavourites } from "./popularity.js";
import { deleteDesigns } from "./publishing.js";

// A player together with all that is theirs.

export async function accountOf(db: Db, player: Player, quotas: Quotas): Promise<Account> {
  const { id, name, isBlocked } = player;
  const row = await db
    .selectFrom("players")
    .select(["shows_games", "bytes"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) throw unknownKey();
  return {
    ...{ id, name, blocked: isBlocked, showsGames: row.shows_games === 1, bytes: row.bytes },
    devices: await devicesOf(db, player),
    favourites: await favouritesOf(db, id),
    quota: { designs: quotas.designsPerPlayer, bytes: quotas.bytesPerPlayer },
  };
}

export async function pageOf(db: Db, id: string, viewer?: string): Promise<PlayerPage> {
  const row = await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
  const isOwn = id === viewer;
  if (!row || (row.blocked === 1 && !isOwn))
    throw new RoomError("NOT_FOUND", "There is no such player here.");
  const games = isOwn || row.shows_games === 1 ? await gamesOf(db, id, LIMITS.gamesShown) : null;
  return { id, name: row.name, joined: new Date(row.created).toISOString(), games };
}

export async function changeAccount(
  { db, revision }: Write,
  id: string,
  { name, showsGames }: Partial<Pick<Account, "name" | "showsGames">>,
): Promise<void> {
  const player = db.updateTable("players").where("id", "=", id);
  if (showsGames !== undefined) await player.set({ shows_games: Number(showsGames) }).execute();
  if (name === undefined) return;
  await player.set({ name }).execute();
  // Designs are found by their author's name.
  await db.updateTable("designs").set({ revision }).where("author", "=", id).execute();
}

export async function deleteAccount(write: Write, id: string): Promise<void> {
  const { db } = write;
  await removeFavourites(write, id);
  await deleteDesigns(write, id);
  const { bytes } = await db
    .selectFrom("players")
    .select("bytes")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  await countBytes(db, id, -bytes);
  for (const table of ["player_keys", "player_items", "player_games"] as const)
    await db.deleteFrom(table).where("player", "=", id).execute();
  await db.deleteFrom("players").where("id", "=", id).execute();
}

/** All that is kept of a player, as pieces of one JSON text. `designs` has an entry for each version. */
export async function* exportAccount(
  store: GalleryStore,
  player: Player,
  quotas: Quotas,
): AsyncGenerator<string> {
  const { id } = player;
  const head = await store.read(async (db) => ({
    format: PLAYER_FORMAT,
    version: 1,
    player: await accountOf(db, player, quotas),
    games: await gamesOf(db, id),
  }));
  yield `${JSON.stringify(head).slice(0, -1)},"designs":[`;
  let comma = "";
  for (const design of await store.read((db) => summariesOf(db, { author: id }, id))) {
    for (let version = 1; version <= design.version; version++) {
      yield comma + (await store.read((db) => entryText(db, { id: design.id, version }, id)));
      comma = ",";
    }
  }
  yield '],"items":[';
  comma = "";
  for (let since = 0, more = true; more; ) {
    const page = await store.read((db) => itemsSince(db, player, since));
    for (const item of page.items) {
      if (item.text === null) continue;
      yield comma + JSON.stringify(item);
      comma = ",";
    }
    [since, more] = [page.items.at(-1)?.revision ?? since, page.more];
  }
  yield "]}";
}
