import { inCheck } from "./attacks.js";
import { crossesAttack, kingLanding } from "./castling.js";
import { makeCell, SIDE_BITS, withType } from "./cell.js";
import { NO_SQUARE } from "./geometry.js";
import { afterMove } from "./make.js";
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
import { HAZARD } from "./terrain.js";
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
  /** An open line is a check that lasts, whatever plain move is made elsewhere. */
  private surelyChecked = false;
  /** The side to move cannot be checked at all. */
  private exempt = false;

  prepare(pos: Position): void {
    const { laws } = pos;
    const { threats } = this;
    this.exempt = !(laws.checkedSides & pos.turn);
    this.traced = !this.exempt && pos.shortcuts && !laws.volatile;
    if (this.traced) {
      threats.trace(pos);
      this.traced = threats.complete;
    }
    this.predictable = this.traced && pos.terrain.any === 0 && !laws.oddCaptures;
    this.exact = this.predictable && !laws.prohibits;
    this.surelyChecked =
      this.traced &&
      threats.open !== 0 &&
      !this.exact &&
      !laws.oddCaptures &&
      laws.prohibitions.length === 0 &&
      inCheck(pos, pos.turn);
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
    const byLines =
      this.exact && pos.laws.checkedSides === SIDE_BITS && threats.soleRoyal !== NO_SQUARE;
    const exposing = threats.open | threats.shielding[from];
    const { geometry } = pos;
    let kept = start;
    for (let index = start; index < end; index++) {
      const move = codes[index];
      const to = toOf(move);
      const bit = byLines && royal ? geometry.ringBit(from, to) : 0;
      let safe: boolean;
      if (byLines && !royal) safe = (exposing & ~threats.closing[to]) === 0;
      else if (bit !== 0) safe = !threats.covers(pos, to, bit, from);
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
    if (kind > DOUBLE_STEP && kind !== DROP) return afterMove(pos, move, moverIsSafe);
    // A marker or a blast may take the piece off its target again.
    const stays = pos.terrain.at[to] === 0 && (mem[to] === 0 || !pos.laws.oddCaptures);
    const takesRoyal = pos.isRoyal(mem[to]);
    if (pos.isRoyal(cell)) {
      const isStep =
        stays && !takesRoyal && threats.soleRoyal === from && pos.geometry.areNeighbours(from, to);
      if (isStep && !this.isCovered(pos, to, from)) return true;
      return !(isStep && this.exact) && afterMove(pos, move, moverIsSafe);
    }
    const exposing = threats.open | (kind === DROP ? 0 : threats.shielding[from]);
    // Taking a piece and not staying may open a line that had two in the way.
    if (exposing === 0 && (stays || mem[to] === 0)) return true;
    // A mine on the way may stop it short, too.
    const isPlain = stays && !(pos.terrain.any & HAZARD);
    if (isPlain && (exposing & ~threats.closing[to]) === 0) return true;
    const leavesCheck =
      this.exact || (this.surelyChecked && isPlain && (threats.open & threats.closing[to]) === 0);
    return (!leavesCheck || takesRoyal) && afterMove(pos, move, moverIsSafe);
  }

  private isCovered(pos: Position, square: number, alsoVacated: number): boolean {
    const bit = pos.geometry.ringBit(this.threats.soleRoyal, square);
    return this.threats.covers(pos, square, bit, alsoVacated);
  }

  private allowsCastling(pos: Position, move: number): boolean {
    const king = fromOf(move);
    const landing = kingLanding(pos.geometry, king, toOf(move));
    if (!this.exact || this.threats.soleRoyal !== king || Math.abs(landing - king) !== 2) {
      return (
        !inCheck(pos, pos.turn) &&
        !crossesAttack(pos, king, landing) &&
        afterMove(pos, move, moverIsSafe)
      );
    }
    if (this.threats.open !== 0 || this.isCovered(pos, (king + landing) >> 1, king)) return false;
    // The rook may come to stand in a line to the landing square.
    return !this.isCovered(pos, landing, toOf(move)) || afterMove(pos, move, moverIsSafe);
  }
}
