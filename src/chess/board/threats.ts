import { attacks } from "./attacks.js";
import { BLACK, KIND_BITS, MOVED, WHITE } from "./cell.js";
import { MAX_SQUARES } from "./geometry.js";
import { IS_ROYAL } from "./laws.js";
import { BY_HOPPER, ON_SQUARE, type Route, UNSTOPPABLE } from "./movement.js";
import type { Position } from "./position.js";
import { profileOf } from "./profile.js";

/** Each line has one bit of a small integer. */
const MAX_LINES = 30;

/**
 * The enemy's lines to the royals of the side to move, for those with at most one piece in the way.
 * A move leaves a line open exactly when `(open | shielding[from]) & ~closing[to]` has its bit, so
 * most moves need no simulating. Prohibitions are ignored here: they only ever lift a threat.
 */
export class Threats {
  /** The lines with nothing in the way. */
  open = 0;
  /** By square: the lines that its piece alone blocks. */
  readonly shielding = new Int32Array(MAX_SQUARES);
  /** By square: the lines that a piece closes by going there. */
  readonly closing = new Int32Array(MAX_SQUARES);
  /** False when a hopper bears on a royal, or there are too many lines: then they tell nothing. */
  complete = true;
  /** Some enemy hops, wherever it stands. */
  facesHopper = false;
  private lines = 0;
  /** The squares to wipe before the next trace. */
  private readonly marked = new Uint8Array(MAX_SQUARES);
  private markedCount = 0;

  // The spare slot takes the last write of the survey, which writes before it decides.
  readonly own = new Uint8Array(MAX_SQUARES + 1);
  ownCount = 0;
  readonly royals = new Uint8Array(MAX_SQUARES);
  royalCount = 0;
  private readonly enemies = new Uint8Array(MAX_SQUARES + 1);
  private enemyCount = 0;
  /** The enemies that could reach a square beside a royal on an empty board. */
  private readonly nearby = new Uint8Array(MAX_SQUARES);
  private nearbyCount = 0;

  /** Lists both sides' pieces. Only runs of four empty squares are branched on: single ones are unpredictable. */
  survey(pos: Position): void {
    const { mem } = pos;
    const { own, enemies } = this;
    const ownShift = pos.turn === WHITE ? 0 : 1;
    const enemyShift = pos.turn === BLACK ? 0 : 1;
    let ownCount = 0;
    let enemyCount = 0;
    // The cells past a board's last square are empty, up to a multiple of four.
    for (let first = 0, size = pos.geometry.size; first < size; first += 4) {
      if ((mem[first] | mem[first + 1] | mem[first + 2] | mem[first + 3]) === 0) continue;
      for (let square = first; square < first + 4; square++) {
        const cell = mem[square];
        own[ownCount] = square;
        ownCount = (ownCount + ((cell >> ownShift) & 1)) | 0;
        enemies[enemyCount] = square;
        enemyCount = (enemyCount + ((cell >> enemyShift) & 1)) | 0;
      }
    }
    this.ownCount = ownCount;
    this.enemyCount = enemyCount;
  }

  trace(pos: Position): void {
    for (let index = 0; index < this.markedCount; index++) {
      this.shielding[this.marked[index]] = 0;
      this.closing[this.marked[index]] = 0;
    }
    this.markedCount = 0;
    this.lines = 0;
    this.open = 0;
    this.complete = true;
    this.facesHopper = false;
    this.royalCount = 0;
    const { mem } = pos;
    const { roles } = pos.laws;
    const { own } = this;
    for (let index = 0, count = this.ownCount; index < count; index++) {
      if (roles[mem[own[index]] & KIND_BITS] & IS_ROYAL) this.traceTo(pos, own[index]);
    }
  }

  /** Whether one of the surveyed enemies, if it is still there, attacks the square. */
  reaches(pos: Position, square: number, side: number): boolean {
    const { mem } = pos;
    const { enemies } = this;
    const row = square * pos.geometry.size;
    for (let index = 0, count = this.enemyCount; index < count; index++) {
      const from = enemies[index];
      if (
        !(mem[from] & side) ||
        !(profileOf(pos, mem[from], from).threatens[row + from] & ON_SQUARE)
      )
        continue;
      if (attacks(pos, from, square)) return true;
    }
    return false;
  }

  /** Whether an enemy has a line to the square beside the sole royal, once that has left. Hops are not judged. */
  coversStep(pos: Position, from: number, to: number): boolean {
    return anyCovers(pos, this.nearby, this.nearbyCount, to, from, from);
  }

  /** Whether an enemy has a line to a square on the sole royal's way to castling, once it and another have left. */
  covers(pos: Position, square: number, royal: number, alsoVacated: number): boolean {
    return Math.abs(square - royal) <= 2
      ? anyCovers(pos, this.nearby, this.nearbyCount, square, royal, alsoVacated)
      : anyCovers(pos, this.enemies, this.enemyCount, square, royal, alsoVacated);
  }

  private traceTo(pos: Position, royal: number): void {
    const { mem } = pos;
    const { enemies, nearby } = this;
    const row = royal * pos.geometry.size;
    const { profiles } = pos.laws;
    let nearbyCount = 0;
    this.royals[this.royalCount++] = royal;
    for (let index = 0, count = this.enemyCount; index < count; index++) {
      const from = enemies[index];
      const profile = profiles[mem[from] & KIND_BITS] ?? profileOf(pos, mem[from], from);
      const threat = profile.threatens[row + from];
      if (profile.hops) this.facesHopper = true;
      if (threat === 0) continue;
      nearby[nearbyCount++] = from;
      if (threat & BY_HOPPER) this.complete = false;
      if (!(threat & ON_SQUARE)) continue;
      const routes = profile.movement.routes[row + from] as readonly Route[];
      for (let way = 0; way < routes.length; way++) {
        if (isLiveCapture(mem[from], routes[way])) this.traceLine(mem, from, routes[way]);
      }
    }
    this.nearbyCount = nearbyCount;
  }

  private traceLine(mem: Int32Array, from: number, { ray, index }: Route): void {
    const { squares } = ray;
    let shield = -1;
    for (let at = 0; at < index; at++) {
      if (mem[squares[at]] === 0) continue;
      if (shield >= 0) return;
      shield = squares[at];
    }
    if (this.lines === MAX_LINES) {
      this.complete = false;
      return;
    }
    const line = 1 << this.lines++;
    if (shield < 0) this.open |= line;
    else this.shielding[shield] |= line;
    for (let at = -1; at < index; at++) {
      const square = at < 0 ? from : squares[at];
      if (this.closing[square] === 0) this.marked[this.markedCount++] = square;
      this.closing[square] |= line;
    }
  }
}

function isLiveCapture(cell: number, { ray: { leg } }: Route): boolean {
  return leg.captures && !(leg.initial && cell & MOVED);
}

/** Reads the lines as if the pieces had left, and so writes nothing to the board. */
function anyCovers(
  pos: Position,
  enemies: Uint8Array,
  count: number,
  square: number,
  vacated: number,
  alsoVacated: number,
): boolean {
  const { mem } = pos;
  const row = square * pos.geometry.size;
  for (let index = 0; index < count; index++) {
    const from = enemies[index];
    const profile = profileOf(pos, mem[from], from);
    const threat = profile.threatens[row + from];
    if (!(threat & ON_SQUARE)) continue;
    if (threat & UNSTOPPABLE) return true;
    const routes = profile.movement.routes[row + from] as readonly Route[];
    for (let way = 0; way < routes.length; way++) {
      const { ray, index: length } = routes[way];
      let at = 0;
      while (
        at < length &&
        (mem[ray.squares[at]] === 0 ||
          ray.squares[at] === vacated ||
          ray.squares[at] === alsoVacated)
      )
        at++;
      if (at === length && isLiveCapture(mem[from], routes[way])) return true;
    }
  }
  return false;
}
