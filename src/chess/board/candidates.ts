import { backRankStart, castlingKing, castlingRefusal, isCastlingRook } from "./castling.js";
import { KIND_BITS, MOVED, makeCell, SIDE_BITS, type Side } from "./cell.js";
import { NO_SQUARE } from "./geometry.js";
import { IS_ROYAL, type Profile } from "./laws.js";
import {
  CASTLE,
  DOUBLE_STEP,
  DROP,
  encodeAction,
  encodeMove,
  KIND_SHIFT,
  type MoveList,
  PUSH,
  STEP,
  TO_SHIFT,
  toOf,
  withMoveType,
} from "./move-code.js";
import {
  WALK_CAPTURES,
  WALK_DOUBLE_STEP,
  WALK_GATED,
  WALK_INITIAL,
  WALK_LEAPS,
  WALK_MOVES,
} from "./movement.js";
import { EN_PASSANT_SQUARE, handSizeSlot, handSlot, type Position } from "./position.js";
import { profileOf } from "./profile.js";
import { pushedChain, squareAhead } from "./push.js";
import { bestRoute, type Judging, prohibitionOf, routeMove } from "./routes.js";
import { BLOCKED, FROZEN } from "./terrain.js";

// Candidates are the moves that movement and the prohibitions allow, before king safety.

/** The general path: every square in reach goes before the judge. */
function judgeTargets(
  pos: Position,
  from: number,
  profile: Profile,
  list: MoveList,
  judging: Judging,
): void {
  for (const to of profile.movement.targets[from]) {
    const route = bestRoute(pos, from, to, profile, judging);
    if (route) list.add(routeMove(pos, from, route));
  }
}

/** The short cut: with nothing to forbid a move, walk the tables. This is the engine's hottest loop. */
function walkTargets(pos: Position, from: number, profile: Profile, list: MoveList): void {
  list.reserve(pos.geometry.size);
  const { mem } = pos;
  const { roles, checkedSides } = pos.laws;
  const { walks, walkStarts } = profile.movement;
  const { codes } = list;
  const enemy = ~mem[from] & SIDE_BITS;
  const spared = enemy & checkedSides ? IS_ROYAL : 0;
  let count = list.count;
  for (let at = walkStarts[from], end = walkStarts[from + 1]; at < end; ) {
    const flags = walks[at];
    const stop = at + 2 + walks[at + 1];
    let base = from;
    at += 2;
    if (flags & (WALK_INITIAL | WALK_GATED)) {
      if (flags & WALK_INITIAL && mem[from] & MOVED) at = stop;
      while (flags & WALK_GATED && at < stop - 1) at = mem[walks[at]] === 0 ? at + 1 : stop;
      if (flags & WALK_DOUBLE_STEP) base |= DOUBLE_STEP << KIND_SHIFT;
    }
    for (; at < stop; at++) {
      const to = walks[at];
      const target = mem[to];
      if (target === 0) {
        if (flags & WALK_MOVES) codes[count++] = base | (to << TO_SHIFT);
        continue;
      }
      if (target & enemy && flags & WALK_CAPTURES && !(roles[target & KIND_BITS] & spared)) {
        codes[count++] = base | (to << TO_SHIFT);
      }
      if (!(flags & WALK_LEAPS)) break;
    }
    at = stop;
  }
  list.count = count;
}

function addPush(
  pos: Position,
  from: number,
  start: number,
  list: MoveList,
  judging: Judging,
): void {
  const cell = pos.mem[from];
  const to = squareAhead(pos, from, cell);
  if (pushedChain(pos, from).length === 0) return;
  if (list.codes.subarray(start, list.count).some((move) => toOf(move) === to)) return;
  const move = encodeMove(from, to, PUSH);
  const probe = { cell, from, to, route: null, victim: NO_SQUARE, move };
  if (prohibitionOf(pos, probe, judging) === null) list.add(move);
}

function addPromotions(
  zone: Uint8Array,
  types: readonly number[],
  start: number,
  list: MoveList,
): void {
  for (let index = start, end = list.count; index < end; index++) {
    const move = list.codes[index];
    if (zone[toOf(move)] === 0) continue;
    list.codes[index] = withMoveType(move, types[0]);
    for (let option = 1; option < types.length; option++)
      list.add(withMoveType(move, types[option]));
  }
}

/** Whether nothing on the board or in the laws could forbid a move that the tables allow. */
export function isUnhindered(pos: Position): boolean {
  return pos.shortcuts && !pos.laws.prohibits && !(pos.terrain.any & (FROZEN | BLOCKED));
}

export function addPieceMoves(
  pos: Position,
  from: number,
  list: MoveList,
  judging: Judging,
  unhindered: boolean,
): void {
  const profile = profileOf(pos, pos.mem[from], from);
  const start = list.count;
  const passed = pos.mem[EN_PASSANT_SQUARE];
  const nearEnPassant =
    passed !== NO_SQUARE && profile.movement.threatens[passed * pos.geometry.size + from] === 1;
  if (unhindered && profile.walkable && !(nearEnPassant && pos.isPawn(pos.mem[from]))) {
    walkTargets(pos, from, profile, list);
  } else judgeTargets(pos, from, profile, list, judging);
  if (profile.traits.pushes) addPush(pos, from, start, list, judging);
  if (profile.promotesOn) addPromotions(profile.promotesOn, profile.traits.promotions, start, list);
}

function addCastling(pos: Position, side: Side, list: MoveList, judging: Judging): void {
  const king = castlingKing(pos, side);
  if (king === NO_SQUARE) return;
  const start = backRankStart(pos.geometry, side);
  for (let rook = start; rook < start + pos.geometry.files; rook++) {
    if (!isCastlingRook(pos, rook, side) || castlingRefusal(pos, king, rook, judging)) continue;
    // A king that may take its own side would otherwise have two moves onto its rook.
    const capturesOwn = profileOf(pos, pos.mem[king], king).traits.capturesOwn;
    const twin = capturesOwn ? list.toArray().indexOf(encodeMove(king, rook, STEP)) : -1;
    list.add(encodeMove(king, rook, CASTLE));
    if (twin >= 0) list.codes[twin] = list.codes[--list.count];
  }
}

function addDrops(pos: Position, side: Side, list: MoveList, judging: Judging): void {
  const { geometry, mem } = pos;
  for (let type = 0; type < pos.types.length; type++) {
    const cell = makeCell(type, side, 0);
    if (mem[handSlot(side, type)] === 0) continue;
    const margin = pos.isPawn(cell) ? geometry.files : 0;
    for (const to of geometry.squares) {
      if (mem[to] !== 0 || to < margin || to >= geometry.size - margin || pos.isBlocked(to))
        continue;
      const move = withMoveType(encodeMove(0, to, DROP), type);
      if (pos.laws.prohibits) {
        const probe = { cell, from: NO_SQUARE, to, route: null, victim: NO_SQUARE, move };
        if (prohibitionOf(pos, probe, judging)) continue;
      }
      list.add(move);
    }
  }
}

/** Castling, drops and the rules' actions. */
export function addSpecialMoves(pos: Position, list: MoveList, judging: Judging): void {
  const side = pos.turn;
  addCastling(pos, side, list, judging);
  if (pos.mem[handSizeSlot(side)] > 0) addDrops(pos, side, list, judging);
  const { actions } = pos.laws;
  for (let index = 0; index < actions.length; index++) {
    if (actions[index].offered(pos)) list.add(encodeAction(index));
  }
}
