// All that a search may use of the engine. It lists, makes and judges moves through a
// SearchPosition. The rest reads the board: plain functions and constants, so that they inline.

export { attacks, inCheck } from "../board/attacks.js";
export { pieceNumber } from "../board/attributes.js";
export {
  BLACK,
  CROWN_BITS,
  colorOf,
  KIND_BITS,
  makeCell,
  otherSide,
  SIDES,
  type Side,
  sideFor,
  sideOf,
  typeOf,
  WHITE,
  withType,
} from "../board/cell.js";
export { IS_PAWN, IS_ROYAL, type MoveTables } from "../board/compiled-rules.js";
export {
  CASTLE,
  DOUBLE_STEP,
  fromOf,
  hasMover,
  kindOf,
  MoveList,
  moveTypeOf,
  toOf,
} from "../board/encoded-move.js";
export { endingByRule, endingWithoutMoves } from "../board/endings.js";
export { type Geometry, MAX_BOARD_SIDE, MAX_SQUARES, NO_SQUARE } from "../board/geometry.js";
export { isObliged } from "../board/legal-moves.js";
export { victimOf } from "../board/make-move.js";
export { moveTablesOf } from "../board/move-tables.js";
export { ON_SQUARE } from "../board/movement.js";
export { firstSquare, listOccupied, ROYALS, SETS } from "../board/occupancy.js";
export { KING, NO_TYPE, PAWN, USUAL_TYPES } from "../board/piece-types.js";
export {
  checksSlot,
  HALFMOVES,
  handSizeSlot,
  handSlot,
  type Position,
  TURN,
} from "../board/position.js";
export type { Route } from "../board/rays.js";
export { WALK_CAPTURES, walkMoves, walkSlot } from "../board/walk.js";
export type { Color } from "../types/basics.js";
export type { Ending, Move } from "../types/moves.js";
export type { ChessState } from "../types/state.js";
export { isPureChance, SearchPosition } from "./search-position.js";
