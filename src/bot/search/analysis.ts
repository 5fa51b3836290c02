import type { Move } from "../../chess/search/index.js";

export interface AnalysisLine {
  readonly move: Move;
  /** The principal variation, from `move` on. It ends with the first move whose result is left to chance. */
  readonly pv: readonly Move[];
  /** For the player, in hundredths of a pawn. */
  readonly score: number;
  /** Plies to a forced end: positive when the player wins. Null when none was found. */
  readonly winsIn: number | null;
}

/** The best line, with what the search took. */
export interface Analysis extends AnalysisLine {
  /** As many as were asked for, the best first. */
  readonly lines: readonly AnalysisLine[];
  readonly depth: number;
  readonly nodes: number;
}
