import type { Json } from "../../../kit/json.js";
import { COLORS, type Color, otherColor } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { byColor, type Game } from "../game/game.js";
import { ANY } from "../settings/kinds.js";
import type { Region } from "../settings/values.js";
import {
  and,
  any,
  attribute,
  canMove,
  compare,
  count,
  ending,
  fact,
  HAS_MOVED,
  IS_TO_MOVE,
  matches,
  not,
  ofKinds,
  or,
  perSide,
} from "./write.js";

// Winning by bringing a piece to a region.

/** A side's goal, if it can have a piece to take there. */
export function flagSquares(game: Game, color: Color): Region {
  const kind = game.sided("flagPiece")[color];
  const mayHave = kind === ANY || game.armies[color].has(kind);
  return mayHave ? game.onBoard(game.sided("flagRegion")[color]) : [];
}

function goalOf(game: Game, color: Color): Json {
  const squares = flagSquares(game, color);
  const ranks = [...new Set(squares.map((square) => game.rankFor(color, square) - 1))];
  const isWhole = squares.length === ranks.length * game.options.maxFile;
  return isWhole ? { kind: "own-ranks", ranks: ranks.sort((one, other) => one - other) } : squares;
}

/** `side` is the word for the side in the block that this goes into. */
function reaches(game: Game, color: Color, side: string, mustBeSafe: boolean): Json {
  const { flagPieceCount, flagPieceBlockedWin } = game.options;
  const squares = flagSquares(game, color);
  const there = {
    ...ofKinds(game, [game.sided("flagPiece")[color]], side),
    square: goalOf(game, color),
  };
  const needed = Math.max(1, flagPieceCount);
  const enough = needed === 1 ? any(there) : compare(count(there), ">=", needed);
  if (mustBeSafe && flagPieceCount > 0) {
    const isAttacked = any({ ...there, attackedBy: {} });
    // With a piece to spare, Fairy-Stockfish does not look at the attacks.
    return and(enough, or(not(isAttacked), compare(count(there), ">", needed)));
  }
  const canFill = squares.length === game.sided("flagRegion")[color].length;
  if (needed === 1 || !flagPieceBlockedWin || !canFill) return enough;
  const open = { kind: "squares", filter: { kind: "squares", squares, open: true } };
  return or(enough, and(any(there), not({ kind: "any", of: open })));
}

function wins(game: Game, conditionFor: (color: Color) => Json | null): PrimitiveNode[] {
  return perSide(
    byColor((color) => (flagSquares(game, color).length > 0 ? conditionFor(color) : null)),
    (condition, color) => ending("win", "The goal was reached.", condition, color),
  );
}

/** Where the other side gets one more move, a piece wins at once if that move could change nothing. */
function winsEarly(game: Game, color: Color): Json | null {
  const { flagPieceSafe } = game.options;
  if (!flagPieceSafe && game.sided("flagPiece")[otherColor(color)] !== "king") return null;
  const goal = flagSquares(game, "black");
  const catchesUp = canMove(
    and(matches(fact("mover"), { pieceType: "king" }), {
      kind: "contains",
      list: goal,
      value: fact("to"),
    }),
  );
  const mayAnswer =
    color === "white" && game.sided("flagPiece").black === "king" && goal.length > 0;
  return and(
    HAS_MOVED,
    reaches(game, color, "its-side", flagPieceSafe),
    mayAnswer && or(attribute("black", "InCheck"), not(catchesUp)),
  );
}

export function flagBlocks(game: Game): PrimitiveNode[] {
  const { flagMove, flagPieceSafe, flagPieceBlockedWin } = game.options;
  const isRace = COLORS.every((color) => flagSquares(game, color).length > 0);
  const tie = (when?: Json): PrimitiveNode => {
    const both = COLORS.map((color) =>
      reaches(game, color, color, flagPieceSafe && !(flagMove && color === "white")),
    );
    return ending("draw", "Both sides reached the goal.", and(when, ...both), "white");
  };
  if (!flagMove && !flagPieceSafe) {
    const startsThere = COLORS.some((color) =>
      flagSquares(game, color).some((square) => game.start.board.get(square)?.color === color),
    );
    const turn = (flagPieceBlockedWin || startsThere) && HAS_MOVED;
    return wins(game, (color) => and(turn, reaches(game, color, "its-side", false)));
  }
  if (!flagMove) {
    const blocks = wins(game, (color) => reaches(game, color, "its-side", flagPieceSafe));
    return blocks.length > 1 ? [tie(), ...blocks] : blocks;
  }
  return [
    ...(isRace && game.sided("flagPiece").black === "king" ? [tie(IS_TO_MOVE)] : []),
    ...wins(game, (color) => and(IS_TO_MOVE, reaches(game, color, "its-side", false))),
    ...wins(game, (color) => winsEarly(game, color)),
  ];
}
