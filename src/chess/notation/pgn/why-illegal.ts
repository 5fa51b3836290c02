import { outcome } from "../../outcome.js";
import type { Refusal, WhyNot } from "../../types/moves.js";
import type { ChessState } from "../../types/state.js";
import { pieceTypesOf, rulesOf, view } from "../../view.js";
import { whyNot } from "../../why-not.js";
import { CASTLING, MOVING, movesMeant, withoutDecoration } from "../find-move.js";
import { moveToSan } from "../move-text.js";

const REASONS: Readonly<Partial<Record<Refusal, string>>> = {
  "no-such-square": "there is no such square",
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

function whyNoPieceMoves(state: ChessState, parts: readonly string[]): string {
  const [, letter, file, rank, link, to, promotion] = parts;
  const anyPiece = !letter && file && rank;
  const type = pieceTypesOf(state).find((one) => (letter ? one.letter === letter : one.pawn));
  if (!type) return `names the piece ${letter}, which this game does not have`;
  const fromFile = file ?? (letter || link === "x" ? "" : to.charAt(0));
  const refusals = view(state)
    .pieces.filter((piece) => piece.color === state.turn && (anyPiece || piece.type === type.id))
    .filter(({ square }) => square.startsWith(fromFile) && (!rank || square.slice(1) === rank))
    .map(({ square }) => whyNot(state, square, to));
  if (refusals.includes(null)) {
    return promotion ? "names a promotion that is not on offer" : "names no promotion piece";
  }
  const near = refusals.flatMap((why) => (why?.key.endsWith("cannot-reach") ? [] : (why ?? [])));
  const closest = near.find(({ key }) => !key.endsWith("path-blocked")) ?? near.at(0);
  const piece = anyPiece ? `piece on ${file}${rank}` : type.name.toLowerCase();
  return `is not legal: ${closest ? reasonFor(state, closest) : `no ${piece} can go to ${to}`}`;
}

/** Why a text is not one listed move, as the end of a sentence that starts with the move. */
export function whyIllegal(state: ChessState, written: string): string {
  if (outcome(state).kind !== "playing") return "comes after the end of the game";
  if (state.extras.suspended) return "does not answer the choice that is being asked";
  const meant = movesMeant(state, written);
  if (meant.length > 1)
    return `is ambiguous: it could be ${meant.map((move) => moveToSan(state, move)).join(" or ")}`;
  const text = withoutDecoration(written);
  if (text === "pass") return "is a null move, but a player who can move must";
  if (CASTLING.test(text)) return "is not legal: castling on that side is not possible";
  if (text.includes("@")) return "is not legal: that piece is not in hand, or cannot go there";
  const parts = MOVING.exec(text);
  return parts ? whyNoPieceMoves(state, parts) : "cannot be read as a move";
}
