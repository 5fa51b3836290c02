import type { FinishedGame } from "../../protocol/gallery.js";
import type { RoomSummary } from "../../protocol/messages.js";
import { resultOf } from "../room/room.js";
import type { Db } from "../store/gallery-store.js";

/** Adds the games that have a result to a player's page. Their seats have been proved by token. */
export async function addGames(
  db: Db,
  player: string,
  rooms: readonly RoomSummary[],
): Promise<void> {
  const rows = rooms.flatMap(({ code, variant, color, opponent, started, outcome, endedAt }) => {
    const result = resultOf(outcome, started);
    if (!result || !endedAt) return [];
    const facts = { code, title: variant, color, opponent: opponent?.name ?? "", ended: endedAt };
    const game: FinishedGame = { ...facts, ...result };
    return { player, room: code, ended: endedAt, body: JSON.stringify(game) };
  });
  if (rows.length === 0) return;
  await db
    .insertInto("player_games")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The latest first. */
export async function gamesOf(db: Db, player: string, most?: number): Promise<FinishedGame[]> {
  const all = db
    .selectFrom("player_games")
    .select("body")
    .where("player", "=", player)
    .orderBy("ended", "desc");
  const rows = await (most === undefined ? all : all.limit(most)).execute();
  return rows.map(({ body }) => JSON.parse(body));
}
