import { KIND_BITS, makeCell, type Side, typeOf } from "./cell.js";
import { DROP, encodeMove, type MoveList, TO_SHIFT, withMoveType } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import type { KingSafety } from "./king-safety.js";
import { moveTablesOf } from "./move-tables.js";
import { firstSquare, SETS } from "./occupancy.js";
import { NO_TYPE, promotedSide } from "./piece-types.js";
import { handSlot, type Position } from "./position.js";
import { type Judging, prohibitionOf } from "./routes.js";
import { BLOCKED } from "./terrain.js";

/** Where one type may be dropped under all the rules for it. */
interface DropPlan {
  readonly squares: readonly number[];
  readonly perFile: number | null;
  readonly asPromoted: boolean;
}

function planFor(pos: Position, side: Side, type: number): DropPlan {
  const { geometry } = pos;
  const rules = pos.rules.game.drops.filter(
    (rule) => rule.side === side && (rule.types?.includes(type) ?? true),
  );
  const keepsOffEnds = pos.types[type].pawn && !rules.some(({ onEndRanks }) => onEndRanks);
  const margin = keepsOffEnds ? geometry.files : 0;
  const limits = rules.flatMap(({ perFile }) => perFile ?? []);
  return {
    squares: geometry.squares.filter(
      (square) =>
        square >= margin &&
        square < geometry.size - margin &&
        rules.every(({ mask }) => mask?.[square] !== 0),
    ),
    perFile: limits.length > 0 ? Math.min(...limits) : null,
    asPromoted: rules.some(({ asPromoted }) => asPromoted),
  };
}

/** By the rules that they were made under, and then by a cell's KIND_BITS. */
const plans = new WeakMap<object, DropPlan[]>();

function dropPlanOf(pos: Position, side: Side, type: number): DropPlan {
  let known = plans.get(pos.rules.game);
  if (!known) {
    known = [];
    plans.set(pos.rules.game, known);
  }
  const kind = makeCell(type, side, 0) & KIND_BITS;
  known[kind] ??= planFor(pos, side, type);
  return known[kind];
}

export function dropSquaresOf(pos: Position, side: Side, type: number): readonly number[] {
  return dropPlanOf(pos, side, type).squares;
}

/** Bits, by file, of those that have as many of the side's pieces of this type as they may. */
function fullFiles(pos: Position, side: Side, type: number, most: number): number {
  const { mem, sets, geometry } = pos;
  const counts = new Array<number>(geometry.files).fill(0);
  let full = 0;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + side]; bits !== 0; bits &= bits - 1) {
      const square = firstSquare(at, bits);
      const file = geometry.fileOf(square);
      if (typeOf(mem[square]) === type && ++counts[file] >= most) full |= 1 << file;
    }
  }
  return full;
}

function addDropsOf(
  pos: Position,
  cell: number,
  { squares }: DropPlan,
  closedFiles: number,
  list: MoveList,
  judging: Judging,
): void {
  const { geometry, mem, rules } = pos;
  const terrain = pos.terrain.at;
  const base = withMoveType(encodeMove(0, 0, DROP), typeOf(cell));
  const ofKind = rules.moveTablesByKind[cell & KIND_BITS];
  list.reserve(squares.length);
  for (let index = 0; index < squares.length; index++) {
    const to = squares[index];
    if (mem[to] !== 0 || terrain[to] & BLOCKED) continue;
    if (closedFiles !== 0 && closedFiles & (1 << geometry.fileOf(to))) continue;
    const { deadEnds, region } = ofKind ?? moveTablesOf(pos, cell, to);
    if (deadEnds?.[to] === 1 || region?.[to] === 0) continue;
    const move = base | (to << TO_SHIFT);
    const forbidden =
      rules.prohibits &&
      prohibitionOf(
        pos,
        { cell, from: NO_SQUARE, to, route: null, victim: NO_SQUARE, move },
        judging,
      );
    if (!forbidden) list.codes[list.count++] = move;
  }
}

export function addDrops(
  pos: Position,
  side: Side,
  list: MoveList,
  judging: Judging,
  safety: KingSafety,
): void {
  for (let type = 0; type < pos.types.length; type++) {
    if (pos.mem[handSlot(side, type)] === 0) continue;
    const cell = makeCell(type, side, 0);
    const plan = dropPlanOf(pos, side, type);
    const closed = plan.perFile === null ? 0 : fullFiles(pos, side, type, plan.perFile);
    const promoted = plan.asPromoted ? promotedSide(pos.types, type) : NO_TYPE;
    const start = list.count;
    addDropsOf(pos, cell, plan, closed, list, judging);
    if (promoted !== NO_TYPE && pos.mem[handSlot(side, promoted)] === 0)
      addDropsOf(pos, makeCell(promoted, side, 0), plan, closed, list, judging);
    if (!safety.isCalm || pos.isRoyal(cell) || promoted !== NO_TYPE)
      safety.keepSafe(pos, list, start);
  }
}
