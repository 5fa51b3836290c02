import type { SearchPosition, Side } from "../../chess/search/index.js";
import type { Rng } from "../../kit/rng.js";
import { type Budget, OutOfBudget } from "./budget.js";
import { SURE_WIN, UNBOUNDED, WIN } from "./scores.js";
import { reductionFor, type Search } from "./search.js";

export interface Line {
  readonly move: number;
  readonly score: number;
  readonly depth: number;
  /** The moves that are expected to follow. */
  readonly sequel: readonly number[];
}

export interface Root {
  readonly game: SearchPosition;
  readonly search: Search;
  readonly budget: Budget;
  readonly side: Side;
  /** The generators under which a move that involves chance is tried. */
  readonly samples: readonly Rng[];
  readonly maxDepth: number;
  /** How many of the best moves get exact scores. */
  readonly lines: number;
  readonly onDepth?: (lines: readonly Line[]) => void;
}

/** A sampled win is not a sure one: it counts as no more than this in an average. */
const SAMPLED_WIN = 4000;
/** With more of the budget gone than this, another depth would get nowhere. */
const LAST_START = 0.92;
const FULL_WIDTH_DEPTH = 4;
const WINDOW = 30;

/** Whether the board after the move depends on the draw. */
function involvesChance({ game, samples, budget }: Root, move: number): boolean {
  const { pos } = game;
  const mark = pos.mark();
  const boards = new Set<string>();
  for (const rng of samples) {
    budget.spendNode(true);
    game.useGenerator(rng);
    game.make(move);
    const drew = pos.extras.rng !== rng;
    if (drew) boards.add(pos.mem.subarray(0, pos.geometry.size).join());
    pos.undo(mark);
    if (!drew || boards.size > 1) break;
  }
  return boards.size > 1;
}

function averageScore({ game, search, samples, side }: Root, move: number, depth: number): number {
  const { pos } = game;
  const mark = pos.mark();
  let total = 0;
  for (const rng of samples) {
    game.useGenerator(rng);
    game.make(move);
    const score = search.after(side, Math.max(0, depth - 2), -UNBOUNDED, UNBOUNDED, 1, false);
    total += Math.max(-SAMPLED_WIN, Math.min(SAMPLED_WIN, score));
    pos.undo(mark);
  }
  return Math.round(total / samples.length);
}

/** The first move's score. A narrow window round the last one usually holds it, and prunes more. */
function leadingScore({ search, side }: Root, depth: number, expected: number): number {
  for (let margin = depth < FULL_WIDTH_DEPTH ? UNBOUNDED : WINDOW; margin < 1000; margin *= 4) {
    const score = search.after(side, depth - 1, expected - margin, expected + margin, 1, false);
    if (Math.abs(score - expected) < margin) return score;
  }
  return search.after(side, depth - 1, -UNBOUNDED, UNBOUNDED, 1, false);
}

/** A later move's score, exact when it beats `alpha`. It has to pass a shallower test first. */
function rivalScore({ search, side }: Root, depth: number, alpha: number, less: number): number {
  let score = search.after(side, depth - 1 - less, alpha, alpha + 1, 1, true);
  if (score > alpha && less > 0) score = search.after(side, depth - 1, alpha, alpha + 1, 1, true);
  return score > alpha ? search.after(side, depth - 1, alpha, UNBOUNDED, 1, false) : score;
}

interface Place {
  /** In the order of the root's moves. */
  readonly index: number;
  /** The score that a move must beat to be among the lines. */
  readonly alpha: number;
  /** What the line in this place scored one ply shallower. */
  readonly expected: number;
}

/** The move's line. Its score is exact when it beats `alpha`. */
function lineOf(root: Root, move: number, depth: number, place: Place): Line {
  const { game, search } = root;
  const { index, alpha, expected } = place;
  const mark = game.pos.mark();
  const less = depth > FULL_WIDTH_DEPTH && index > 2 ? reductionFor(depth, index, -1) : 0;
  search.ordering.enter(game.pos, move, 0);
  game.make(move);
  const score =
    alpha === -UNBOUNDED
      ? leadingScore(root, depth, expected)
      : rivalScore(root, depth, alpha, less);
  game.pos.undo(mark);
  return { move, score, depth, sequel: score > alpha ? search.variations.at(1) : [] };
}

function isSettled({ score, depth }: Line): boolean {
  return Math.abs(score) > SURE_WIN && depth >= WIN - Math.abs(score);
}

/**
 * Searches ever deeper until the budget is gone, and returns the best lines in order. A depth cut
 * short still counts once it has finished enough moves.
 */
export function deepen(root: Root, moves: readonly number[]): readonly Line[] {
  const { game, budget } = root;
  const mark = game.pos.mark();
  const wanted = Math.min(root.lines, moves.length);
  const order = [...moves];
  const effort = new Map<number, number>();
  let best: readonly Line[] = [{ move: moves[0], score: 0, depth: 0, sequel: [] }];
  try {
    const chancy = new Set(
      game.runsRules || moves[0] < 0 ? moves.filter((move) => involvesChance(root, move)) : [],
    );
    for (let depth = 1; depth <= root.maxDepth; depth++) {
      // The first three plies are searched in full, so that no mate in two is ever pruned.
      root.search.prunes = depth > 3;
      const before = best;
      let found: Line[] = [];
      for (const [index, move] of order.entries()) {
        const spentBefore = budget.nodes;
        const alpha = found.at(wanted - 1)?.score ?? -UNBOUNDED;
        const expected = before.at(index)?.score ?? 0;
        const line = chancy.has(move)
          ? { move, score: averageScore(root, move, depth), depth, sequel: [] }
          : lineOf(root, move, depth, { index, alpha, expected });
        effort.set(move, budget.nodes - spentBefore);
        if (line.score <= alpha) continue;
        found = [...found, line].sort((one, other) => other.score - one.score).slice(0, wanted);
        if (found.length === wanted || depth === 1) best = found;
      }
      // After the best, a move that was hard to refute is the likeliest to prove good.
      for (const [rank, { move }] of best.entries())
        effort.set(move, Number.MAX_SAFE_INTEGER - rank);
      order.sort((one, other) => (effort.get(other) ?? 0) - (effort.get(one) ?? 0));
      root.onDepth?.(best);
      budget.nodesCount = true;
      if (best.every(isSettled) || budget.shareUsed > LAST_START) break;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    game.pos.undo(mark);
  }
  return best;
}
