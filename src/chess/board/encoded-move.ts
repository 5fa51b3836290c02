import { MAX_TYPES } from "./cell.js";

// Inside the core a move is one integer. From the lowest bit: from (8), to (8), kind (3), option (12).
// The option is 0 for most moves. Its ranges hold, in turn: a type promoted to or dropped; a type
// gated in on `from`; one gated in on `to`; and a wall's square, together with a type or none.

export const STEP = 0;
export const DOUBLE_STEP = 1;
export const EN_PASSANT = 2;
/** `to` is the rook's square. */
export const CASTLE = 3;
export const PUSH = 4;
export const DROP = 5;
/** `from` and `to` together are the action's index. */
export const ACTION = 6;
export const PASS = 7;

export const TO_SHIFT = 8;
const KIND_SHIFT = 16;
const OPTION_SHIFT = 19;
const GATES = 1 + MAX_TYPES;
const WALLS = GATES + 2 * MAX_TYPES;
/** A move that places a wall has room for only so many types. */
export const MAX_TYPES_WITH_WALL = 26;
const WALL_STRIDE = MAX_TYPES_WITH_WALL + 1;

export function encodeMove(from: number, to: number, kind: number): number {
  return from | (to << TO_SHIFT) | (kind << KIND_SHIFT);
}

/** Adds the type promoted to, or dropped. */
export function withMoveType(move: number, type: number): number {
  return move | ((type + 1) << OPTION_SHIFT);
}

/** Only castling has a choice of gates. */
export function withGate(move: number, type: number, square: number): number {
  return move | ((GATES + type + (square === fromOf(move) ? 0 : MAX_TYPES)) << OPTION_SHIFT);
}

export function withWall(move: number, square: number): number {
  return move + ((WALLS + square * WALL_STRIDE) << OPTION_SHIFT);
}

/** For a move of a game with walls. */
export function withoutWall(move: number): number {
  return withMoveType(move & ((1 << OPTION_SHIFT) - 1), moveTypeOf(move));
}

/** Whether the move also puts something on a third square. */
export function hasThirdSquare(move: number): boolean {
  return move >> OPTION_SHIFT >= GATES;
}

/** The square where it gates a piece in or places a wall, or NO_SQUARE. */
export function thirdSquareOf(move: number): number {
  const option = move >> OPTION_SHIFT;
  if (option >= WALLS) return ((option - WALLS) / WALL_STRIDE) | 0;
  if (option < GATES) return -1;
  return option < GATES + MAX_TYPES ? fromOf(move) : toOf(move);
}

/** The type that it gates in, or NO_TYPE. */
export function gatedTypeOf(move: number): number {
  const option = move >> OPTION_SHIFT;
  return option >= GATES && option < WALLS ? (option - GATES) % MAX_TYPES : -1;
}

export function fromOf(move: number): number {
  return move & 0xff;
}

export function toOf(move: number): number {
  return (move >> TO_SHIFT) & 0xff;
}

export function kindOf(move: number): number {
  return (move >> KIND_SHIFT) & 7;
}

/** The type promoted to or dropped, or NO_TYPE. */
export function moveTypeOf(move: number): number {
  const option = move >> OPTION_SHIFT;
  if (option < GATES) return option - 1;
  return option < WALLS ? -1 : ((option - WALLS) % WALL_STRIDE) - 1;
}

export function encodeAction(index: number): number {
  return index | (ACTION << KIND_SHIFT);
}

export function actionOf(move: number): number {
  return move & 0xffff;
}

/** Whether a piece on the board makes the move. */
export function hasMover(move: number): boolean {
  return kindOf(move) < DROP;
}

export const PASS_MOVE = encodeMove(0, 0, PASS);

/** A reusable buffer of moves, so that search allocates nothing. */
export class MoveList {
  codes = new Int32Array(512);
  count = 0;

  /** Makes room for writing straight into `codes`. */
  reserve(extra: number): void {
    if (this.count + extra <= this.codes.length) return;
    const larger = new Int32Array((this.count + extra) * 2);
    larger.set(this.codes);
    this.codes = larger;
  }

  add(move: number): void {
    this.reserve(1);
    this.codes[this.count++] = move;
  }

  /** Takes out the moves that `rejects`. */
  removeIf(rejects: (move: number) => boolean): void {
    let kept = 0;
    for (let index = 0; index < this.count; index++)
      if (!rejects(this.codes[index])) this.codes[kept++] = this.codes[index];
    this.count = kept;
  }

  toArray(): number[] {
    const moves = new Array<number>(this.count);
    for (let index = 0; index < this.count; index++) moves[index] = this.codes[index];
    return moves;
  }
}
