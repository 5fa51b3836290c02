import { a, listed } from "../../language/english.js";
import { pluralOf } from "./kinds.js";
import type { Reader } from "./reader.js";
import { typeName } from "./references.js";

// Parameters that are plain lists: of types, of ranks and of squares.

export function typesIn(p: Reader, name: string): string[] {
  return p.all(name).map(typeName);
}

/** "a rook or queen". */
export function anyType(p: Reader, name: string): string {
  return a(listed(typesIn(p, name), "or"));
}

/** "rooks and queens". */
export function allTypes(p: Reader, name: string): string {
  return listed(typesIn(p, name).map(pluralOf), "and");
}

/** "rank 3", "ranks 1 to 5", "ranks 1, 2 and 8". */
function ranksOf(p: Reader): string {
  const ranks = [...new Set(p.words("ranks").map(Number))].sort((one, other) => one - other);
  const isRun = ranks.length > 2 && ranks.every((rank, at) => rank === ranks[0] + at);
  if (isRun) return `ranks ${ranks[0]} to ${ranks.at(-1)}`;
  return `${ranks.length === 1 ? "rank" : "ranks"} ${listed(ranks.map(String), "and")}`;
}

/** The ranks and squares of a zone, or "" where there is none. */
export function zoneOf(p: Reader, conjunction: "and" | "or", whose = "its"): string {
  const squares = listed(
    p.all("squares").map((square) => square.text()),
    conjunction,
  );
  const parts = [
    p.has("ranks") && `${ranksOf(p)} from ${whose} own edge`,
    squares && `${squares}${p.has("mirrored") ? " (mirrored for Black)" : ""}`,
  ];
  return parts.filter(Boolean).join(`, ${conjunction} `);
}

/** Joins the statements that are there. */
export function statements(...parts: readonly (string | false)[]): string {
  return parts.filter(Boolean).join("; ");
}
