import { attemptOf, type Journey } from "../notation/attempt.js";
import { movesMeant } from "../notation/find-move.js";
import { moveToSan } from "../notation/move-text.js";
import { outcome } from "../outcome.js";
import type { Refusal, WhyNot } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { rulesOf } from "../view/view.js";
import { whyNot } from "../view/why-not.js";

const REASONS: Readonly<Partial<Record<Refusal, string>>> = {
  "no-such-square": "there is no such square",
  "no-piece": "there is no piece to move",
  "not-your-turn": "that piece is the other side's",
  "path-blocked": "the way is blocked",
  "own-piece": "a piece of the same side stands there",
  "king-safety": "it would leave the king in check",
  "must-capture": "a capture must be made",
  royal: "a king cannot be captured",
};

function reasonFor(state: ChessState, { key, rule }: WhyNot): string {
  const known = REASONS[key.replace("chess.why-not.", "") as Refusal];
  const name = rulesOf(state).find(({ id }) => id === rule)?.name;
  return known ?? (name ? `the rule "${name}" forbids it` : "the rules forbid it");
}

function whyNoPieceMoves(state: ChessState, attempt: Journey): string {
  const { mover, starts, to, promotes } = attempt;
  const refusals = starts.map((from) => whyNot(state, from, to));
  if (refusals.includes(null))
    return promotes ? "names a promotion that is not on offer" : "names no promotion piece";
  const near = refusals.flatMap((why) => (why?.key.endsWith("cannot-reach") ? [] : (why ?? [])));
  const closest = near.find(({ key }) => !key.endsWith("path-blocked")) ?? near.at(0);
  return `is not legal: ${closest ? reasonFor(state, closest) : `no ${mover} can go to ${to}`}`;
}

/** Why a text is not one listed move, as the end of a sentence that starts with the move. */
export function whyIllegal(state: ChessState, written: string): string {
  if (outcome(state).kind !== "playing") return "comes after the end of the game";
  if (state.extras.suspended) return "does not answer the choice that is being asked";
  const meant = movesMeant(state, written);
  if (meant.length > 1)
    return `is ambiguous: it could be ${meant.map((move) => moveToSan(state, move)).join(" or ")}`;
  if (written === "pass") return "is a null move, which cannot answer a check";
  const attempt = attemptOf(state, written);
  switch (attempt?.kind) {
    case "castling":
      return "is not legal: castling on that side is not possible";
    case "drop":
      return "is not legal: that piece is not in hand, or cannot go there";
    case "unknown-piece":
      return `names the piece ${attempt.letter}, which this game does not have`;
    case "journey":
      return whyNoPieceMoves(state, attempt);
    default:
      return "cannot be read as a move";
  }
}
