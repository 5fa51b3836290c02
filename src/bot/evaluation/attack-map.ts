import {
  BLACK,
  type Geometry,
  MAX_SQUARES,
  NO_SQUARE,
  ON_SQUARE,
  otherSide,
  type Position,
  type Side,
  WHITE,
} from "../../chess/search/index.js";
import {
  HOPS,
  HOPS_SHORT,
  MAY_CAPTURE,
  MAY_MOVE,
  REST_SHIFT,
  SQUARE_BITS,
} from "./attack-lines.js";
import type { PieceTable, PieceTables } from "./piece-tables.js";
import type { Survey } from "./survey.js";
import { PAWN_LIKE } from "./terms.js";

/** In `attackers`, how far a side's bit is shifted for each rank of attacker. A pawn's is not. */
export const BY_LIGHT = 2;
export const BY_HEAVY = 4;
const BY_QUEENLY = 6;
export const BY_ROYAL = 8;
export const TWICE = 10;
/** By kind. */
const SHIFTS = Uint8Array.of(BY_LIGHT, BY_LIGHT, BY_HEAVY, BY_QUEENLY, 0, BY_ROYAL);

/** The bits of `attackers` for the side's pieces, other than its royals. */
export function commonersOf(side: Side): number {
  return side * 0b01010101;
}

/** The bits of `attackers` for any of the side's pieces. */
export function anyOf(side: Side): number {
  return side * 0b0101010101;
}

const MOST_CHECKS = 64;

/** Who attacks which square, by the pieces' own lines. It is refilled for each position. */
export class AttackMap {
  /** By square. */
  readonly attackers: Int32Array;
  /** By the square of a piece: the squares that it can go to and no enemy pawn guards. */
  readonly reach = new Uint8Array(MAX_SQUARES);
  /** By the square of a piece: how many squares it attacks in the ring of the enemy's royal. */
  readonly pressure = new Uint8Array(MAX_SQUARES);
  /** Moves that might give check, each a target and, above that, where its piece stands. */
  readonly checks = new Int32Array(MOST_CHECKS);
  checkCount = 0;
  /** By square, the sides in whose royal's ring it lies. */
  private readonly rings: Uint8Array;
  private readonly ringed = Int32Array.of(NO_SQUARE, NO_SQUARE, NO_SQUARE);

  constructor(
    private readonly geometry: Geometry,
    private readonly survey: Survey,
    private readonly tables: PieceTables,
  ) {
    this.attackers = new Int32Array(geometry.size);
    this.rings = new Uint8Array(geometry.size);
  }

  fill(pos: Position): void {
    const { survey, tables } = this;
    const { mem } = pos;
    this.attackers.fill(0);
    this.checkCount = 0;
    this.moveRing(WHITE);
    this.moveRing(BLACK);
    // The pawns come first, because the officers' reach depends on them.
    for (let index = 0; index < survey.pawnCount; index++)
      this.tracePawn(mem, tables.of(pos, mem[survey.pawns[index]]), survey.pawns[index]);
    for (let index = 0; index < survey.pieceCount; index++) {
      const table = tables.of(pos, mem[survey.pieces[index]]);
      if (table.kind !== PAWN_LIKE) this.trace(mem, table, survey.pieces[index]);
    }
  }

  private moveRing(side: Side): void {
    const { rings, ringed, geometry } = this;
    const royal = this.survey.royal[side];
    if (royal === ringed[side]) return;
    for (const centre of [ringed[side], royal])
      if (centre !== NO_SQUARE) for (const near of geometry.neighbours[centre]) rings[near] ^= side;
    ringed[side] = royal;
  }

  /** Half of the pieces are pawns, and their lines are captures alone. */
  private tracePawn(mem: Int32Array, { side, steps, starts }: PieceTable, from: number): void {
    const { attackers, rings } = this;
    let near = 0;
    for (let at = starts[from], end = starts[from + 1]; at < end; at++) {
      const to = steps[at] & SQUARE_BITS;
      if (steps[at] & MAY_CAPTURE) attackers[to] |= side | ((attackers[to] & side) << TWICE);
      near |= rings[to];
      if (mem[to] !== 0) at += steps[at] >> REST_SHIFT;
    }
    this.pressure[from] = near & ~side;
  }

  private trace(mem: Int32Array, table: PieceTable, from: number): void {
    const { attackers, rings } = this;
    const { side, steps, starts, kind } = table;
    const enemy = otherSide(side);
    const royal = this.survey.royal[enemy];
    const seeksChecks = royal !== NO_SQUARE && kind < PAWN_LIKE;
    const row = royal * attackers.length;
    const { threatens } = table.movements[from];
    const own = anyOf(side);
    const mark = side << SHIFTS[kind];
    let reach = 0;
    let pressure = 0;
    /** The last step of a hopper's ray, once it has found its screen. */
    let hoppedUntil = -1;
    for (let at = starts[from], end = starts[from + 1]; at < end; at++) {
      const step = steps[at];
      const to = step & SQUARE_BITS;
      const cell = mem[to];
      if (step & HOPS && at > hoppedUntil) {
        if (cell !== 0) hoppedUntil = at + (step >> REST_SHIFT);
        continue;
      }
      const known = attackers[to];
      if (step & MAY_CAPTURE) {
        attackers[to] = known | mark | (known & own ? side << TWICE : 0);
        if (rings[to] & enemy) pressure++;
      }
      if (cell === 0 ? step & MAY_MOVE : cell & enemy && step & MAY_CAPTURE) {
        if (!(known & enemy)) reach++;
        if (seeksChecks && threatens[row + to] & ON_SQUARE && this.checkCount < MOST_CHECKS)
          this.checks[this.checkCount++] = to | (from << 8);
      }
      if (cell !== 0 || step & HOPS_SHORT) at += step >> REST_SHIFT;
    }
    this.reach[from] = reach;
    this.pressure[from] = pressure;
  }
}
