import {
  fromOf,
  hasMover,
  KIND_BITS,
  MAX_SQUARES,
  MAX_TYPES,
  moveTypeOf,
  type Position,
  toOf,
} from "../../chess/search/index.js";
import { moverOf } from "./static-exchange.js";

export const MAX_PLY = 64;

const MAX_RECORD = 1 << 13;
/** A move comes from a square or, after those, from the hand. */
const SOURCES = MAX_SQUARES + MAX_TYPES + 1;
const SEQUELS = 1 << 17;
/** Keeps what follows one's own move apart from what answers the opponent's. */
const OWN_MOVE = 0x9e37;

/** Remembers which quiet moves have refuted others. */
export class Ordering {
  /** By ply, the last quiet move to do so. */
  readonly killers = new Int32Array(MAX_PLY + 2);
  private readonly history = new Int16Array(2 * SOURCES * MAX_SQUARES);
  /** The same by each of the two moves before, hashed. */
  private readonly sequels = new Int16Array(SEQUELS);
  /** By ply, from one before the root: which piece went where to get there. */
  private readonly arrivals = new Int32Array(MAX_PLY + 2);

  /** Notes the move that is about to be made. */
  enter(pos: Position, move: number, ply: number): void {
    this.arrivals[ply + 2] = move < 0 ? 0 : Math.imul(arrivalOf(pos, move), 40503) & (SEQUELS - 1);
  }

  /** How well a quiet move has done. */
  recordOf(pos: Position, move: number, ply: number): number {
    const { sequels, arrivals } = this;
    const arrival = arrivalOf(pos, move);
    return (
      this.history[slotOf(pos, move)] +
      sequels[(arrivals[ply + 1] + arrival) & (SEQUELS - 1)] +
      sequels[(arrivals[ply] + arrival + OWN_MOVE) & (SEQUELS - 1)]
    );
  }

  reward(pos: Position, move: number, ply: number, depth: number): void {
    this.killers[ply] = move;
    this.nudge(pos, move, ply, Math.min(1500, 200 * depth - 80));
  }

  punish(pos: Position, move: number, ply: number, depth: number): void {
    this.nudge(pos, move, ply, -Math.min(1200, 160 * depth - 60));
  }

  private nudge(pos: Position, move: number, ply: number, amount: number): void {
    if (move < 0) return;
    const { sequels, arrivals } = this;
    const arrival = arrivalOf(pos, move);
    nudge(this.history, slotOf(pos, move), amount);
    nudge(sequels, (arrivals[ply + 1] + arrival) & (SEQUELS - 1), amount);
    nudge(sequels, (arrivals[ply] + arrival + OWN_MOVE) & (SEQUELS - 1), amount);
  }
}

function slotOf(pos: Position, move: number): number {
  const source = hasMover(move) ? fromOf(move) : MAX_SQUARES + 1 + moveTypeOf(move);
  return ((pos.turn - 1) * SOURCES + source) * MAX_SQUARES + toOf(move);
}

function arrivalOf(pos: Position, move: number): number {
  return (moverOf(pos, move) & KIND_BITS) * MAX_SQUARES + toOf(move);
}

/** The nearer a count is to the limit, the less it grows. */
function nudge(counts: Int16Array, slot: number, amount: number): void {
  counts[slot] += amount - (((counts[slot] * Math.abs(amount)) / MAX_RECORD) | 0);
}
