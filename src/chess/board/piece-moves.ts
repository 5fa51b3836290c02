import { KIND_BITS } from "./cell.js";
import type { MoveTables } from "./compiled-rules.js";
import { encodeMove, type MoveList, PUSH, toOf } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import type { KingSafety } from "./king-safety.js";
import { moveTablesOf } from "./move-tables.js";
import { ON_SQUARE } from "./movement.js";
import { ALL_SQUARES, firstSquare, SETS, SQUARES_A_WORD } from "./occupancy.js";
import { EARLIER_PASSES, EN_PASSANT_SQUARE, type Position } from "./position.js";
import { addPromotions } from "./promotion.js";
import { pushedChain, squareAhead } from "./push.js";
import {
  bestRoute,
  isHeld,
  isUncapturable,
  type Judging,
  mayProhibit,
  prohibitionOf,
  routeMove,
  routeRefusal,
  routesOf,
} from "./routes.js";
import { BLOCKED, FROZEN } from "./terrain.js";
import { walkMoves, walkSlot } from "./walk.js";

// Finds the moves that movement and the prohibitions allow, and passes them to king safety.

/** The general path: every square in reach goes before the judge. */
function judgeTargets(
  pos: Position,
  from: number,
  moveTables: MoveTables,
  list: MoveList,
  judging: Judging,
): void {
  for (const to of moveTables.movement.targets[from]) {
    const route = bestRoute(pos, from, to, moveTables, judging);
    if (route) list.add(routeMove(pos, from, route));
  }
}

/** Keeps those of the walked moves from `start` on that the judge allows. */
function judgeWalked(
  pos: Position,
  from: number,
  moveTables: MoveTables,
  list: MoveList,
  start: number,
  judging: Judging,
): void {
  const { codes, count } = list;
  list.count = start;
  for (let index = start; index < count; index++) {
    const route = routesOf(pos, moveTables, from, toOf(codes[index]))[0];
    if (routeRefusal(pos, from, moveTables, route, judging) === null)
      codes[list.count++] = codes[index];
  }
}

/** The same where no rule looks at moves: all that can be in the way is a piece that cannot be taken. */
function spareImmune(pos: Position, list: MoveList, start: number): void {
  const { codes, count } = list;
  list.count = start;
  for (let index = start; index < count; index++) {
    const to = toOf(codes[index]);
    if (pos.mem[to] === 0 || !isUncapturable(pos, to)) codes[list.count++] = codes[index];
  }
}

/** For a piece with two ways to some square: the walk finds the squares, and the judge the way. */
function judgeOverlapping(
  pos: Position,
  from: number,
  moveTables: MoveTables,
  list: MoveList,
  start: number,
  judging: Judging,
): void {
  const { codes, count } = list;
  list.count = start;
  for (let index = start; index < count; index++) {
    const to = toOf(codes[index]);
    let listed = start;
    while (listed < list.count && toOf(codes[listed]) !== to) listed++;
    const route = listed === list.count ? bestRoute(pos, from, to, moveTables, judging) : null;
    if (route) codes[list.count++] = routeMove(pos, from, route);
  }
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
  if (pushedChain(pos, from).length === 0 || moveTablesOf(pos, cell, from).region?.[to] === 0)
    return;
  if (list.codes.subarray(start, list.count).some((move) => toOf(move) === to)) return;
  const move = encodeMove(from, to, PUSH);
  const probe = { cell, from, to, route: null, victim: NO_SQUARE, move };
  if (prohibitionOf(pos, probe, judging) === null) list.add(move);
}

function buildWalls({ mem, terrain, turn, geometry }: Position, walled: Int32Array): void {
  for (let square = 0; square < geometry.size; square++)
    walled[square] = terrain.at[square] & BLOCKED ? turn : mem[square];
}

/** One piece's moves, whatever the rules. */
function addMovesOf(
  pos: Position,
  from: number,
  moveTables: MoveTables,
  list: MoveList,
  judging: Judging,
  safety: KingSafety,
): void {
  if (pos.shortcuts && judging === "move" && isHeld(pos, from, moveTables)) return;
  const start = list.count;
  const byJudge = !pos.shortcuts || !moveTables.walkable || mayTakeEnPassant(pos, from, moveTables);
  if (byJudge) judgeTargets(pos, from, moveTables, list, judging);
  else {
    const { walks } = moveTables.movement;
    const first = walks[walkSlot(pos.mem[from], from)];
    const cells = pos.terrain.any & BLOCKED ? safety.walled : pos.mem;
    list.reserve(walks[2 * from + 2] - first);
    list.count = walkMoves(cells, pos.turn, pos.rules.entry, walks, first, list.codes, start);
    if (moveTables.overlaps) judgeOverlapping(pos, from, moveTables, list, start, judging);
    else if (moveTables.hindered || pos.rules.prohibitions.length > 0)
      judgeWalked(pos, from, moveTables, list, start, judging);
    else if (judging === "move" && mayProhibit(pos)) spareImmune(pos, list, start);
  }
  if (moveTables.traits.pushes) addPush(pos, from, start, list, judging);
  if (moveTables.transforms) addPromotions(pos, moveTables, start, list);
  safety.keepSafe(pos, list, start);
}

/** One piece's moves by the general path, before king safety. */
export function addUncheckedMovesOf(pos: Position, from: number, list: MoveList): void {
  const moveTables = moveTablesOf(pos, pos.mem[from], from);
  const start = list.count;
  judgeTargets(pos, from, moveTables, list, "move");
  if (moveTables.traits.pushes) addPush(pos, from, start, list, "move");
  if (moveTables.transforms) addPromotions(pos, moveTables, start, list);
}

function mayTakeEnPassant(
  { mem, geometry }: Position,
  from: number,
  moveTables: MoveTables,
): boolean {
  const passed = mem[EN_PASSANT_SQUARE];
  return (
    passed !== NO_SQUARE &&
    moveTables.takesEnPassant &&
    (mem[EARLIER_PASSES] > 0 ||
      (moveTables.threatens[passed * geometry.size + from] & ON_SQUARE) !== 0)
  );
}

/** Whether the rules or the markers could forbid a move that a piece has a clear way for. */
function mayHinder(pos: Position): boolean {
  return pos.rules.prohibits || (pos.terrain.any & (FROZEN | BLOCKED)) !== 0;
}

/**
 * Adds the moves of the side's pieces, until there are `enough`. Most need only a walk, and most of
 * those no look at king safety. This loop is where a search spends its time, so the count stays in
 * a local, and what holds for many pieces is worked out first, as sets of squares.
 */
export function addPieceMoves(
  pos: Position,
  list: MoveList,
  judging: Judging,
  safety: KingSafety,
  enough: number,
): void {
  const { mem, rules, sets, turn } = pos;
  const { moveTablesByKind, entry } = rules;
  const room = SQUARES_A_WORD * pos.geometry.size;
  const hindered = !pos.shortcuts || mayHinder(pos) ? ALL_SQUARES : 0;
  const noEnPassant = mem[EN_PASSANT_SQUARE] === NO_SQUARE;
  if (pos.terrain.any & BLOCKED) buildWalls(pos, safety.walled);
  for (let at = 0; at < pos.setsLength && list.count < enough; at += SETS) {
    const watched = safety.watchedAt(pos, at);
    list.reserve(room);
    let { codes, count } = list;
    for (let bits = sets[at + turn]; bits !== 0; bits &= bits - 1) {
      const from = firstSquare(at, bits);
      const cell = mem[from];
      const moveTables = moveTablesByKind[cell & KIND_BITS] ?? moveTablesOf(pos, cell, from);
      const walks = moveTables.plainWalks;
      const first = walks[walkSlot(cell, from)] | hindered;
      if (first >= 0 && (noEnPassant || !mayTakeEnPassant(pos, from, moveTables))) {
        const start = count;
        count = walkMoves(mem, turn, entry, walks, first, codes, start);
        if (count === start) continue;
        if (watched & (1 << from)) count = safety.keepSafeSteps(pos, codes, start, count);
      } else {
        list.count = count;
        addMovesOf(pos, from, moveTables, list, judging, safety);
        list.reserve(room);
        ({ codes, count } = list);
      }
      if (count >= enough) break;
    }
    list.count = count;
  }
}
