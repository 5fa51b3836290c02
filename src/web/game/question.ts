import type { ChoiceView, ChooseMove, Color, SquareName } from "../../chess/index.js";
import { fileOf, rankOf } from "../board/geometry.js";
import type { GameSource } from "./source.js";

/** A pending choice as one local player is to answer it. */
export interface Question {
  readonly choice: ChoiceView;
  readonly player: Color;
  readonly answers: readonly ChooseMove[];
}

/** When both players sit at this screen, they are asked one after the other. */
export function questionOf({ view, moves, localSeats }: GameSource): Question | null {
  const { choice } = view;
  const player = choice?.waitingFor.find((color) => localSeats.includes(color));
  if (!choice || !player) return null;
  const answers = moves.filter((move) => move.type === "choose");
  return { choice, player, answers: answers.filter((move) => move.player === player) };
}

export function isOnBoard({ kind }: ChoiceView): boolean {
  return kind === "piece" || kind === "square" || kind === "column" || kind === "row";
}

/** Its question is always the same, so a rule's own words can only say what is at stake. */
export function isGamble({ kind }: ChoiceView): boolean {
  return kind === "rps" || kind === "coin-flip";
}

/** The answer that pressing a square gives, if any. */
export function answerAt(
  { choice, answers }: Question,
  square: SquareName,
): ChooseMove | undefined {
  if (!isOnBoard(choice)) return undefined;
  const line = choice.kind === "column" ? fileOf(square) : rankOf(square);
  const value = choice.kind === "column" || choice.kind === "row" ? line : square;
  return answers.find((answer) => answer.value === value);
}
