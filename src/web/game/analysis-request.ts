import type { Color, GameRecord, Setup } from "../../chess/index.js";

export const ANALYSIS_ADDRESS = "/analysis";

/** What the analysis board is to open. It travels in the history's state, and so outlasts a reload. */
export interface AnalysisRequest {
  readonly record?: GameRecord;
  readonly setup?: Setup;
  /** How many moves of the main line lead to the position to show. */
  readonly at?: number;
  /** The side at the bottom. */
  readonly home?: Color;
  readonly review?: boolean;
}
