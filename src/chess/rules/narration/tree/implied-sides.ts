import type { Json } from "../../../../kit/json.js";
import { MARKER_OWNER } from "./scopes.js";
import { enemyOf, relativeTo, side, sideOf } from "./sides.js";
import { defaultSide, type Telling } from "./telling.js";
import { membersOf, type Term, term, termAt } from "./term.js";

// The sides that a rule leaves unsaid, which its sentences must name.

/** A side in the shortest words that cannot be taken for another. */
export function toldSide(told: Term, { asked, own, crowded, bindings }: Telling): Term {
  const isRival = bindings.some(({ type }) => type === "piece" || type === "color");
  const isClear = own && own.key !== "side.or-else" && !crowded && !isRival;
  return (
    (asked && relativeTo(told, asked, "asked", "not-asked")) ??
    (isClear ? relativeTo(told, own, "its", "its-enemy") : null) ??
    told
  );
}

/** A side as it is apart from the sentence that it stands in. */
export function plainSide(told: Term): Term {
  return told.key === "side.enemy" || !told.params.side ? told : termAt(told, "side");
}

/** The side that a filter's `relation` picks out. */
export function relationSide(relation: Json, telling: Telling): Term {
  const { ally, self, asked, alike } = telling;
  const withoutPiece = asked ?? (self && alike ? MARKER_OWNER : defaultSide(telling));
  const ofSelf =
    self?.key === "piece-on-marker"
      ? term("side.or-else", { first: sideOf(self), otherwise: withoutPiece }, "color")
      : self && sideOf(self);
  const friend = ally ?? ofSelf ?? withoutPiece;
  return toldSide(relation === "ally" ? friend : enemyOf(friend), telling);
}

function pieceAt(square: Term): Term | null {
  const placed = termAt(square, "value");
  return square.key === "square-of" && placed.type === "piece" ? placed : null;
}

/** Whose forward an offset follows when it names no side: a piece's own, or else the default. */
export function forwardSide(from: Term, telling: Telling): Term {
  const starts = membersOf(from);
  // A piece's `Position` is a mere square, which has no forward of its own.
  const isPiece = (start: Term): boolean => pieceAt(start) !== null && !start.params.squareOnly;
  if (starts.every(isPiece)) return side("each-own");
  const otherwise = toldSide(defaultSide(telling), telling);
  const mayBePiece = starts.some((start) => isPiece(start) || start.type === "any");
  return mayBePiece ? term("side.each-own", { otherwise }, "color") : otherwise;
}

function hasFallen({ key, params }: Term, { trigger }: Telling): boolean {
  const isAboutDeath = trigger === "on-death" || trigger === "on-captured";
  if (key === "keyword.defender")
    return !params.tested && (isAboutDeath || trigger === "on-capture");
  return key === "keyword.self" && isAboutDeath;
}

/** Who attacks a square that has no piece, and so no enemy; nothing where it is sure to have one. */
export function attackerOfEmpty(squares: Term, telling: Telling): Term | undefined {
  const isTaken = (square: Term): boolean => {
    const piece = pieceAt(square);
    return piece !== null && !hasFallen(piece, telling);
  };
  if (membersOf(squares).every(isTaken)) return undefined;
  return toldSide(enemyOf(defaultSide(telling)), telling);
}
