import { type Names, namesOf } from "../../messages/index.js";
import { type LogRow, logRows } from "./log-rows.js";
import type { GameSource } from "./source.js";

function rowText(row: LogRow, { history }: GameSource): string {
  if (row.kind === "notes")
    return row.lines.map(({ text }) => `{${text.replace(/[{}]/g, "")}}`).join("\n");
  const [white, black] = [row.steps.white, row.steps.black].map((steps) =>
    steps.map((index) => history[index].notation?.text).join(" "),
  );
  return (white ? `${row.number}. ${white} ${black}` : `${row.number}... ${black}`).trim();
}

/** The list of moves as text. It holds what the screen shows, and nothing to replay the game from. */
export function knownScore(game: GameSource): string {
  const names: Names = namesOf(game.rules, game.pieceTypes);
  return logRows(game.history, names)
    .map((row) => `${rowText(row, game)}\n`)
    .join("");
}
