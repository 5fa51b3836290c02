import {
  BLACK,
  firstSquare,
  KIND_BITS,
  NO_SQUARE,
  otherSide,
  type Position,
  ROYALS,
  SETS,
  type Side,
  typeOf,
  USUAL_TYPES,
  WHITE,
} from "../../chess/search/index.js";
import { bytesOf, startKernel } from "./kernel.js";
import {
  FEATURES,
  featureOf,
  mirrorFor,
  type NetworkWeights,
  SQUARES,
  STAGES,
  stageOf,
  UNIT,
  WIDTH,
} from "./network-shape.js";

/** A king that crosses the middle changes every feature, so each pair of mirrors has its own sums. */
const VIEWS = 4;
const SIDE_BYTES = WIDTH * Int16Array.BYTES_PER_ELEMENT;

// The kernel's memory: the features' rows, a row of zeros, each view's sums, each stage's weights.
const NO_ROW = FEATURES * WIDTH;
const SUMS = NO_ROW + WIDTH;
const OUTPUTS = SUMS + 2 * VIEWS * SIDE_BYTES;
const MEMORY_BYTES = OUTPUTS + 2 * STAGES * SIDE_BYTES;

function bitsIn(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function countOf({ sets }: Position, side: Side): number {
  return bitsIn(sets[side]) + bitsIn(sets[SETS + side]);
}

function kingOf({ sets }: Position, side: Side): number {
  const at = sets[ROYALS] & sets[side] ? 0 : SETS;
  const bits = sets[at + ROYALS] & sets[at + side];
  return bits === 0 ? NO_SQUARE : firstSquare(at, bits);
}

/** Whether a rule has brought in a type of piece that ordinary chess lacks. */
function hasStrangers({ mem, types }: Position): boolean {
  if (types.length === USUAL_TYPES.length) return false;
  for (let square = 0; square < SQUARES; square++)
    if (typeOf(mem[square]) >= USUAL_TYPES.length) return true;
  return false;
}

/** Where the row of a piece begins, given its square and, above that, its kind. */
function rowOf(side: Side, mirror: number, piece: number): number {
  return piece === 0 ? NO_ROW : featureOf(side, mirror, piece >> 8, piece & 0xff) * WIDTH;
}

function sumsOf(view: number, side: Side): number {
  return SUMS + (2 * view + side - WHITE) * SIDE_BYTES;
}

/** The score of a position of a kind that the network has not learnt. */
export const UNLEARNT = 1 << 29;

/** Scores a position of ordinary chess for the side to move, in hundredths of a pawn. */
export type Network = (pos: Position) => number;

/**
 * See network-shape.ts. It keeps the sums of the last board that it saw, from which the next differs
 * in few squares.
 */
export function networkOf({ rows, biases, outputs, constants }: NetworkWeights): Network {
  const { swap, weigh, buffer } = startKernel(MEMORY_BYTES);
  new Uint8Array(buffer).set(bytesOf(rows));
  for (let start = SUMS; start < OUTPUTS; start += SIDE_BYTES)
    new Int16Array(buffer, start).set(biases);
  new Int16Array(buffer, OUTPUTS).set(outputs);
  // By view, the cells that its sums stand for.
  const cells = new Int32Array(VIEWS * SQUARES);
  const come = new Int32Array(SQUARES);
  const gone = new Int32Array(SQUARES);

  function show({ mem }: Position, view: number, whiteMirror: number, blackMirror: number): void {
    let comeCount = 0;
    let goneCount = 0;
    for (let square = 0, slot = view * SQUARES; square < SQUARES; square++, slot++) {
      const cell = mem[square] & KIND_BITS;
      const old = cells[slot];
      if (cell === old) continue;
      cells[slot] = cell;
      if (cell !== 0) come[comeCount++] = square | (cell << 8);
      if (old !== 0) gone[goneCount++] = square | (old << 8);
    }
    const white = sumsOf(view, WHITE);
    const black = sumsOf(view, BLACK);
    for (let at = 0; at < comeCount || at < goneCount; at++) {
      const added = at < comeCount ? come[at] : 0;
      const removed = at < goneCount ? gone[at] : 0;
      swap(white, rowOf(WHITE, whiteMirror, added), rowOf(WHITE, whiteMirror, removed));
      swap(black, rowOf(BLACK, blackMirror, added), rowOf(BLACK, blackMirror, removed));
    }
  }

  return (pos) => {
    const white = countOf(pos, WHITE);
    const black = countOf(pos, BLACK);
    // Its samples held no hunt for a bare king.
    if (white === 1 || black === 1) return UNLEARNT;
    const whiteKing = kingOf(pos, WHITE);
    const blackKing = kingOf(pos, BLACK);
    if (whiteKing === NO_SQUARE || blackKing === NO_SQUARE || hasStrangers(pos)) return UNLEARNT;
    const whiteMirror = mirrorFor(WHITE, whiteKing);
    const blackMirror = mirrorFor(BLACK, blackKing);
    const view = (whiteMirror & 1) | (blackMirror & 2);
    show(pos, view, whiteMirror, blackMirror);
    const stage = stageOf(white + black);
    const weights = OUTPUTS + 2 * stage * SIDE_BYTES;
    const total =
      weigh(sumsOf(view, pos.turn), weights) +
      weigh(sumsOf(view, otherSide(pos.turn)), weights + SIDE_BYTES);
    return constants[stage] + ((total / (UNIT * UNIT)) | 0);
  };
}
