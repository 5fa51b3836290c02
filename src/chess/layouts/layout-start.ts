import { geometryOf, NO_SQUARE } from "../board/geometry.js";
import { didYouMean, shown } from "../files/nearest-name.js";
import type { BoardShape, PieceType, Problem } from "../types/basics.js";
import type { Layout } from "../types/setup.js";
import { NO_HISTORY, type Start, type StartPiece } from "../types/start.js";
import { chess960BackRank } from "./chess960.js";

export const USUAL_BOARD: BoardShape = { files: 8, ranks: 8 };

function boardOf(layout: Layout, problems: Problem[]): BoardShape {
  const { files, ranks, holes = [] } = layout.board ?? USUAL_BOARD;
  const whole = geometryOf({ files, ranks });
  for (const [index, hole] of holes.entries()) {
    if (whole.named(hole) !== NO_SQUARE) continue;
    problems.push({
      code: "layout.hole-off-board",
      path: `layout.board.holes[${index}]`,
      message: `The hole ${shown(hole)} is not on this ${files}×${ranks} board.`,
    });
  }
  const inOrder = whole.names.filter((name) => holes.includes(name));
  return inOrder.length > 0 ? { files, ranks, holes: inOrder } : { files, ranks };
}

/** Adds to `problems` whatever is wrong with the layout under any rules. */
export function layoutStart(
  layout: Layout,
  types: readonly PieceType[],
  problems: Problem[],
): Start {
  const board = boardOf(layout, problems);
  const whole = geometryOf({ files: board.files, ranks: board.ranks });
  const pieces: StartPiece[] = [];
  for (const [index, { type, color, square: given, hasMoved = false }] of layout.pieces.entries()) {
    const complain = (code: string, message: string): void => {
      problems.push({ code: `layout.${code}`, path: `layout.pieces[${index}]`, message });
    };
    const square = typeof given === "number" ? given : whole.named(given);
    const name = whole.names[square];
    if (!types.some(({ id }) => id === type)) {
      complain(
        "unknown-type",
        `${shown(type)} is not a piece type under these rules.${didYouMean(
          type,
          types.map(({ id }) => id),
        )}`,
      );
    } else if (!whole.has(square))
      complain(
        "off-board",
        `The ${color} ${type} on ${shown(given)} is off this ${board.files}×${board.ranks} board.`,
      );
    else if (board.holes?.includes(name))
      complain("in-hole", `The ${color} ${type} on ${name} stands in a hole.`);
    else if (pieces.some((other) => other.square === square))
      complain("square-taken", `There are two pieces on ${name}.`);
    else pieces.push({ type, color, square, moved: hasMoved });
  }
  return { ...NO_HISTORY, board, pieces, turn: layout.turn ?? "white" };
}

/** Rearranges the pieces on both back ranks of a board that is eight files wide. */
export function shuffled(start: Start, number: number): Start {
  const { files, ranks } = start.board;
  const order = chess960BackRank(number);
  const isAtBack = (square: number): boolean =>
    files === order.length && (square < files || square >= files * (ranks - 1));
  return {
    ...start,
    pieces: start.pieces.map((piece) =>
      isAtBack(piece.square) ? { ...piece, type: order[piece.square % files] } : piece,
    ),
  };
}
