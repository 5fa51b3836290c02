import { areEqual, type Term, term, termAt } from "./term.js";

export function side(name: string): Term {
  return term(`side.${name}`, {}, "color");
}

export const OWNER = side("owner");
/** The player whose turn, action or ending it is. */
export const PLAYER = side("player");
/** Each of two players in turn, once both have been asked. */
export const EACH_ASKED = side("each-asked");

const RIVALS: Readonly<Partial<Record<string, string>>> = {
  "side.white": "black",
  "side.black": "white",
  "side.owner": "opponent",
  "side.opponent": "owner",
};

export function sideOf(piece: Term): Term {
  return term("side.of", { piece }, "color", piece.quantifier);
}

export function enemyOf(own: Term): Term {
  const rival = RIVALS[own.key];
  if (rival) return side(rival);
  if (own.key === "side.enemy") return termAt(own, "side");
  return term("side.enemy", { side: own }, "color", own.quantifier);
}

/** A side, told by how it stands to the one that a sentence is about, if it is that or its enemy. */
export function relativeTo(told: Term, about: Term, same: string, other: string): Term | null {
  const name = areEqual(told, about) ? same : areEqual(told, enemyOf(about)) ? other : null;
  return name === null ? null : term(`side.${name}`, { side: told }, "color");
}
