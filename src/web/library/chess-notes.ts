import { seatIn } from "../../bot/seat.js";
import {
  type ChessState,
  type ChessStep,
  type ChessView,
  type Ending,
  type GameDetails,
  type GameRecord,
  moveToText,
  outcome,
  type PgnTags,
} from "../../chess/index.js";
import { resultIn } from "../../chess/pgn/results.js";
import { detailsIn, RESULTS } from "../../chess/record/details.js";
import { isRecord, type Notes } from "../../kit/index.js";
import { isList } from "../../kit/json.js";
import { isWhole } from "../../kit/parse.js";
import { isRoomReason, roomReasonText } from "../../messages/index.js";
import { botName } from "../bot/settings.js";
import { t } from "./messages.js";

/** What a chess save notes beside the game. All but the bot come from a record or from PGN. */
export interface ChessNotes extends Pick<GameDetails, "bot" | "players" | "ending"> {
  readonly tags?: PgnTags;
  /** Each move as text, with what its player had left. The texts tell which have been taken back since. */
  readonly times?: readonly (readonly [string, number | null])[];
  /** Makes it an analysis. */
  readonly analysis?: unknown;
}

export function chessNotesIn(notes: Notes = {}): ChessNotes {
  const { bot, players, ending } = detailsIn(notes);
  const tags = Object.entries(isRecord(notes.tags) ? notes.tags : {}).filter(
    (tag): tag is [string, string] => typeof tag[1] === "string",
  );
  return { bot, players, ending, ...(tags.length > 0 && { tags: Object.fromEntries(tags) }) };
}

/** What a record says beside its moves. The board tells its own endings. */
export function notesOf({ bot, players, ending, tags }: GameRecord, last: ChessState): ChessNotes {
  return { bot, players, tags, ending: outcome(last).kind === "playing" ? ending : undefined };
}

/** The clocks of those moves that came with the game and still stand. */
export function clocksIn(
  notes: Notes | undefined,
  history: readonly ChessStep[],
): GameRecord["clocks"] {
  const times = isList(notes?.times) ? notes.times : [];
  const clocks: (number | null)[] = [];
  for (const { before, move } of history) {
    const time = times[clocks.length];
    if (!isList(time) || time[0] !== moveToText(before, move)) break;
    clocks.push(isWhole(time[1]) ? time[1] : null);
  }
  return clocks.length > 0 ? clocks : undefined;
}

function namedIn(tags: PgnTags = {}): GameDetails["players"] {
  const [white, black] = [tags.White, tags.Black].map((name) =>
    name?.trim().replace(/^[?-]+$/, ""),
  );
  return { ...(white && { white }), ...(black && { black }) };
}

/** The names at the board, the bot's included. */
export function playersIn(notes: Notes | undefined): GameDetails["players"] {
  const bot = seatIn(notes);
  const { players, tags } = chessNotesIn(notes);
  return { ...namedIn(tags), ...players, ...(bot && { [bot.color]: botName(bot) }) };
}

/** What lichess, chess.com and the standard say in a `Termination` tag, and the reason of a win and of a draw. */
const TERMINATIONS = [
  [/\btime/i, "room.win.time", "room.draw.time"],
  [/abandon/i, "room.win.abandonment", ""],
  [/resign|^normal$/i, "room.win.resignation", ""],
  [/agree/i, "", "room.draw.agreement"],
] as const;

/** The ending that was noted, or else the one that the tags of a PGN file give. */
export function endingIn({ ending, tags = {} }: ChessNotes): GameDetails["ending"] {
  const scored = resultIn(tags.Result ?? "") ?? "*";
  if (ending || scored === "*") return ending;
  const result = RESULTS.find((one) => one === scored) ?? "*";
  const [, won = "", drawn = ""] =
    TERMINATIONS.find(([words]) => words.test(tags.Termination ?? "")) ?? [];
  return { result, reasonKey: result === "*" ? "" : result === "1/2-1/2" ? drawn : won };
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
  notes: ChessNotes,
): { readonly view: ChessView; readonly result?: string } {
  const ending = endingIn(notes);
  if (!ending || view.outcome.kind !== "playing") return { view };
  return {
    view: { ...view, choice: null, outcome: asOutcome(ending, view) },
    ...(ending.result === "*" && { result: notes.ending ? t("ending.none") : notes.tags?.Result }),
  };
}
