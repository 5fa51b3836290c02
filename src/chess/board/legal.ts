import type { Refusal } from "../types/moves.js";
import { inCheck } from "./attacks.js";
import { sharedAttribute } from "./attributes.js";
import { addPieceMoves } from "./candidates.js";
import { colorOf, typeOf } from "./cell.js";
import type { Obligation } from "./laws.js";
import { destinationOf } from "./make.js";
import { DROP, fromOf, hasMover, kindOf, MoveList, PASS_MOVE } from "./move-code.js";
import { KING } from "./piece-types.js";
import type { Position } from "./position.js";
import { type Judging, mayProhibit } from "./routes.js";
import { Safety } from "./safety.js";
import { addSpecialMoves } from "./special-moves.js";
import { TORNADO } from "./terrain.js";

/** How many steps the passives' conditions may take in all, for one list of moves. */
export const FUEL = 500_000;

// One is enough: a passive's condition cannot list moves, so listing never nests.
const safety = new Safety();
const scratch = new MoveList();
const ALL = 1 << 29;

/** The moves that movement, the prohibitions and king safety allow. */
export function listSafeMoves(pos: Position, list: MoveList, judging: Judging): void {
  list.count = 0;
  safety.prepare(pos);
  addPieceMoves(pos, list, judging, safety, ALL);
  addSpecialMoves(pos, list, judging, safety);
}

const ONLY_KING: Obligation = {
  refusal: "only-king",
  accepts: (pos, move) => {
    if (!hasMover(move)) return false;
    const cell = pos.mem[fromOf(move)];
    const { types } = pos.laws.royalty[colorOf(pos.turn)];
    return pos.isRoyal(cell) || (types.length === 0 && typeOf(cell) === KING);
  },
};

const INTO_TORNADO: Obligation = {
  refusal: "must-move-to-square",
  accepts: (pos, move) =>
    kindOf(move) <= DROP && (pos.terrain.at[destinationOf(pos, move)] & TORNADO) !== 0,
};

export function onlyKingMayMove(pos: Position): boolean {
  return pos.laws.modifiers.size > 0 && sharedAttribute(pos, "BlockAllExceptKing", "game") === true;
}

/** Told of each move that an obligation takes off the list. */
export type OnNarrowed = (move: number, refusal: Refusal) => void;

function narrow(pos: Position, list: MoveList, obligation: Obligation, told?: OnNarrowed): void {
  const before = told ? list.toArray() : null;
  let kept = 0;
  for (let index = 0; index < list.count; index++) {
    if (obligation.accepts(pos, list.codes[index])) list.codes[kept++] = list.codes[index];
  }
  if (kept === 0) return;
  list.count = kept;
  for (const move of before ?? []) {
    if (!list.codes.subarray(0, kept).includes(move)) told?.(move, obligation.refusal);
  }
}

/** The legal moves of the side to move. None means checkmate or stalemate. */
export function listLegalMoves(
  pos: Position,
  list: MoveList,
  fuel = FUEL,
  told?: OnNarrowed,
): void {
  pos.fuel = fuel;
  listSafeMoves(pos, list, "move");
  if (list.count === 0) {
    if (!mayProhibit(pos) || inCheck(pos, pos.turn)) return;
    listSafeMoves(pos, list, "unprohibited");
    if (list.count === 0) return;
    list.codes[0] = PASS_MOVE;
    list.count = 1;
    return;
  }
  if (onlyKingMayMove(pos)) narrow(pos, list, ONLY_KING, told);
  if (pos.terrain.any & TORNADO) narrow(pos, list, INTO_TORNADO, told);
  const { obligations } = pos.laws;
  for (let index = 0; index < obligations.length; index++)
    narrow(pos, list, obligations[index], told);
}

/** Whether `listLegalMoves` would find any. The first piece that can move usually settles it. */
export function hasLegalMove(pos: Position): boolean {
  pos.fuel = FUEL;
  scratch.count = 0;
  safety.prepare(pos);
  addPieceMoves(pos, scratch, "move", safety, 1);
  if (scratch.count === 0) listLegalMoves(pos, scratch);
  return scratch.count > 0;
}
