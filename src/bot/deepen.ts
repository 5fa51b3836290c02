import type { Side } from "../chess/board/cell.js";
import type { Rng } from "../kit/rng.js";
import { type Budget, OutOfBudget } from "./budget.js";
import type { Lookahead } from "./lookahead.js";
import { type Search, SURE_WIN, UNBOUNDED, WIN } from "./search.js";

export interface Line {
  readonly play: number;
  readonly score: number;
  readonly depth: number;
}

export interface Root {
  readonly game: Lookahead;
  readonly search: Search;
  readonly budget: Budget;
  readonly side: Side;
  /** The generators under which a play that involves chance is tried. */
  readonly samples: readonly Rng[];
  readonly maxDepth: number;
  readonly onDepth?: (line: Line) => void;
}

/** A sampled win is not a sure one: it counts as no more than this in an average. */
const SAMPLED_WIN = 4000;
/** With more of the budget gone than this, another depth would get nowhere. */
const LAST_START = 0.8;

/** Whether the board after the play depends on the draw. */
function involvesChance({ game, samples, budget }: Root, play: number): boolean {
  const { pos } = game;
  const mark = pos.mark();
  const boards = new Set<string>();
  for (const rng of samples) {
    budget.spendNode(true);
    pos.replace({ rng });
    game.make(play);
    const drew = pos.extras.rng !== rng;
    if (drew) boards.add(pos.mem.subarray(0, pos.geometry.size).join());
    pos.undo(mark);
    if (!drew || boards.size > 1) break;
  }
  return boards.size > 1;
}

function averageScore({ game, search, samples, side }: Root, play: number, depth: number): number {
  const { pos } = game;
  const mark = pos.mark();
  let total = 0;
  for (const rng of samples) {
    pos.replace({ rng });
    game.make(play);
    const score = search.after(side, Math.max(0, depth - 2), -UNBOUNDED, UNBOUNDED, 1);
    total += Math.max(-SAMPLED_WIN, Math.min(SAMPLED_WIN, score));
    pos.undo(mark);
  }
  return Math.round(total / samples.length);
}

/** Exact when it beats `alpha`. */
function certainScore(
  { game, search, side }: Root,
  play: number,
  depth: number,
  alpha: number,
): number {
  const mark = game.pos.mark();
  game.make(play);
  let score = alpha === -UNBOUNDED ? UNBOUNDED : search.after(side, depth - 1, alpha, alpha + 1, 1);
  if (score > alpha) score = search.after(side, depth - 1, alpha, UNBOUNDED, 1);
  game.pos.undo(mark);
  return score;
}

/** Searches ever deeper until the budget is gone. A depth cut short still counts for the plays that it finished. */
export function deepen(root: Root, plays: readonly number[]): Line {
  const { game, budget } = root;
  const mark = game.pos.mark();
  let order = [...plays];
  let best: Line = { play: plays[0], score: 0, depth: 0 };
  try {
    const chancy = new Set(
      game.runsRules || plays[0] < 0 ? plays.filter((play) => involvesChance(root, play)) : [],
    );
    for (let depth = 1; depth <= root.maxDepth; depth++) {
      let alpha = -UNBOUNDED;
      for (const play of order) {
        const score = chancy.has(play)
          ? averageScore(root, play, depth)
          : certainScore(root, play, depth, alpha);
        if (score <= alpha) continue;
        alpha = score;
        best = { play, score, depth };
        order = [play, ...order.filter((other) => other !== play)];
      }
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
