import { seatIn } from "../../bot/seat.js";
import type { ChessView, Ending, GameDetails, PgnTags } from "../../chess/index.js";
import { detailsIn } from "../../chess/record/details.js";
import { isRecord, type Notes } from "../../kit/index.js";
import { isRoomReason, roomReasonText } from "../../messages/index.js";
import { botName } from "../bot/settings.js";
import { t } from "./messages.js";

/** What a chess save notes beside the game. All but the bot come from a record or from PGN. */
export interface ChessNotes extends Pick<GameDetails, "bot" | "players" | "ending"> {
  readonly tags?: PgnTags;
}

export function chessNotesIn(notes: Notes = {}): ChessNotes {
  const { bot, players, ending } = detailsIn(notes);
  const tags = Object.entries(isRecord(notes.tags) ? notes.tags : {}).filter(
    (tag): tag is [string, string] => typeof tag[1] === "string",
  );
  return { bot, players, ending, ...(tags.length > 0 && { tags: Object.fromEntries(tags) }) };
}

/** The names at the board, the bot's included. */
export function playersIn(notes: Notes | undefined): GameDetails["players"] {
  const bot = seatIn(notes);
  return { ...chessNotesIn(notes).players, ...(bot && { [bot.color]: botName(bot) }) };
}

/** An ending that the board does not show, such as a resignation, in the board's terms. */
function asOutcome(
  { result, reasonKey }: NonNullable<GameDetails["ending"]>,
  { board }: ChessView,
): Ending {
  const winner = result === "1-0" ? "white" : result === "0-1" ? "black" : undefined;
  const reason = isRoomReason(reasonKey)
    ? roomReasonText(reasonKey, winner, board.look)
    : t("ending.other");
  if (!winner) return { kind: "drawn", reasonKey: "chess.draw.rule", reason };
  return { kind: "won", score: 1, winner, reasonKey: "chess.win.rule", reason };
}

/** A game's view with its noted ending, and the words for one that was neither won nor drawn. */
export function asEnded(
  view: ChessView,
  { ending }: ChessNotes,
): { readonly view: ChessView; readonly result?: string } {
  if (!ending || view.outcome.kind !== "playing") return { view };
  return {
    view: { ...view, choice: null, outcome: asOutcome(ending, view) },
    ...(ending.result === "*" && { result: t("ending.none") }),
  };
}
