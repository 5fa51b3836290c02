import type { SearchPosition, Side } from "../../chess/search/index.js";
import type { Rng } from "../../kit/rng.js";
import { type Budget, OutOfBudget } from "./budget.js";
import { SURE_WIN, UNBOUNDED, WIN } from "./scores.js";
import { reductionFor, type Search } from "./search.js";

export interface Line {
  readonly move: number;
  readonly score: number;
  readonly depth: number;
}

export interface Root {
  readonly game: SearchPosition;
  readonly search: Search;
  readonly budget: Budget;
  readonly side: Side;
  /** The generators under which a move that involves chance is tried. */
  readonly samples: readonly Rng[];
  readonly maxDepth: number;
  readonly onDepth?: (line: Line) => void;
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

/** The first play's score. A narrow window round the last one usually holds it, and prunes more. */
function leadingScore({ search, side }: Root, depth: number, expected: number): number {
  for (let margin = depth < FULL_WIDTH_DEPTH ? UNBOUNDED : WINDOW; margin < 1000; margin *= 4) {
    const score = search.after(side, depth - 1, expected - margin, expected + margin, 1, false);
    if (Math.abs(score - expected) < margin) return score;
  }
  return search.after(side, depth - 1, -UNBOUNDED, UNBOUNDED, 1, false);
}

/** A later play's score, exact when it beats `alpha`. It has to pass a shallower test first. */
function rivalScore({ search, side }: Root, depth: number, alpha: number, less: number): number {
  let score = search.after(side, depth - 1 - less, alpha, alpha + 1, 1, true);
  if (score > alpha && less > 0) score = search.after(side, depth - 1, alpha, alpha + 1, 1, true);
  return score > alpha ? search.after(side, depth - 1, alpha, UNBOUNDED, 1, false) : score;
}

/** Searches ever deeper until the budget is gone. A depth cut short still counts for the moves that it finished. */
export function deepen(root: Root, moves: readonly number[]): Line {
  const { game, budget } = root;
  const mark = game.pos.mark();
  const order = [...moves];
  const effort = new Map<number, number>();
  let best: Line = { move: moves[0], score: 0, depth: 0 };
  try {
    const chancy = new Set(
      game.runsRules || moves[0] < 0 ? moves.filter((move) => involvesChance(root, move)) : [],
    );
    for (let depth = 1; depth <= root.maxDepth; depth++) {
      // The first three plies are searched in full, so that no mate in two is ever pruned.
      root.search.prunes = depth > 3;
      let alpha = -UNBOUNDED;
      for (const [index, move] of order.entries()) {
        const spentBefore = budget.nodes;
        let score: number;
        if (chancy.has(move)) score = averageScore(root, move, depth);
        else {
          const less = depth > FULL_WIDTH_DEPTH && index > 2 ? reductionFor(depth, index, -1) : 0;
          root.search.ordering.enter(game.pos, move, 0);
          game.make(move);
          score =
            index === 0
              ? leadingScore(root, depth, best.score)
              : rivalScore(root, depth, alpha, less);
          game.pos.undo(mark);
        }
        effort.set(move, budget.nodes - spentBefore);
        if (score <= alpha) continue;
        alpha = score;
        best = { move, score, depth };
      }
      // A move that was hard to refute is the likeliest to prove best.
      effort.set(best.move, Number.MAX_SAFE_INTEGER);
      order.sort((one, other) => (effort.get(other) ?? 0) - (effort.get(one) ?? 0));
      root.onDepth?.(best);
      budget.nodesCount = true;
      if (
        (Math.abs(alpha) > SURE_WIN && depth >= WIN - Math.abs(alpha)) ||
        budget.shareUsed > LAST_START
      )
        break;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    game.pos.undo(mark);
  }
  return best;
}
