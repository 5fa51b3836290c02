import { inCheck } from "./attacks.js";
import { crossesAttack, kingLanding } from "./castling.js";
import { idOf, makeCell, otherSide, SIDE_BITS, withType } from "./cell.js";
import { NO_SQUARE } from "./geometry.js";
import { afterMove, makeCertain } from "./make.js";
import {
  CASTLE,
  DOUBLE_STEP,
  DROP,
  fromOf,
  kindOf,
  type MoveList,
  moveTypeOf,
  PUSH,
  toOf,
} from "./move-code.js";
import { NO_TYPE } from "./piece-types.js";
import { type Position, ROYALS_LOST } from "./position.js";
import { Threats } from "./threats.js";

/** Losing a royal is worse than anything; taking the enemy's ends the game before any reply. */
function verdictOnLosses(pos: Position): boolean | null {
  const lost = pos.mem[ROYALS_LOST];
  return lost === 0 ? null : !(lost & pos.turn);
}

function moverIsSafe(pos: Position): boolean {
  return verdictOnLosses(pos) ?? !inCheck(pos, pos.turn);
}

/**
 * King safety for one position. The general path simulates what is certain of each move and looks
 * for check; the threat lines spare that wherever they give the same answer.
 */
export class Safety {
  readonly threats = new Threats();
  /** The lines are known and hold after any move. */
  private traced = false;
  /** Also, a plain move does nothing but put its piece on its target. */
  private predictable = false;
  /** Also, nothing lifts a threat, so a line left open is a check. */
  private exact = false;
  /** The side to move cannot be checked at all. */
  private exempt = false;

  prepare(pos: Position): void {
    const { laws } = pos;
    const { threats } = this;
    threats.survey(pos);
    this.exempt = !(laws.checkedSides & pos.turn);
    this.traced = !this.exempt && pos.shortcuts && !laws.volatile;
    if (this.traced) {
      threats.trace(pos);
      this.traced = threats.complete;
    }
    this.predictable = this.traced && pos.terrain.any === 0 && !laws.oddCaptures;
    this.exact = this.predictable && !laws.prohibits;
  }

  /** Whether every step, capture and drop by non-royals that shield nothing is safe. */
  get isCalm(): boolean {
    return this.exempt || (this.predictable && this.threats.open === 0);
  }

  /** Drops the unsafe moves from `start` on. */
  keepSafe(pos: Position, list: MoveList, start: number): void {
    if (this.exempt) return;
    const { codes, count } = list;
    let kept = start;
    for (let index = start; index < count; index++) {
      if (this.allows(pos, codes[index])) codes[kept++] = codes[index];
    }
    list.count = kept;
  }

  /** The same for one piece's plain steps and captures, between `start` and `end`. Returns the new end. */
  keepSafeSteps(pos: Position, codes: Int32Array, start: number, end: number): number {
    if (this.exempt) return end;
    const { threats } = this;
    const from = fromOf(codes[start]);
    const royal = pos.isRoyal(pos.mem[from]);
    // Where the enemy's royal can be taken, doing so excuses a check, which only `allows` knows.
    const byLines = this.exact && pos.laws.checkedSides === SIDE_BITS && threats.royalCount === 1;
    const exposing = threats.open | threats.shielding[from];
    let kept = start;
    for (let index = start; index < end; index++) {
      const move = codes[index];
      const to = toOf(move);
      let safe: boolean;
      if (byLines && !royal) safe = (exposing & ~threats.closing[to]) === 0;
      else if (byLines && pos.geometry.areNeighbours(from, to))
        safe = !threats.coversStep(pos, from, to);
      else safe = this.allows(pos, move);
      if (safe) codes[kept++] = move;
    }
    return kept;
  }

  private allows(pos: Position, move: number): boolean {
    const kind = kindOf(move);
    if (kind === CASTLE) return this.allowsCastling(pos, move);
    if (!this.traced || kind === PUSH) return afterMove(pos, move, moverIsSafe);
    const { mem } = pos;
    const { threats } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const type = moveTypeOf(move);
    const cell = kind === DROP ? makeCell(type, pos.turn, 0) : mem[from];
    if (type !== NO_TYPE && (pos.isRoyal(cell) || pos.isRoyal(withType(cell, type))))
      return afterMove(pos, move, moverIsSafe);
    if (kind > DOUBLE_STEP && kind !== DROP) return this.survives(pos, move);
    if (pos.isRoyal(cell)) {
      const isStep =
        this.exact &&
        threats.royalCount === 1 &&
        pos.geometry.areNeighbours(from, to) &&
        !pos.isRoyal(mem[to]);
      return isStep ? !threats.coversStep(pos, from, to) : this.survives(pos, move);
    }
    const exposing = threats.open | (kind === DROP ? 0 : threats.shielding[from]);
    if (!this.predictable) {
      // A mine or a blast may keep the piece from closing a line, or open one that had two in the way.
      const eventful = mem[to] !== 0 || pos.terrain.at[to] !== 0;
      return (exposing === 0 && !eventful) || this.survives(pos, move);
    }
    if ((exposing & ~threats.closing[to]) === 0) return true;
    return (!this.exact || pos.isRoyal(mem[to])) && this.survives(pos, move);
  }

  private allowsCastling(pos: Position, move: number): boolean {
    const { threats } = this;
    const king = fromOf(move);
    const landing = kingLanding(pos.geometry, king, toOf(move));
    if (
      !this.exact ||
      threats.facesHopper ||
      threats.royalCount !== 1 ||
      threats.royals[0] !== king
    ) {
      return (
        !inCheck(pos, pos.turn) &&
        !crossesAttack(pos, king, landing) &&
        afterMove(pos, move, moverIsSafe)
      );
    }
    if (threats.open !== 0) return false;
    const step = landing > king ? 1 : -1;
    for (let square = king + step; square !== landing && king !== landing; square += step) {
      if (threats.covers(pos, square, king, king)) return false;
    }
    return !threats.covers(pos, landing, king, toOf(move)) || this.survives(pos, move);
  }

  /** Simulates a move that shifts no enemy and makes no new royal, so the survey still serves. */
  private survives(pos: Position, move: number): boolean {
    const { mem, log } = pos;
    const { threats } = this;
    if (threats.royalCount !== 1) return afterMove(pos, move, moverIsSafe);
    const home = threats.royals[0];
    const royal = mem[home];
    const mark = pos.mark();
    pos.log = null;
    makeCertain(pos, move);
    const square = mem[home] === royal ? home : pos.squareOf(idOf(royal));
    const safe =
      verdictOnLosses(pos) ??
      (square !== NO_SQUARE && !threats.reaches(pos, square, otherSide(pos.turn)));
    pos.undo(mark);
    pos.log = log;
    return safe;
  }
}
