import { NO_SQUARE } from "../../board/geometry.js";
import type { Expression } from "../language/context.js";
import { value } from "../language/fields.js";
import { toPieceIds } from "../language/values.js";
import type { Run } from "./definition.js";

export const TARGET = value("piece", "The piece, or the square that it stands on.");

/** Does `effect` on the square of each target that is still alive when its turn comes. */
export function forLiving(
  run: Run,
  target: Expression,
  effect: (square: number, id: number) => void,
): void {
  run.each(toPieceIds(run.pos, target(run.ctx)), (id) => {
    const square = run.pos.squareOf(id);
    if (square !== NO_SQUARE) effect(square, id);
  });
}
