import type { Json } from "../../../kit/json.js";
import { COLORS } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import type { Game } from "../game/game.js";
import {
  and,
  any,
  attribute,
  block,
  canMove,
  compare,
  count,
  ending,
  exists,
  few,
  IN_CHECK,
  IS_TO_MOVE,
  not,
  PROMOTES,
} from "./write.js";

// What it means to have no move.

const OWN_PIECES = count({ color: "its-side" });

export function losesByPawnDrop(game: Game): boolean {
  const { shogiPawnDropMateIllegal, pieceDrops, checkmateValue } = game.options;
  const canDrop = pieceDrops && game.fields("shogiPawn");
  const hasKing = COLORS.some((color) => game.hasKing(color));
  return shogiPawnDropMateIllegal && canDrop && hasKing && checkmateValue !== "win";
}

/** Fairy-Stockfish lets the pawn be dropped, and gives the game to the side that it mates. */
function pawnDropMate(game: Game): PrimitiveNode[] {
  if (!losesByPawnDrop(game)) return [];
  const wasDrop = and(
    exists(attribute("game", "LastTo")),
    not(exists(attribute("game", "LastFrom"))),
  );
  const attackedBy = { exceptType: few(game.ids(["shogiPawn"])) };
  const byOthers = any({ royal: true, color: "its-side", attackedBy });
  const mated = and(IS_TO_MOVE, IN_CHECK, wasDrop, not(byOthers), not(canMove()));
  return [ending("win", "A dropped pawn may not give mate.", mated)];
}

function stalemate(game: Game): PrimitiveNode[] {
  const { stalemateValue: result, stalematePieceCount } = game.options;
  if (result === "draw") return [];
  if (!stalematePieceCount) return [block("set-stalemate", { result })];
  const stuckWith = (op: string): Json =>
    and(
      IS_TO_MOVE,
      compare(OWN_PIECES, op, count({ color: "its-enemy" })),
      not(IN_CHECK),
      not(canMove()),
    );
  const reason = "There was no move left, so the pieces were counted.";
  return [
    ending(result, reason, stuckWith("<")),
    ending(result === "win" ? "loss" : "win", reason, stuckWith(">")),
  ];
}

function lastPawn(game: Game): PrimitiveNode[] {
  if (!game.options.sittuyinPromotion || !game.fields("pawn")) return [];
  const condition = and(
    IS_TO_MOVE,
    compare(OWN_PIECES, "=", 2),
    compare(count({ pieceType: "pawn", color: "its-side" }), "=", 1),
    not(IN_CHECK),
    canMove(),
    not(canMove(not(PROMOTES))),
  );
  return [ending("draw", "Stalemate: the last pawn need not promote.", condition)];
}

export function noMoveBlocks(game: Game): PrimitiveNode[] {
  const { checkmateValue: result } = game.options;
  const mate = result === "loss" ? [] : [block("set-checkmate", { result })];
  return [...mate, ...pawnDropMate(game), ...stalemate(game), ...lastPawn(game)];
}
