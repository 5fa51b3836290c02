import { BLACK, CASTLING_BITS, KIND_BITS, WHITE } from "./cell.js";
import { IS_ROYAL } from "./compiled-rules.js";
import { MAX_SQUARES } from "./geometry.js";

// Sets of squares, kept in step with the cells so that nothing has to scan the board for pieces.
// A set is a word for each 32 squares. The sets' words alternate in one array, WHITE's and BLACK's
// among them, so a loop steps by SETS and adds the set that it wants.

/** The kings and rooks with a right to castle. */
export const CASTLERS = 0;
export const ROYALS = 3;
export const SETS = 4;
export const SQUARES_A_WORD = 32;
/** A word with all its squares. */
export const ALL_SQUARES = -1;

/** How much of the array a board uses. */
export function lengthOfSets(size: number): number {
  return ((size + 31) >> 5) * SETS;
}

export function emptySets(): Int32Array {
  return new Int32Array(lengthOfSets(MAX_SQUARES));
}

// Every five bits in a row of this number differ, so the top five of a multiple tell how far it was
// shifted. `Math.clz32` is not among the functions that rules may use.
const DE_BRUIJN = 0x077cb531;
const BIT_BY_WINDOW = new Int32Array(32);
for (let bit = 0; bit < 32; bit++) BIT_BY_WINDOW[(DE_BRUIJN << bit) >>> 27] = bit;

/** Where the words that hold a square begin. */
export function wordsOf(square: number): number {
  return (square >> 5) * SETS;
}

/** The lowest square in `bits`, which come from the words at `at`. */
export function firstSquare(at: number, bits: number): number {
  return ((at << 3) + BIT_BY_WINDOW[Math.imul(bits & (0 - bits), DE_BRUIJN) >>> 27]) | 0;
}

/** Writes the occupied squares into `squares`, in order, and returns their number. */
export function listOccupied(sets: Int32Array, length: number, squares: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < length; at += SETS) {
    for (let bits = sets[at + WHITE] | sets[at + BLACK]; bits !== 0; bits &= bits - 1)
      squares[count++] = firstSquare(at, bits);
  }
  return count;
}

export function changeCell(
  sets: Int32Array,
  roles: Uint8Array,
  square: number,
  old: number,
  cell: number,
): void {
  const at = wordsOf(square);
  // A shift counts only to 32, so these need no remainder.
  sets[at + WHITE] ^= ((old ^ cell) & WHITE) << square;
  sets[at + BLACK] ^= (((old ^ cell) & BLACK) >> 1) << square;
  if ((roles[old & KIND_BITS] ^ roles[cell & KIND_BITS]) & IS_ROYAL)
    sets[at + ROYALS] ^= 1 << square;
  if (((old & CASTLING_BITS) === 0) !== ((cell & CASTLING_BITS) === 0))
    sets[at + CASTLERS] ^= 1 << square;
}
