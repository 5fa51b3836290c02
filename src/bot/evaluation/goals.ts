import {
  colorOf,
  endingByRule,
  KIND_BITS,
  type Position,
  SIDES,
  type Side,
  sideOf,
  TURN,
} from "../../chess/search/index.js";
import type { PieceTable, PieceTables } from "./piece-tables.js";
import { GOAL_STEPS } from "./terms.js";

// Finds out what the rules reward by trying positions on them, so no way of winning is named here.

export interface Goals {
  /** The sides, as bits, that win by losing their pieces. */
  readonly burdened: number;
  /** By KIND_BITS, then by square: the moves to a square where that piece wins. Null when none can. */
  readonly steps: readonly (Uint8Array | undefined)[] | null;
  /** A side loses with the last piece of some kind that is not royal. */
  readonly hasVitalPieces: boolean;
}

function winnerAfter(pos: Position, side: Side, change: () => void): "own" | "other" | null {
  const mark = pos.mark();
  change();
  pos.write(TURN, side);
  const ending = endingByRule(pos);
  pos.undo(mark);
  if (ending?.kind !== "won") return null;
  return ending.winner === colorOf(side) ? "own" : "other";
}

function winnerWithout(pos: Position, side: Side, goes: (cell: number) => boolean): string | null {
  return winnerAfter(pos, side, () => {
    for (const square of pos.geometry.squares) {
      const cell = pos.mem[square];
      if (cell & side && !pos.isRoyal(cell) && goes(cell)) pos.write(square, 0);
    }
  });
}

function isBurdened(pos: Position, side: Side): boolean {
  const { royalty, stalemate, endings } = pos.rules;
  if (stalemate === "win" && royalty[colorOf(side)].types.length === 0) return true;
  return endings.length > 0 && winnerWithout(pos, side, () => true) === "own";
}

function stepsToGoal(
  pos: Position,
  { movements }: PieceTable,
  from: number,
): Uint8Array | undefined {
  const { geometry, mem } = pos;
  const cell = mem[from];
  const steps = new Uint8Array(geometry.size).fill(GOAL_STEPS);
  for (const to of geometry.squares) {
    // Whatever stands there changes places with it, because a loss might end the game too.
    const swap = (): void => {
      pos.write(from, mem[to]);
      pos.write(to, cell);
    };
    if (winnerAfter(pos, sideOf(cell), swap) === "own") steps[to] = 0;
  }
  // A win that holds nearly everywhere has some other cause.
  const goals = steps.filter((count) => count === 0).length;
  if (goals === 0 || goals > geometry.size / 2) return undefined;
  for (let count = 1; count < GOAL_STEPS; count++) {
    for (const square of geometry.squares) {
      const leadsOn = movements[square].targets[square].some((to) => steps[to] === count - 1);
      if (steps[square] > count && leadsOn) steps[square] = count;
    }
  }
  return steps;
}

export function goalsOf(pos: Position, tables: PieceTables): Goals {
  const burdened = SIDES.reduce((bits, side) => bits | (isBurdened(pos, side) ? side : 0), 0);
  const steps = new Array<Uint8Array | undefined>(pos.rules.roles.length).fill(undefined);
  const tried = new Set<number>();
  let hasVitalPieces = false;
  for (const square of pos.rules.endings.length > 0 && !burdened ? pos.geometry.squares : []) {
    const kind = pos.mem[square] & KIND_BITS;
    if (kind === 0 || tried.has(kind)) continue;
    tried.add(kind);
    steps[kind] = stepsToGoal(pos, tables.of(pos, kind), square);
    hasVitalPieces ||=
      winnerWithout(pos, sideOf(kind), (cell) => (cell & KIND_BITS) === kind) === "other";
  }
  return { burdened, steps: steps.some(Boolean) ? steps : null, hasVitalPieces };
}
