import type { AnalysisLine } from "../../../bot/choose-move.js";
import { type ChessState, outcome, view } from "../../../chess/index.js";
import type { Evaluation } from "../../../chess/record/comments.js";
import { isGamble } from "../../game/question.js";

/** The slope that lichess fitted to its players' results, for a lead in pawns. */
const SLOPE = 0.368;

export function evaluationOf({ move, score, winsIn }: AnalysisLine): Evaluation {
  const sign = move.player === "white" ? 1 : -1;
  if (winsIn === null) return { pawns: (sign * Math.round(score)) / 100 };
  return { mate: sign * Math.sign(winsIn) * Math.ceil(Math.abs(winsIn) / 2) };
}

/** White's winning chances, from -1 to 1. */
export function chancesOf(evaluation: Evaluation): number {
  if ("mate" in evaluation) return Math.sign(evaluation.mate);
  return Math.tanh((SLOPE * evaluation.pawns) / 2);
}

/** Undefined while the game goes on. */
export function finalChances(state: ChessState): number | undefined {
  const ending = outcome(state);
  if (ending.kind === "playing") return undefined;
  if (ending.kind === "drawn") return 0;
  return ending.winner === "white" ? 1 : -1;
}

/** False once the game is over, and where a coin or rock, paper, scissors decides. */
export function isSearchable(state: ChessState): boolean {
  const { outcome, choice } = view(state);
  return outcome.kind === "playing" && !(choice && isGamble(choice));
}

export function scoreText(evaluation: Evaluation): string {
  if ("mate" in evaluation) return `#${evaluation.mate}`.replace("-", "−");
  const tenths = Math.round(evaluation.pawns * 10);
  return `${tenths > 0 ? "+" : tenths < 0 ? "−" : ""}${(Math.abs(tenths) / 10).toFixed(1)}`;
}
