import { seatIn } from "../../bot/seat.js";
import { COLORS, type GameDetails } from "../../chess/index.js";
import { isRecord } from "../../kit/json.js";
import type { Notes } from "../../kit/match.js";

/** Who plays a saved game, and when it began and ended. A save of the first release names only its bot. */
export function detailsIn(notes: Notes = {}): GameDetails {
  const { players, startedAt, endedAt } = notes;
  const bot = seatIn(notes);
  const names = COLORS.flatMap((color) =>
    isRecord(players) && typeof players[color] === "string" ? [[color, players[color]]] : [],
  );
  return {
    ...(names.length > 0 && { players: Object.fromEntries(names) }),
    ...(bot && { bot }),
    ...(typeof startedAt === "string" && { startedAt }),
    ...(typeof endedAt === "string" && { endedAt }),
  };
}
