import type { Refusal } from "../types/moves.js";
import { inCheck } from "./attacks.js";
import { sharedAttribute } from "./attributes.js";
import { addPieceMoves, addSpecialMoves, isUnhindered } from "./candidates.js";
import { colorOf, makeCell, otherSide, typeOf } from "./cell.js";
import type { Obligation } from "./laws.js";
import { afterMove, destinationOf } from "./make.js";
import {
  DOUBLE_STEP,
  DROP,
  fromOf,
  hasMover,
  kindOf,
  type MoveList,
  moveTypeOf,
  PASS_MOVE,
  STEP,
  toOf,
} from "./move-code.js";
import { KING, NO_TYPE } from "./piece-types.js";
import { type Position, ROYALS_LOST } from "./position.js";
import type { Judging } from "./routes.js";
import { FROZEN, TORNADO } from "./terrain.js";
import { ANSWERS, SCREENS, SHIELDS, Threats } from "./threats.js";

/** How many steps the passives' conditions may take in all, for one list of moves. */
export const FUEL = 300_000;

// One is enough: a passive's condition cannot list moves, so listing never nests.
const threats = new Threats();

function moverIsSafe(pos: Position): boolean {
  const lost = pos.mem[ROYALS_LOST];
  return !(lost & pos.turn) && ((lost & otherSide(pos.turn)) !== 0 || !inCheck(pos, pos.turn));
}

/** King safety by the general path: simulate what is certain, then look for check. */
export function isSafe(pos: Position, move: number): boolean {
  return !(pos.laws.checkedSides & pos.turn) || afterMove(pos, move, moverIsSafe);
}

/** A sole royal's plain step, tried in place: there is nothing to journal. */
function isSafeStep(pos: Position, from: number, to: number): boolean {
  const { mem } = pos;
  const royal = mem[from];
  const taken = mem[to];
  mem[from] = 0;
  mem[to] = royal;
  const safe = !threats.reaches(pos, to);
  mem[to] = taken;
  mem[from] = royal;
  return safe;
}

function dropsRoyal(pos: Position, move: number): boolean {
  return pos.isRoyal(makeCell(moveTypeOf(move), pos.turn, 0));
}

/** Drops the unsafe moves from `start` on, simulating only those that the threat lines leave in doubt. */
function keepSafe(pos: Position, list: MoveList, start: number, traced: boolean): void {
  const { mem, laws } = pos;
  const { marks, open } = threats;
  const { codes } = list;
  // With markers or odd captures, a piece may not end up where it was aimed.
  const predictable = pos.terrain.any === 0 && !laws.oddCaptures;
  const surelyCheck = open && predictable && !laws.prohibits && !threats.hoppers;
  const inPlace = predictable && threats.royalCount === 1 && laws.prohibitions.length === 0;
  let kept = start;
  for (let index = start; index < list.count; index++) {
    const move = codes[index];
    const from = fromOf(move);
    const to = toOf(move);
    const kind = kindOf(move);
    let safe: boolean;
    if (!traced || (kind > DOUBLE_STEP && kind !== DROP)) safe = isSafe(pos, move);
    else if (kind !== DROP && pos.isRoyal(mem[from])) {
      const simple = inPlace && kind === STEP;
      safe = simple && moveTypeOf(move) === NO_TYPE ? isSafeStep(pos, from, to) : isSafe(pos, move);
    } else if (surelyCheck && !(marks[to] & ANSWERS) && !(mem[to] && pos.isRoyal(mem[to]))) {
      safe = false;
    } else {
      const doubtful =
        open ||
        (kind === DROP ? dropsRoyal(pos, move) : marks[from] & SHIELDS) ||
        marks[to] & SCREENS ||
        (kind !== DROP && moveTypeOf(move) !== NO_TYPE) ||
        (!predictable && (mem[to] !== 0 || threats.hoppers || pos.terrain.at[to] !== 0));
      safe = !doubtful || isSafe(pos, move);
    }
    if (safe) codes[kept++] = move;
  }
  list.count = kept;
}

/** The moves that movement, the prohibitions and king safety allow. */
export function listSafeMoves(pos: Position, list: MoveList, judging: Judging): void {
  const { mem, laws } = pos;
  const checked = (laws.checkedSides & pos.turn) !== 0;
  const traced = checked && pos.shortcuts && !laws.volatile;
  const unhindered = isUnhindered(pos);
  list.count = 0;
  threats.survey(pos);
  if (traced) threats.trace(pos);
  const calm = traced && !threats.open && !threats.hoppers && !pos.terrain.any && !laws.oddCaptures;
  for (let index = 0; index < threats.ownCount; index++) {
    const from = threats.own[index];
    const start = list.count;
    addPieceMoves(pos, from, list, judging, unhindered);
    if (!checked) continue;
    // Most pieces stand on no line to a royal, and their plain moves need no second look.
    const bystander = calm && threats.marks[from] === 0 && !pos.isRoyal(mem[from]);
    if (!bystander || !areAllPlain(list, start)) keepSafe(pos, list, start, traced);
  }
  const start = list.count;
  addSpecialMoves(pos, list, judging);
  if (checked && list.count > start) keepSafe(pos, list, start, traced);
}

function areAllPlain(list: MoveList, start: number): boolean {
  let bits = 0;
  for (let index = start; index < list.count; index++) bits |= list.codes[index];
  return kindOf(bits) <= DOUBLE_STEP && moveTypeOf(bits) === NO_TYPE;
}

const ONLY_KING: Obligation = {
  refusal: "only-king",
  accepts: (pos, move) => {
    if (!hasMover(move)) return false;
    const cell = pos.mem[fromOf(move)];
    const { types } = pos.laws.royalty[colorOf(pos.turn)];
    return pos.isRoyal(cell) || (types.length === 0 && typeOf(cell) === KING);
  },
};

const INTO_TORNADO: Obligation = {
  refusal: "must-move-to-square",
  accepts: (pos, move) =>
    kindOf(move) <= DROP && (pos.terrain.at[destinationOf(pos, move)] & TORNADO) !== 0,
};

export function onlyKingMayMove(pos: Position): boolean {
  return pos.laws.modifiers.size > 0 && sharedAttribute(pos, "BlockAllExceptKing", "game") === true;
}

/** Told of each move that an obligation takes off the list. */
export type OnNarrowed = (move: number, refusal: Refusal) => void;

function narrow(pos: Position, list: MoveList, obligation: Obligation, told?: OnNarrowed): void {
  const before = told ? list.toArray() : null;
  let kept = 0;
  for (let index = 0; index < list.count; index++) {
    if (obligation.accepts(pos, list.codes[index])) list.codes[kept++] = list.codes[index];
  }
  if (kept === 0) return;
  list.count = kept;
  for (const move of before ?? []) {
    if (!list.codes.subarray(0, kept).includes(move)) told?.(move, obligation.refusal);
  }
}

/** The legal moves of the side to move. None means checkmate or stalemate. */
export function listLegalMoves(
  pos: Position,
  list: MoveList,
  fuel = FUEL,
  told?: OnNarrowed,
): void {
  pos.fuel = fuel;
  listSafeMoves(pos, list, "move");
  if (list.count === 0) {
    if (!(pos.laws.prohibits || pos.terrain.any & FROZEN) || inCheck(pos, pos.turn)) return;
    listSafeMoves(pos, list, "unprohibited");
    if (list.count === 0) return;
    list.codes[0] = PASS_MOVE;
    list.count = 1;
    return;
  }
  if (onlyKingMayMove(pos)) narrow(pos, list, ONLY_KING, told);
  if (pos.terrain.any & TORNADO) narrow(pos, list, INTO_TORNADO, told);
  for (const obligation of pos.laws.obligations) narrow(pos, list, obligation, told);
}
