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

// Finds out what the rules reward by trying positions on them, so no way of winning is named here.

export interface Goals {
  /** By side: 1 where material is worth having, -1 where losing it all wins. */
  readonly materialSign: readonly number[];
  /** By KIND_BITS, then by square: the pull towards squares where that piece wins the game. */
  readonly pull: readonly (Int16Array | undefined)[];
}

const PULL_AT_GOAL = 900;
const PULL_DECAY = 0.62;

function winsAfter(pos: Position, side: Side, change: () => void): boolean {
  const mark = pos.mark();
  change();
  pos.write(TURN, side);
  const ending = endingByRule(pos);
  pos.undo(mark);
  return ending?.kind === "won" && ending.winner === colorOf(side);
}

function winsWithNothing(pos: Position, side: Side): boolean {
  if (pos.rules.royalty[colorOf(side)].types.length > 0) return false;
  const clear = (): void => {
    for (const square of pos.geometry.squares) if (pos.mem[square] & side) pos.write(square, 0);
  };
  return pos.rules.stalemate === "win" || winsAfter(pos, side, clear);
}

function pullOn(pos: Position, from: number): Int16Array | undefined {
  const { geometry, mem } = pos;
  const cell = mem[from];
  const goals = geometry.squares.filter(
    (to) =>
      mem[to] === 0 &&
      winsAfter(pos, sideOf(cell), () => {
        pos.write(from, 0);
        pos.write(to, cell);
      }),
  );
  if (goals.length === 0) return undefined;
  const stepsAway = (square: number): number =>
    Math.min(...goals.map((goal) => geometry.distance(square, goal)));
  // The linear part keeps a slope far from the goal.
  return Int16Array.from(
    geometry.names,
    (_, square) => PULL_AT_GOAL * PULL_DECAY ** stepsAway(square) - 45 * stepsAway(square),
  );
}

export function goalsOf(pos: Position, isOutOfTime: () => boolean): Goals {
  const materialSign = [0, ...SIDES.map((side) => (winsWithNothing(pos, side) ? -1 : 1))];
  const pull = new Array<Int16Array | undefined>(pos.rules.roles.length).fill(undefined);
  const tried = new Set<number>();
  for (const square of pos.rules.endings.length > 0 ? pos.geometry.squares : []) {
    const kind = pos.mem[square] & KIND_BITS;
    if (kind === 0 || tried.has(kind) || isOutOfTime()) continue;
    tried.add(kind);
    pull[kind] = pullOn(pos, square);
  }
  return { materialSign, pull };
}
