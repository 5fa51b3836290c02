import { determined, type Kind } from "./kinds.js";
import { type Noun, remarked } from "./nouns.js";
import type { Reader } from "./reader.js";

// Whom a passive is about.

/** A piece that is given it and must match a filter has it while it does. */
export function subject(p: Reader): Noun {
  const given = p.noun("subject");
  if (!p.has("filter")) return given;
  return remarked(given, `while it is ${determined(p.kind("filter"), "a").text}`);
}

/** The kind of piece that it holds for, unless it is given to particular pieces. */
export function subjectKind(p: Reader): Kind | null {
  return p.at("subject").is("value.select") && !p.has("filter")
    ? p.at("subject").kind("source")
    : null;
}

export function isForAll(p: Reader): boolean {
  const pieces = p.at("subject").at("source");
  return pieces.is("filter.pieces") && pieces.hasOnly();
}

export function who(p: Reader): string {
  const said = subject(p);
  return said.plural ? `each of ${said.text}` : said.text;
}

/** A side that was named, or any player. */
export function anyPlayer(p: Reader): string {
  return p.at("color").is("side.both") ? "a player" : p.text("color");
}
