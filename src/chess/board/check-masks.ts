import { KIND_BITS, MOVED, otherSide } from "./cell.js";
import { MAX_SQUARES, NO_SQUARE } from "./geometry.js";
import { linesOf } from "./move-tables.js";
import { BY_HOPPER, ON_SQUARE, RING_BITS, RING_SHIFT, SURE_RING_SHIFT } from "./movement.js";
import { emptySets, firstSquare, ROYALS, SETS, wordsOf } from "./occupancy.js";
import type { Position } from "./position.js";
import type { Route } from "./rays.js";

/** Each line has one bit of a small integer. */
const MAX_LINES = 29;
/** In a pin mask: a hopper may give check once this piece has moved, which only simulating tells. */
export const UNSURE = 1 << MAX_LINES;

/**
 * The enemy's lines to the royals of the side to move, for those with at most one piece in the way.
 * A move leaves a line open exactly when `(open | pinMasks[from]) & ~checkMasks[to]` has its bit, so
 * most moves need no simulating. Prohibitions are ignored here: they only ever lift a threat.
 */
export class CheckMasks {
  /** By square: the lines that its piece alone blocks. */
  readonly pinMasks = new Int32Array(MAX_SQUARES);
  /** The squares of those pinned pieces, laid out as one of the sets in occupancy.ts. */
  readonly pinned = emptySets();
  /** By square: the lines that a piece closes by going there. */
  readonly checkMasks = new Int32Array(MAX_SQUARES);
  /** The squares to wipe before the next trace. */
  private readonly marked = new Uint8Array(2 * MAX_SQUARES);
  /** The enemies with a line into the sole royal's ring: each one's square, and above it the ring's bits. */
  private readonly nearby = new Int32Array(MAX_SQUARES);
  /** The lines with nothing in the way. */
  open = 0;
  /** False when a hopper has under two pieces between it and a royal, or there are too many lines: then they tell nothing. */
  complete = true;
  /** Where the side's only royal stands; NO_SQUARE when it has none or several. */
  soleRoyal = NO_SQUARE;
  private lines = 0;
  private markedCount = 0;

  /** The squares of the sole royal's ring that an enemy threatens whatever else stands on the board. */
  private surelyCovered = 0;
  /** Those that some enemy has a line to, whatever stands in the way. */
  private inReach = 0;
  private nearbyCount = 0;

  trace(pos: Position): void {
    for (let index = 0; index < this.markedCount; index++) {
      const square = this.marked[index];
      this.pinMasks[square] = 0;
      this.checkMasks[square] = 0;
      this.pinned[wordsOf(square)] = 0;
    }
    this.markedCount = 0;
    this.lines = 0;
    this.open = 0;
    this.complete = true;
    const { sets, turn } = pos;
    let royals = 0;
    let royal = NO_SQUARE;
    for (let at = 0; at < pos.setsLength; at += SETS) {
      for (let bits = sets[at + ROYALS] & sets[at + turn]; bits !== 0; bits &= bits - 1) {
        royal = firstSquare(at, bits);
        royals++;
        this.traceTo(pos, royal);
      }
    }
    this.soleRoyal = royals === 1 ? royal : NO_SQUARE;
  }

  /**
   * Whether an enemy has a line to a square in the sole royal's ring, once the royal and the piece
   * on `alsoVacated` have left. `bit` is the square's ring bit. Hops are not judged.
   */
  covers(pos: Position, square: number, bit: number, alsoVacated: number): boolean {
    if (this.surelyCovered & bit) return true;
    if (!(this.inReach & bit)) return false;
    for (let index = 0, count = this.nearbyCount; index < count; index++) {
      const enemy = this.nearby[index];
      if ((enemy >> 8) & bit && hasLine(pos, enemy & 0xff, square, this.soleRoyal, alsoVacated))
        return true;
    }
    return false;
  }

  private traceTo(pos: Position, royal: number): void {
    const { mem, sets } = pos;
    const enemy = otherSide(pos.turn);
    const row = royal * pos.geometry.size;
    const { moveTablesByKind } = pos.rules;
    let nearbyCount = 0;
    let all = 0;
    for (let at = 0; at < pos.setsLength; at += SETS) {
      for (let bits = sets[at + enemy]; bits !== 0; bits &= bits - 1) {
        const from = firstSquare(at, bits);
        const moveTables = moveTablesByKind[mem[from] & KIND_BITS] ?? linesOf(pos, mem[from], from);
        const threat = moveTables.threatens[row + from];
        if (threat === 0) continue;
        all |= threat;
        const ring = (threat >> RING_SHIFT) & RING_BITS;
        if (ring !== 0) this.nearby[nearbyCount++] = from | (ring << 8);
        if (!(threat & ON_SQUARE)) continue;
        const routes = moveTables.movement.routes[row + from] as readonly Route[];
        for (let way = 0; way < routes.length; way++) {
          if (!isLiveCapture(mem[from], routes[way])) continue;
          if (routes[way].ray.leg.hop === "none") this.traceLine(mem, from, routes[way]);
          else this.traceHop(mem, routes[way]);
        }
      }
    }
    if (all & BY_HOPPER) this.markUnsure(royal);
    this.surelyCovered = all >> SURE_RING_SHIFT;
    this.inReach = all >> RING_SHIFT;
    this.nearbyCount = nearbyCount;
  }

  private markUnsure(square: number): void {
    if (this.pinMasks[square] & UNSURE) return;
    this.marked[this.markedCount++] = square;
    this.pinMasks[square] |= UNSURE;
    this.pinned[wordsOf(square)] |= 1 << square;
  }

  /** A move takes at most one screen away, so behind two only a screen's own move matters. */
  private traceHop(mem: Int32Array, { ray: { squares }, index }: Route): void {
    let screens = 0;
    for (let at = 0; at < index; at++) if (mem[squares[at]] !== 0) screens++;
    if (screens < 2) this.complete = false;
    if (screens !== 2) return;
    for (let at = 0; at < index; at++) if (mem[squares[at]] !== 0) this.markUnsure(squares[at]);
  }

  private traceLine(mem: Int32Array, from: number, { ray, index }: Route): void {
    const { squares } = ray;
    let blocker = -1;
    for (let at = 0; at < index; at++) {
      if (mem[squares[at]] === 0) continue;
      if (blocker >= 0) return;
      blocker = squares[at];
    }
    if (this.lines === MAX_LINES) {
      this.complete = false;
      return;
    }
    const line = 1 << this.lines++;
    if (blocker < 0) this.open |= line;
    else {
      this.pinMasks[blocker] |= line;
      this.pinned[wordsOf(blocker)] |= 1 << blocker;
    }
    for (let at = -1; at < index; at++) {
      const square = at < 0 ? from : squares[at];
      if (this.checkMasks[square] === 0) this.marked[this.markedCount++] = square;
      this.checkMasks[square] |= line;
    }
  }
}

function isLiveCapture(cell: number, { ray: { leg } }: Route): boolean {
  return leg.captures === true && (leg.initial === false || (cell & MOVED) === 0);
}

/** Reads the lines as if two pieces had left, and so writes nothing to the board. */
function hasLine(
  pos: Position,
  from: number,
  to: number,
  vacated: number,
  alsoVacated: number,
): boolean {
  const { mem } = pos;
  const { movement } = linesOf(pos, mem[from], from);
  const routes = movement.routes[to * pos.geometry.size + from] as readonly Route[];
  for (let way = 0; way < routes.length; way++) {
    const { ray, index } = routes[way];
    const { squares } = ray;
    let at = 0;
    while (
      at < index &&
      (mem[squares[at]] === 0 || squares[at] === vacated || squares[at] === alsoVacated)
    )
      at++;
    if (at === index && isLiveCapture(mem[from], routes[way])) return true;
  }
  return false;
}
