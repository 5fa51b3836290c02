import { a, listed, phrase } from "../../language/english.js";
import { CANDIDATE_TESTS, membersOf, type Term, termsIn } from "../tree/term.js";
import { inner, relativeOf } from "./clauses.js";
import { after, determined, type Kind, kind, type Modifier, modified } from "./kinds.js";
import { closed, grouped, type Noun, noun, np, owned } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { headOf, place, typeName } from "./references.js";

export const MARKER_NAMES: Readonly<Record<string, string>> = {
  "portal-end": "portal",
  "frozen-square": "frozen square",
  mine: "mine",
  pit: "pit",
  "death-square": "death square",
  tornado: "tornado",
  treasure: "treasure",
  blocked: "blocked square",
};

/** "mine or pit", to stand before "marker". */
export function markerKinds(p: Reader, name = "markerKind"): string {
  const names = p.words(name).map((id) => MARKER_NAMES[id]);
  return listed(names, "or");
}

/** The names of some piece types, if none of them has to be worked out. */
export function typeNames(p: Reader): string[] | null {
  const types = membersOf(p.term).map((member) => p.of(member));
  return types.length > 0 && types.every((type) => type.is("piece-type"))
    ? types.map(typeName)
    : null;
}

/** "a pawn or knight", or "a piece of this piece's type". */
export function pieceOfType(p: Reader): Noun {
  const names = typeNames(p);
  return names ? noun(a(listed(names, "or"))) : np`a piece of ${p.noun()}`;
}

function mentionsCandidate({ key, params }: Term): boolean {
  const hasItsOwn = (name: string): boolean =>
    key.startsWith("filter.") && CANDIDATE_TESTS.includes(name);
  const outside = Object.entries(params).filter(([name]) => !hasItsOwn(name));
  return key === "candidate" || outside.some(([, param]) => termsIn(param).some(mentionsCandidate));
}

function whereOf(p: Reader): Modifier {
  const test = p.clause("where");
  const [one, many] = [relativeOf(test, false), relativeOf(test, true)];
  if (one && many) return { one, many, tail: "clause" };
  const { text } = inner(test);
  if (!p.has("as") && !mentionsCandidate(p.at("where").term))
    return { one: `provided ${text}`, tail: "clause" };
  return { one: `for which ${text}`, many: `for each of which ${text}`, tail: "clause" };
}

export function orderOf(p: Reader): string {
  const isReversed = p.has("descending");
  if (p.has("orderBy"))
    return `by ${p.text("orderBy")}, ${isReversed ? "highest" : "lowest"} first`;
  const start = p.has("viewpoint") ? owned(p.noun("viewpoint"), "edge").text : "a1";
  return `counting ${isReversed ? "back to" : "from"} ${start}`;
}

function cutOf(p: Reader): string | undefined {
  const limit = p.at("limit");
  const isOne = limit.is("number") && limit.number("value") === 1;
  if (p.has("limit"))
    return `${phrase("only the first", !isOne && grouped(limit.noun()).text)}, ${orderOf(p)}`;
  return p.has("orderBy") || p.has("descending") ? `in order, ${orderOf(p)}` : undefined;
}

/** Adds what every filter may have: a name for its candidate, a test, an order and a limit. */
function refined(p: Reader, base: Kind): Kind {
  const called = p.has("as") ? [{ one: `(call it ${p.text("as")})` }] : [];
  const modifiers = [...called, ...base.modifiers, ...(p.has("where") ? [whereOf(p)] : [])];
  return { ...base, modifiers, cut: cutOf(p) };
}

/** "e4", or "a dark square". */
export function squaresOf(p: Reader): Noun {
  const isBare = p.is("filter.squares") && p.hasOnly("squares");
  return isBare ? p.noun("squares") : determined(p.kind(), "a");
}

/** Where something stands. "On a square beside it" is just "beside it". */
export function standing(p: Reader, isPiece = false): Modifier {
  const { adjectives, modifiers, cut } = p.kind();
  const isPlain = adjectives.length === 0 && modifiers.length === 1 && !cut;
  if (!isPlain || p.is("filter.all") || p.has("where")) return after("on", squaresOf(p));
  if (p.is("filter.squares")) return after("on", p.noun("squares"));
  if (!isPiece || !p.is("filter.own-ranks")) return modifiers[0];
  const [one, many] = ["its", "their"].map((own) => seenFrom(p, noun(`${own} own edge`)).one);
  return { one, many };
}

function ownedBy(base: Kind, side: Reader): Kind {
  if (side.is("side.both")) return base;
  const owner = side.noun();
  if (owner.adjective) return { ...base, adjectives: [...base.adjectives, owner.adjective] };
  if (side.is("side.of")) return modified(base, after("belonging to", owner));
  const rival = side.at("side");
  if (side.is("side.enemy") && rival.is("side.of"))
    return modified(base, after("opposed to", rival.noun("piece")));
  const goesFirst = !base.owner && !owner.quantified;
  return goesFirst ? { ...base, owner } : modified(base, after("belonging to", owner));
}

export function oneOf({ text, tail }: Noun): Modifier {
  return { one: `that is ${text}`, many: `that are ${text}`, tail };
}

/** Pieces that are named by their squares are just those on them. */
function among(p: Reader): Modifier {
  return p.is("piece-on") ? after("on", p.noun("value")) : oneOf(p.noun());
}

export function despiteBans(p: Reader): string | false {
  return p.has("evenIfForbidden") && "(even if a rule forbids the capture)";
}

function borne(p: Reader, how: string, by: Reader): Modifier {
  const who =
    by.has("among") && by.hasOnly("among") ? by.noun("among") : determined(by.kind(), "a");
  return after(phrase(how, despiteBans(p), "by"), who);
}

function pieces(p: Reader): Kind {
  const names = p.has("pieceType") ? typeNames(p.at("pieceType")) : ["piece"];

  const plain: Kind = {
    adjectives: p.has("excludeKing") ? ["non-royal"] : [],
    heads: names ?? ["piece"],
    modifiers: [],
  };
  const sides = ["relation", "color"].flatMap((name) => p.all(name));
  const given = (name: string, say: (part: Reader) => Modifier): Modifier | undefined =>
    p.has(name) ? say(p.at(name)) : undefined;
  const described = modified(
    sides.reduce(ownedBy, plain),
    names ? undefined : after("of", p.noun("pieceType")),
    given("exceptType", (types) => ({
      ...after("other than", pieceOfType(types)),
      tail: "noun",
      leads: true,
    })),
    given("square", (where) => standing(where, true)),
    given("attackedBy", (by) => borne(p, "attacked", by)),
    given("defendedBy", (by) => borne(p, "defended", by)),
    given("among", among),
    given("except", (others) => after("other than", others.noun())),
  );
  const royal = p.has("royal") ? ["royal"] : [];
  return refined(p, { ...described, adjectives: [...described.adjectives, ...royal] });
}

function squares(region: (p: Reader) => Modifier | string | undefined): (p: Reader) => Kind {
  return (p) => {
    const part = region(p);
    const adjectives = [p.has("open") && "open", part].filter((one) => typeof one === "string");
    const modifiers = typeof part === "object" ? [part] : [];
    return refined(p, { adjectives, heads: ["square"], modifiers });
  };
}

function lines(p: Reader): Kind {
  const head = headOf(p.is("filter.rows") ? "row" : "column");
  return p.has("except") ? kind(head, after("other than", p.noun("except"))) : kind(head);
}

function seenFrom(p: Reader, edge: Noun): Modifier {
  const ranks = p.noun("ranks");
  return {
    one: `on ${(ranks.tail ? closed(ranks) : ranks).text} counted from ${edge.text}`,
    tail: edge.tail,
  };
}

const HALVES: Readonly<Record<string, string>> = {
  left: "the queenside half (White's left)",
  right: "the kingside half (White's right)",
  white: "White's half",
  black: "Black's half",
};

export const FILTERS: Entries<Kind> = under("filter", {
  pieces,
  markers: (p) => {
    const described = modified(
      kind(phrase(markerKinds(p), "marker")),
      p.has("own") ? { one: "of this rule" } : undefined,
      p.has("owner") ? after("owned by", p.noun("owner")) : undefined,
      p.has("square") ? standing(p.at("square")) : undefined,
    );
    return refined(p, described);
  },
  columns: lines,
  rows: lines,
  all: squares(() => undefined),
  files: squares((p) => after("on", p.noun("files"))),
  ranks: squares((p) =>
    p.has("from") ? seenFrom(p, owned(p.noun("from"), "edge")) : after("on", p.noun("ranks")),
  ),
  "own-ranks": squares((p) => seenFrom(p, noun("its occupant's edge"))),
  color: squares((p) => p.word("color")),
  occupied: squares((p) => (p.has("value") ? "occupied" : "empty")),
  squares: squares((p) => oneOf(p.noun("squares"))),
  adjacent: squares((p) => {
    const radius = p.number("radius");
    return after(radius === 1 ? "beside" : `1 to ${radius} steps from`, place(p.at("to")));
  }),
  half: squares((p) => ({ one: `in ${HALVES[p.word("half")]}` })),
  corners: squares(() => "corner"),
  centre: squares((p) => ({ one: p.has("wholeFiles") ? "on the middle files" : "in the centre" })),
});
