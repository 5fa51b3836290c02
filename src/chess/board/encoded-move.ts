// Inside the core a move is one integer. From the lowest bit: from (8), to (8), kind (3), type (7).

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
const TYPE_SHIFT = 19;

export function encodeMove(from: number, to: number, kind: number): number {
  return from | (to << TO_SHIFT) | (kind << KIND_SHIFT);
}

/** Adds the type promoted to, or dropped. */
export function withMoveType(move: number, type: number): number {
  return move | ((type + 1) << TYPE_SHIFT);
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
  return (move >> TYPE_SHIFT) - 1;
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

  toArray(): number[] {
    const moves = new Array<number>(this.count);
    for (let index = 0; index < this.count; index++) moves[index] = this.codes[index];
    return moves;
  }
}
