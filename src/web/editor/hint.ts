import type { PieceType } from "../../chess/index.js";
import { movementText } from "../board/describe.js";
import type { Sketch } from "../setup/sketch.js";
import { pieceAt } from "./edits.js";
import { t } from "./messages.js";
import type { Tools } from "./use-tools.js";

/** What a press on the board would do now, and how the piece in hand moves if it is unusual. */
export function hintOf(
  { tool, board }: Tools,
  sketch: Sketch,
  types: readonly PieceType[],
): string {
  const held = board.selected ? pieceAt(sketch, board.selected) : undefined;
  const kind = typeof tool === "string" ? held : tool;
  const type = types.find(({ id }) => id === kind?.type);
  const doing = typeof tool === "string" ? tool : "stamp";
  return (type && movementText(type)) ?? t(`hint.${held ? "held" : doing}`);
}
