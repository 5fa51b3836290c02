import type { SearchPosition, Side } from "../../chess/search/index.js";
import type { Rng } from "../../kit/rng.js";
import type { Budget } from "./budget.js";
import type { Search } from "./search.js";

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
  /** The generators under which a move that involves chance is tried. The first serves for the others. */
  readonly samples: readonly Rng[];
  readonly maxDepth: number;
  /** How many of the best moves get exact scores. */
  readonly lines: number;
  readonly heedsOffers: boolean;
  readonly onDepth?: (lines: readonly Line[]) => void;
}
