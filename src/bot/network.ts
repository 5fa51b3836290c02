import { BLACK, KIND_BITS, otherSide, type Side, sideOf, WHITE } from "../chess/board/cell.js";
import { firstSquare, ROYALS, SETS } from "../chess/board/occupancy.js";
import type { Position } from "../chess/board/position.js";
import {
  FEATURES,
  featureOf,
  mirrorFor,
  type NetworkWeights,
  SQUARES,
  stageOf,
  UNIT,
  WIDTH,
} from "./network-shape.js";

// Two neighbouring sums share an integer, so that one addition serves both.
const PAIRS = WIDTH / 2;
/** Added to each sum, so that none is negative and borrows from its neighbour. */
const OFFSET = 1 << 13;
/** By a sum with its offset: the sum, clipped and squared. */
const ACTIVATIONS = Int16Array.from(
  { length: 2 * OFFSET },
  (_, sum) => Math.max(0, Math.min(UNIT, sum - OFFSET)) ** 2,
);
/** Where a row of zeros follows the others. */
const NO_ROW = FEATURES * PAIRS;

function paired(values: ArrayLike<number>, pairs: number): Int32Array {
  const packed = new Int32Array(pairs);
  for (let at = 0; at < values.length; at++) packed[at >> 1] += values[at] << (16 * (at & 1));
  return packed;
}

function kingOf({ sets }: Position, side: Side): number {
  const at = sets[ROYALS] & sets[side] ? 0 : SETS;
  return firstSquare(at, sets[at + ROYALS] & sets[at + side]);
}

/** Both sides' sums for the board that they were last shown. The next differs in few squares. */
class Sums {
  /** White's, then Black's. */
  readonly pairs: Int32Array;
  /** By side. */
  readonly pieces = new Int32Array(3);
  private readonly cells = new Int32Array(SQUARES);
  // The pieces that have come and gone, each as its square and, above that, its kind.
  private readonly come = new Int32Array(SQUARES);
  private readonly gone = new Int32Array(SQUARES);

  constructor(
    private readonly rows: Int32Array,
    biases: readonly number[],
  ) {
    const offset = biases.map((bias) => bias + OFFSET);
    this.pairs = paired([...offset, ...offset], 2 * PAIRS);
  }

  show(mem: Int32Array, whiteMirror: number, blackMirror: number): void {
    const { cells, come, gone, pieces } = this;
    let comeCount = 0;
    let goneCount = 0;
    for (let square = 0; square < SQUARES; square++) {
      const cell = mem[square] & KIND_BITS;
      const old = cells[square];
      if (cell === old) continue;
      cells[square] = cell;
      pieces[sideOf(cell)]++;
      pieces[sideOf(old)]--;
      if (cell !== 0) come[comeCount++] = square | (cell << 8);
      if (old !== 0) gone[goneCount++] = square | (old << 8);
    }
    for (let at = 0; at < comeCount || at < goneCount; at++) {
      const added = at < comeCount ? come[at] : 0;
      const removed = at < goneCount ? gone[at] : 0;
      this.swap(0, rowOf(WHITE, whiteMirror, added), rowOf(WHITE, whiteMirror, removed));
      this.swap(PAIRS, rowOf(BLACK, blackMirror, added), rowOf(BLACK, blackMirror, removed));
    }
  }

  /** `| 0` spares each sum a test for overflow. */
  private swap(start: number, added: number, removed: number): void {
    const { pairs, rows } = this;
    for (let at = 0; at < PAIRS; at++) {
      const pair = (start + at) | 0;
      pairs[pair] = (pairs[pair] + rows[(added + at) | 0] - rows[(removed + at) | 0]) | 0;
    }
  }
}

function rowOf(side: Side, mirror: number, piece: number): number {
  return piece === 0 ? NO_ROW : featureOf(side, mirror, piece >> 8, piece & 0xff) * PAIRS;
}

/** What `score` gives for a position of a kind that the network has not learnt. */
export const UNLEARNT = 1 << 29;

/** Scores positions of ordinary chess. See network-shape.ts. */
export class Network {
  private readonly outputs: Int32Array;
  private readonly constants: Int32Array;
  /** A king that crosses the middle changes every feature, so each pair of mirrors has its own. */
  private readonly sums: readonly Sums[];

  constructor({ rows, biases, outputs, constants }: NetworkWeights) {
    const bytes = atob(rows);
    const signed = new Int8Array(bytes.length);
    for (let at = 0; at < bytes.length; at++) signed[at] = bytes.charCodeAt(at);
    const pairedRows = paired(signed, NO_ROW + PAIRS);
    this.sums = Array.from({ length: 4 }, () => new Sums(pairedRows, biases));
    this.outputs = Int32Array.from(outputs);
    this.constants = Int32Array.from(constants);
  }

  /** For the side to move, in hundredths of a pawn. Its samples held no hunt for a bare king. */
  score(pos: Position): number {
    const whiteMirror = mirrorFor(WHITE, kingOf(pos, WHITE));
    const blackMirror = mirrorFor(BLACK, kingOf(pos, BLACK));
    const sums = this.sums[(whiteMirror & 1) | (blackMirror & 2)];
    sums.show(pos.mem, whiteMirror, blackMirror);
    const { pairs, pieces } = sums;
    if (pieces[WHITE] === 1 || pieces[BLACK] === 1) return UNLEARNT;
    const stage = stageOf(pieces[WHITE] + pieces[BLACK]);
    const total =
      this.weigh(pairs, pos.turn, 2 * stage * WIDTH) +
      this.weigh(pairs, otherSide(pos.turn), (2 * stage + 1) * WIDTH);
    return this.constants[stage] + ((total / (UNIT * UNIT)) | 0);
  }

  private weigh(pairs: Int32Array, side: Side, first: number): number {
    const { outputs } = this;
    const start = (side - WHITE) * PAIRS;
    let total = 0;
    for (let at = 0; at < PAIRS; at++) {
      const pair = pairs[(start + at) | 0];
      const output = (first + 2 * at) | 0;
      total = (total + Math.imul(ACTIVATIONS[pair & 0xffff], outputs[output])) | 0;
      total = (total + Math.imul(ACTIVATIONS[pair >> 16], outputs[(output + 1) | 0])) | 0;
    }
    return total;
  }
}
