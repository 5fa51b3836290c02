import { inCheck } from "./attacks.js";
import { crossesAttack, kingLanding } from "./castling.js";
import { colorOf, makeCell, SIDE_BITS, withType } from "./cell.js";
import { CheckMasks, UNSURE } from "./check-masks.js";
import {
  DOUBLE_STEP,
  DROP,
  fromOf,
  hasThirdSquare,
  kindOf,
  type MoveList,
  moveTypeOf,
  PUSH,
  toOf,
} from "./encoded-move.js";
import { MAX_SQUARES, NO_SQUARE } from "./geometry.js";
import { afterPly, MAX_LOOK_AHEADS } from "./look-ahead.js";
import { afterMove, victimOf } from "./make-move.js";
import { ALL_SQUARES, ROYALS } from "./occupancy.js";
import { NO_TYPE } from "./piece-types.js";
import { type Position, ROYALS_LOST } from "./position.js";
import { ACTIVE, HAZARD } from "./terrain.js";

/** Losing a royal is worse than anything; taking the enemy's ends the game before any reply. */
function verdictOnLosses(pos: Position): boolean | null {
  const lost = pos.mem[ROYALS_LOST];
  return lost === 0 ? null : !(lost & pos.turn);
}

function moverIsSafe(pos: Position): boolean {
  return verdictOnLosses(pos) ?? !inCheck(pos, pos.turn);
}

const CAPTURE_TRIGGERS = ["on-capture", "on-captured", "on-damaged", "on-death"];

/** Whether only a capture can set anything off. */
function waitsForCaptures({ rules, extras, terrain }: Position): boolean {
  return (
    terrain.any === 0 &&
    extras.grants.length === 0 &&
    extras.rules.every(({ until }) => until === null) &&
    [...rules.listeners.keys()].every((trigger) => CAPTURE_TRIGGERS.includes(trigger))
  );
}

function isSafeAfterPly(pos: Position, move: number): boolean {
  const side = pos.turn;
  return afterPly(pos, move, ({ extras: { ended } }) => {
    if (ended?.reasonKey !== "chess.win.royal-captured") return !inCheck(pos, side);
    return ended.winner === colorOf(side);
  });
}

/**
 * King safety for one position. The general path simulates what is certain of each move and looks
 * for check; the pin and check masks spare that wherever they give the same answer.
 */
export class KingSafety {
  /** The cells with one of the mover's own on each blocked square, so that a walk stops there. */
  readonly walled = new Int32Array(MAX_SQUARES);
  private readonly masks = new CheckMasks();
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
  /** Which moves are judged after all that they set off. */
  private foreseen: "none" | "captures" | "all" = "none";

  prepare(pos: Position): void {
    const { rules } = pos;
    this.exempt = !(rules.checkedSides & pos.turn);
    this.traced = !this.exempt && pos.shortcuts && !rules.volatile && rules.spareRoyals === 0;
    this.foreseen = "none";
    // Inside a look-ahead, a trigger that asks for the moves would otherwise look ahead without end.
    if (rules.game.foreseesCheck && pos.lookAheads < MAX_LOOK_AHEADS)
      this.foreseen = pos.shortcuts && waitsForCaptures(pos) ? "captures" : "all";
    if (this.traced) {
      this.masks.trace(pos);
      this.traced = this.masks.complete;
    }
    this.predictable =
      this.traced && !(pos.terrain.any & ACTIVE) && !rules.oddCaptures && this.foreseen === "none";
    this.exact = this.predictable && !rules.prohibits && !rules.conditional;
    this.surelyChecked =
      this.traced &&
      this.masks.open !== 0 &&
      !this.exact &&
      !rules.oddCaptures &&
      !rules.conditional &&
      rules.prohibitions.length === 0 &&
      inCheck(pos, pos.turn);
  }

  /** Whether every step, capture and drop by pieces that are neither royal nor pinned is safe. */
  get isCalm(): boolean {
    return this.exempt || (this.predictable && this.masks.open === 0);
  }

  /** Of the squares in the words at `at`, those whose piece may have a plain step that is unsafe. */
  watchedAt({ sets }: Position, at: number): number {
    if (this.exempt) return 0;
    return this.isCalm ? sets[at + ROYALS] | this.masks.pinned[at] : ALL_SQUARES;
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
    const { geometry } = pos;
    const from = fromOf(codes[start]);
    // Where the enemy's royal can be taken, doing so excuses a check, which only `allows` knows.
    const exposing = this.masks.open | this.masks.pinMasks[from];
    const isSettled = this.exact && pos.rules.checkedSides === SIDE_BITS && !(exposing & UNSURE);
    const royal = isSettled ? this.masks.soleRoyal : NO_SQUARE;
    let kept = start;
    for (let index = start; index < end; index++) {
      const move = codes[index];
      const to = toOf(move);
      const bit = from === royal ? geometry.ringBit(from, to) : 0;
      if (bit !== 0) {
        if (this.masks.covers(pos, to, bit, from)) continue;
      } else if (royal !== NO_SQUARE && from !== royal) {
        if (exposing & ~this.masks.checkMasks[to]) continue;
      } else if (!this.allows(pos, move)) continue;
      codes[kept++] = move;
    }
    return kept;
  }

  private foresees(pos: Position, move: number): boolean {
    return (
      this.foreseen === "all" || (this.foreseen !== "none" && victimOf(pos, move) !== NO_SQUARE)
    );
  }

  private allows(pos: Position, move: number): boolean {
    const kind = kindOf(move);
    if (this.foresees(pos, move)) return isSafeAfterPly(pos, move);
    if (!this.traced || kind === PUSH || hasThirdSquare(move) || fromOf(move) === toOf(move))
      return afterMove(pos, move, moverIsSafe);
    const { mem } = pos;
    const from = fromOf(move);
    const to = toOf(move);
    const type = moveTypeOf(move);
    const cell = kind === DROP ? makeCell(type, pos.turn, 0) : mem[from];
    if (type !== NO_TYPE && (pos.isRoyal(cell) || pos.isRoyal(withType(cell, type))))
      return afterMove(pos, move, moverIsSafe);
    if (kind !== DROP && (kind > DOUBLE_STEP || this.masks.pinMasks[from] & UNSURE))
      return afterMove(pos, move, moverIsSafe);
    // A marker or a blast may take the piece off its target again.
    const stays = !(pos.terrain.at[to] & ACTIVE) && (mem[to] === 0 || !pos.rules.oddCaptures);
    const takesRoyal = pos.isRoyal(mem[to]);
    if (pos.isRoyal(cell)) {
      const isStep =
        stays &&
        !takesRoyal &&
        this.masks.soleRoyal === from &&
        pos.geometry.areNeighbours(from, to);
      if (isStep && !this.isCovered(pos, to, from)) return true;
      return !(isStep && this.exact) && afterMove(pos, move, moverIsSafe);
    }
    const exposing = this.masks.open | (kind === DROP ? 0 : this.masks.pinMasks[from]);
    // Taking a piece and not staying may open a line that had two in the way.
    if (exposing === 0 && (stays || mem[to] === 0)) return true;
    // A mine on the way may stop it short, too.
    const isPlain = stays && !(pos.terrain.any & HAZARD);
    if (isPlain && (exposing & ~this.masks.checkMasks[to]) === 0) return true;
    const leavesCheck =
      this.exact ||
      (this.surelyChecked && isPlain && (this.masks.open & this.masks.checkMasks[to]) === 0);
    return (!leavesCheck || takesRoyal) && afterMove(pos, move, moverIsSafe);
  }

  private isCovered(pos: Position, square: number, alsoVacated: number): boolean {
    const bit = pos.geometry.ringBit(this.masks.soleRoyal, square);
    return this.masks.covers(pos, square, bit, alsoVacated);
  }

  allowsCastling(pos: Position, move: number): boolean {
    if (this.exempt) return true;
    const king = fromOf(move);
    const landing = kingLanding(pos, king, toOf(move));
    const isInRing = Math.abs(landing - king) === 2 && pos.geometry.ringBit(king, landing) !== 0;
    const isUnsure = (this.masks.pinMasks[king] & UNSURE) !== 0;
    if (!this.exact || this.masks.soleRoyal !== king || !isInRing || isUnsure) {
      return (
        !inCheck(pos, pos.turn) &&
        !crossesAttack(pos, king, landing) &&
        (this.foresees(pos, move) ? isSafeAfterPly(pos, move) : afterMove(pos, move, moverIsSafe))
      );
    }
    if (this.masks.open !== 0 || this.isCovered(pos, (king + landing) >> 1, king)) return false;
    // The rook may come to stand in a line to the landing square.
    return !this.isCovered(pos, landing, toOf(move)) || afterMove(pos, move, moverIsSafe);
  }
}
