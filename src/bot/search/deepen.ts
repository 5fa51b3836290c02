import { OutOfBudget } from "./budget.js";
import { ComingOffer } from "./coming-offer.js";
import { Gambles } from "./gambles.js";
import type { Line, Root } from "./root.js";
import { SURE_WIN, UNBOUNDED, WIN } from "./scores.js";
import { reductionFor } from "./search.js";

/** With more of the budget gone than this, another depth would get nowhere. */
const LAST_START = 0.92;
/** Before an offer of cards, the search proper gets this share of the budget. */
const SHARE_BEFORE_OFFER = 0.3;
const FULL_WIDTH_DEPTH = 4;
/** Past this many moves, there is no time to search even the first plies in full. */
const CROWD = 64;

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
  const { game, search, side } = root;
  const { index, alpha, expected } = place;
  const isLate = depth > FULL_WIDTH_DEPTH ? index > 2 : depth > 2 && index > CROWD;
  const less = isLate ? Math.min(depth - 2, reductionFor(depth, index, -1)) : 0;
  game.make(move, root.samples[0]);
  const score =
    alpha === -UNBOUNDED
      ? search.aspire(side, depth - 1, expected)
      : rivalScore(root, depth, alpha, less);
  game.unmake();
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
  const { game, budget, search } = root;
  const wanted = Math.min(root.lines, moves.length);
  const order = [...moves];
  const effort = new Map<number, number>();
  const gambles = new Gambles(game, search, root.side, root.samples);
  let best: readonly Line[] = [{ move: moves[0], score: 0, depth: 0, sequel: [] }];
  const turns = root.heedsOffers ? game.turnsToOffer : null;
  const isBeforeOffer = turns !== null && turns <= 2 && !game.influence.gambles;
  try {
    for (let depth = 1; depth <= root.maxDepth; depth++) {
      search.begin(depth, moves.length);
      const before = best;
      let found: Line[] = [];
      for (const [index, move] of order.entries()) {
        const spentBefore = budget.nodes;
        const last = found.at(wanted - 1);
        const alpha = last?.score ?? -UNBOUNDED;
        search.ordering.enter(game.pos, move, 0);
        const line = gambles.includes(move, depth)
          ? { move, score: gambles.score(move, depth, last), depth, sequel: [] }
          : lineOf(root, move, depth, { index, alpha, expected: before.at(index)?.score ?? 0 });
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
      if (isBeforeOffer && depth >= 3) budget.allow(SHARE_BEFORE_OFFER);
      if (best.every(isSettled) || budget.shareUsed > LAST_START) break;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    game.rewind();
  }
  if (!isBeforeOffer || best[0].depth < 3 || Math.abs(best[0].score) > SURE_WIN) return best;
  budget.allow(1);
  return [new ComingOffer(root, turns).improve(best[0], order)];
}
