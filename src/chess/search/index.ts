// All that a search may use of the engine. It lists, makes and judges moves through a
// SearchPosition. The rest reads the board: plain functions and constants, so that they inline.

export { attacks, inCheck } from "../board/attacks.js";
export { pieceNumber } from "../board/attributes.js";
export {
  BLACK,
  colorOf,
  idOf,
  KIND_BITS,
  MAX_PIECE_ID,
  MAX_TYPES,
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
export type { CompiledRules, MoveTables } from "../board/compiled-rules.js";
export {
  CASTLE,
  DOUBLE_STEP,
  DROP,
  fromOf,
  hasMover,
  kindOf,
  MoveList,
  moveTypeOf,
  thirdSquareOf,
  toOf,
} from "../board/encoded-move.js";
export { endingByRule, endingWithoutMoves } from "../board/endings.js";
export { type Geometry, MAX_BOARD_SIDE, MAX_SQUARES, NO_SQUARE } from "../board/geometry.js";
export { isObliged } from "../board/legal-moves.js";
export { victimOf } from "../board/make-move.js";
export { moveTablesOf } from "../board/move-tables.js";
export { ON_SQUARE } from "../board/movement.js";
export { firstSquare, listOccupied, ROYALS, SETS } from "../board/occupancy.js";
export { KING, KNIGHT, NO_TYPE, USUAL_TYPES } from "../board/piece-types.js";
export {
  checksSlot,
  HALFMOVES,
  handSizeSlot,
  handSlot,
  PLY,
  type Position,
  TURN,
} from "../board/position.js";
export type { Route } from "../board/rays.js";
export { isPassedOver } from "../board/rays.js";
export { isPathClear } from "../board/routes.js";
export type { PlayedStep } from "../notation/known-step.js";
export type { Color } from "../types/basics.js";
export type { Ending, Move } from "../types/moves.js";
export type { ChessState, Marker, RuleInForce } from "../types/state.js";
export type { ForeseeableCard } from "./deck.js";
export { isPureChance, SearchPosition } from "./search-position.js";
export { type SupposedPiece, Supposition } from "./supposition.js";
export { type Recollection, Viewpoint } from "./viewpoint.js";
