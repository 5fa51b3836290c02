import type { Refusal } from "../types/moves.js";
import { inCheck } from "./attacks.js";
import { CASTLING_KING } from "./cell.js";
import type { Obligation } from "./compiled-rules.js";
import { fromOf, hasMover, MoveList, PASS_MOVE, toOf } from "./encoded-move.js";
import { royalsFace } from "./facing.js";
import { KingSafety } from "./king-safety.js";
import { destinationOf } from "./make-move.js";
import { addOfferedMoves } from "./offered-moves.js";
import { addPieceMoves, addUncheckedMovesOf } from "./piece-moves.js";
import type { Position } from "./position.js";
import { moveKey, refusedMoves } from "./refused.js";
import { type Judging, mayProhibit } from "./routes.js";
import { addCastling, addFreeActions, addSpecialMoves } from "./special-moves.js";
import { addGating, addWalls, whateverTheWall } from "./third-square.js";

const ALL = 1 << 29;

/** The scratch space of one list of moves. */
export interface MoveGenerator {
  readonly safety: KingSafety;
  readonly list: MoveList;
}

function idleGenerator(pos: Position): MoveGenerator {
  const { generators, listsUnderWay } = pos;
  while (generators.length <= listsUnderWay)
    generators.push({ safety: new KingSafety(), list: new MoveList() });
  return generators[listsUnderWay];
}

function beginList(pos: Position): void {
  if (pos.listsUnderWay++ > 0) return;
  pos.listNumber = (pos.listNumber + 1) & 0xfff_ffff;
  pos.listMark = pos.mark();
}

/** A list to fill and read at once. It is reused as soon as moves are next listed at this depth. */
export function scratchList(pos: Position): MoveList {
  return idleGenerator(pos).list;
}

function addExtraMoves(pos: Position, list: MoveList, judging: Judging, safety: KingSafety): void {
  const { gating, wall } = pos.rules.game;
  const start = list.count;
  addOfferedMoves(pos, list, judging);
  safety.keepSafe(pos, list, start);
  if (gating && !wall) addGating(pos, gating, list, safety);
}

function applyVetoes(pos: Position, list: MoveList, judging: Judging): void {
  for (const { stalemates, testIn } of pos.rules.vetoes) {
    const forbids = judging === "unprohibited" && !stalemates ? null : testIn(pos);
    if (forbids) list.removeIf(forbids);
  }
}

/** A pass is written as a piece staying put. */
function hasPiece({ geometry, mem, turn }: Position): boolean {
  return geometry.squares.some((square) => mem[square] & turn);
}

function mayChoosePass(pos: Position): boolean {
  const { mayPass, facingAllowsPass } = pos.rules.game;
  if (facingAllowsPass && royalsFace(pos)) return true;
  return (mayPass & pos.turn) !== 0 && hasPiece(pos) && !inCheck(pos, pos.turn);
}

/** The stages that only some games have. A wall comes last, because it multiplies the moves. */
function extendList(pos: Position, list: MoveList, judging: Judging, safety: KingSafety): void {
  const { wall } = pos.rules.game;
  addExtraMoves(pos, list, judging, safety);
  applyVetoes(pos, list, judging);
  if (mayChoosePass(pos)) list.add(PASS_MOVE);
  if (wall) addWalls(pos, wall, list, safety);
}

/** The moves that movement, the prohibitions, king safety and the vetoes allow. */
export function listSafeMoves(pos: Position, list: MoveList, judging: Judging): void {
  const { safety } = idleGenerator(pos);
  beginList(pos);
  list.count = 0;
  safety.prepare(pos);
  addPieceMoves(pos, list, judging, safety, ALL);
  addSpecialMoves(pos, list, judging, safety);
  if (pos.rules.extendsList) extendList(pos, list, judging, safety);
  pos.listsUnderWay--;
}

/** Whether `listSafeMoves` would have a move between two squares, at a small part of its cost. */
export function isSafeMove(pos: Position, from: number, to: number): boolean {
  const { safety, list } = idleGenerator(pos);
  const goesThere = (move: number): boolean => goes(pos, move, from, to);
  pos.refuel();
  if (pos.rules.extendsList) {
    listSafeMoves(pos, list, "move");
    return list.toArray().some(goesThere);
  }
  beginList(pos);
  list.count = 0;
  addUncheckedMovesOf(pos, from, list);
  const codes = list.toArray().filter(goesThere);
  list.count = 0;
  for (const move of codes) list.add(move);
  if (list.count > 0 || pos.mem[from] & CASTLING_KING) {
    safety.prepare(pos);
    safety.keepSafe(pos, list, 0);
    addCastling(pos, pos.turn, list, "move", safety);
  }
  pos.listsUnderWay--;
  return list.toArray().some(goesThere);
}

/** Why the stages that only some games have keep a move that is not listed off the list, if they do. */
export function lateRefusal(pos: Position, from: number, to: number): Refusal | null {
  if (!pos.rules.extendsList) return null;
  const { safety, list } = idleGenerator(pos);
  const goesThere = (move: number): boolean => goes(pos, move, from, to);
  pos.refuel();
  beginList(pos);
  list.count = 0;
  addOfferedMoves(pos, list, "move");
  const isOffered = list.toArray().some(goesThere);
  list.count = 0;
  safety.prepare(pos);
  addPieceMoves(pos, list, "move", safety, ALL);
  addSpecialMoves(pos, list, "move", safety);
  addExtraMoves(pos, list, "move", safety);
  const moves = list.toArray().filter(goesThere);
  const veto = pos.rules.vetoes.find(({ testIn }) => moves.some((move) => testIn(pos)?.(move)));
  pos.listsUnderWay--;
  // A safe move that nothing vetoes has found no square for its wall.
  if (moves.length > 0) return veto?.refusal ?? "forbidden";
  return isOffered ? "king-safety" : null;
}

/** Castling goes both to the rook and to where the king lands. */
export function goes(pos: Position, move: number, from: number, to: number): boolean {
  return (
    hasMover(move) &&
    fromOf(move) === from &&
    (toOf(move) === to || destinationOf(pos, move) === to)
  );
}

/** Told of each move that an obligation takes off the list. */
export type OnNarrowed = (move: number, obligation: Obligation) => void;

function narrow(pos: Position, list: MoveList, obligation: Obligation, told?: OnNarrowed): void {
  const test = obligation.testIn(pos);
  if (!test) return;
  const accepts = pos.rules.game.wall ? whateverTheWall(test) : test;
  const before = told ? list.toArray() : null;
  let kept = 0;
  for (let index = 0; index < list.count; index++)
    if (accepts(list.codes[index])) list.codes[kept++] = list.codes[index];
  if (kept === 0) return;
  list.count = kept;
  const left = before && new Set(list.toArray());
  for (const move of before ?? []) if (!left?.has(move)) told?.(move, obligation);
}

function whileListing(pos: Position, work: () => void): void {
  beginList(pos);
  work();
  pos.listsUnderWay--;
}

function applyObligations(pos: Position, list: MoveList, told?: OnNarrowed): void {
  whileListing(pos, () => {
    for (const obligation of pos.rules.obligations) narrow(pos, list, obligation, told);
  });
}

/** A player whom only prohibitions hold back passes, and so does one whom a rule lets. */
function addPassIfHeld(pos: Position, list: MoveList): void {
  const { vetoes, game } = pos.rules;
  const mayBeHeld = mayProhibit(pos) || vetoes.some(({ stalemates }) => !stalemates);
  const isLet = (game.passesIfStuck & pos.turn) !== 0 && hasPiece(pos);
  if (!(mayBeHeld || isLet) || inCheck(pos, pos.turn)) return;
  if (!isLet) {
    listSafeMoves(pos, list, "unprohibited");
    if (list.count === 0) return;
  }
  list.codes[0] = PASS_MOVE;
  list.count = 1;
}

/** As `listLegalMoves`, on whatever fuel is left. */
export function listLegalMovesOnFuel(pos: Position, list: MoveList, told?: OnNarrowed): void {
  listSafeMoves(pos, list, "move");
  if (list.count === 0) addPassIfHeld(pos, list);
  else if (pos.rules.obligations.length > 0) applyObligations(pos, list, told);
  if (pos.rules.actions.length > 0) whileListing(pos, () => addFreeActions(pos, list));
  if (pos.extras.refused) list.removeIf((move) => refusedMoves(pos).includes(moveKey(pos, move)));
}

/** The legal moves of the side to move. None means checkmate or stalemate. */
export function listLegalMoves(pos: Position, list: MoveList, told?: OnNarrowed): void {
  pos.refuel();
  listLegalMovesOnFuel(pos, list, told);
}

/** Whether `listLegalMoves` would find any. The first piece that can move usually settles it. */
export function hasLegalMove(pos: Position): boolean {
  const { safety, list } = idleGenerator(pos);
  pos.refuel();
  beginList(pos);
  list.count = 0;
  safety.prepare(pos);
  addPieceMoves(pos, list, "move", safety, 1);
  if (pos.rules.extendsList) extendList(pos, list, "move", safety);
  pos.listsUnderWay--;
  if (list.count === 0) listLegalMoves(pos, list);
  return list.count > 0;
}

/** Whether an obligation binds the side to move, so that its moves may be fewer than they look. */
export function isObliged(pos: Position): boolean {
  const { obligations } = pos.rules;
  for (let index = 0; index < obligations.length; index++)
    if (obligations[index].testIn(pos) !== null) return true;
  return false;
}
