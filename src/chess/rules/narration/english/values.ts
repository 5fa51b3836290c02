import { counted, listed, phrase } from "../../language/english.js";
import { enemyOf, side } from "../tree/sides.js";
import {
  BE,
  type Clause,
  clause,
  MUST,
  PERFECT,
  type Verb,
  verb,
  WAS,
  written,
} from "./clauses.js";
import { orderOf } from "./filters.js";
import { determined, plural, someOf } from "./kinds.js";
import { chain, closed, enclosed, type Noun, name, noun, np, owned } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { eachOf, place, sideInFull } from "./references.js";

// Attributes, facts of an event, and all that is computed.

/** What something has. */
const ATTRIBUTE_NAMES: Readonly<Record<string, string>> = {
  PieceType: "type",
  Color: "side",
  Position: "square",
  Hp: "hit points",
  AttackBonus: "attack bonus",
  RangeBonus: "range bonus",
  MovesAs: "way of moving",
  MovesAlsoAs: "extra way of moving",
  KingExtraReach: "extra reach as a king",
  Value: "worth in pawns",
  Column: "file",
  Row: "rank",
  Shade: "shade",
  Occupant: "occupant",
  MarkerKind: "kind",
  Owner: "owner",
  ChecksGiven: "count of checks given",
  InHand: "number of pieces in hand",
  Forward: "direction (1 for White, -1 for Black)",
  HomeRow: "home rank",
  FarRow: "far rank",
  Files: "number of files",
  Ranks: "number of ranks",
  MiddleFile: "middle file",
  Turn: "side to move",
  TurnNumber: "turn number",
  Ply: "number of moves that both sides have played",
  PliesLeft: "number of moves (counting both sides) left to this rule",
};

/** What something is or does. */
export const ATTRIBUTE_STATES: Readonly<Record<string, readonly [Verb, string]>> = {
  HasMoved: [PERFECT, "moved"],
  SlideMustBeMaxDistance: [MUST, "slide as far as it can"],
  Royal: [BE, "royal"],
  Promoted: [WAS, "promoted"],
  Alive: [BE, "alive"],
  Indestructible: [BE, "safe from destruction"],
  Open: [BE, "open"],
  Blocked: [BE, "blocked"],
  InCheck: [BE, "in check"],
  BlockAllExceptKing: [verb("let"), "only the king move"],
};

function mapped<From, To>(
  table: Readonly<Record<string, From>>,
  entry: (row: From) => (p: Reader) => To,
): Entries<To> {
  return Object.fromEntries(Object.entries(table).map(([key, row]) => [key, entry(row)]));
}

export function attributeId({ term }: Reader): string {
  return term.key.slice("attribute.".length);
}

export function attributeWords(attr: Reader): string {
  return attr.has("name") ? attr.text("name") : ATTRIBUTE_NAMES[attributeId(attr)];
}

/** An attribute of something, or of the game. */
export function attributeOf(attr: Reader, owner: Noun | null): Noun {
  const words = attributeWords(attr);
  const whole = owner
    ? owned(owner, words)
    : noun(phrase("the", attr.is("counter") && "game's", words));
  return { ...whole, plural: attr.is("attribute.Hp") };
}

function attribute(p: Reader): Noun {
  const entity = p.at("entity");
  if (!p.has("entity")) return attributeOf(p, null);
  return attributeOf(p, entity.is("side.its") ? sideInFull(entity) : place(entity));
}

/** The subject of what is said about the move, so that "a move that gives check" can leave it out. */
export const THE_MOVE = name("the move");

/** Not "last": in a block about a move, it is the one before that. */
function previousMove(p: Reader): Noun {
  return p.has("entity")
    ? owned(sideInFull(p.at("entity")), "previous move")
    : name("the previous move");
}

export const YES_OR_NO: Entries<Clause> = {
  ...under(
    "attribute",
    mapped(ATTRIBUTE_STATES, ([action, rest]) => (p) => {
      return clause(p.has("entity") ? sideInFull(p.at("entity")) : name("the game"), action, rest);
    }),
  ),
  "fact.isCapture": () => clause(THE_MOVE, BE, "a capture"),
  "attribute.LastWasCapture": (p) => clause(previousMove(p), WAS, "a capture"),
  "fact.isCastling": () => clause(THE_MOVE, BE, "castling"),
  "fact.givesCheck": () => clause(THE_MOVE, verb("give"), "check"),
  "fact.givesMate": () => clause(THE_MOVE, verb("give"), "checkmate"),
};

const FACTS: Entries<Noun> = {
  from: () => name("the starting square"),
  to: () => name("the destination square"),
  square: () => noun("the square where it happened"),
  path: (p) => eachOf(p, "the squares that the move enters or crosses"),
  columns: (p) => eachOf(p, "the files that the move enters or crosses"),
  rows: (p) => eachOf(p, "the ranks that the move enters or crosses"),
  mover: () => name("the moving piece"),
  marker: () => name("the marker"),
  cause: () => noun("the cause"),
  promotion: () => noun("the type promoted to"),
  damage: () => noun("the damage dealt"),
  dx: () => noun("the number of files moved to White's right"),
  dy: () => noun("the number of ranks moved towards Black's edge"),
  forward: () => noun("the number of ranks advanced"),
  distance: () => noun("the length of the move"),
};

function args(p: Reader): Noun[] {
  return p.all("args").map((arg) => arg.noun());
}

/** "the smaller of 4 and 5". */
function ofAll(words: string, items: readonly Noun[]): Noun {
  const texts = items.map((item) => enclosed(item).text);
  return noun(`${words} ${listed(texts, "and")}`, { compound: true });
}

/** One end of several things. */
function endOf(end: string, source: Reader): Noun {
  if (!source.term.quantifier) return source.noun();
  if (source.is("value.select")) {
    const all = source.kind("source");
    return someOf(`the ${end}`, { ...all, cut: all.cut ?? orderOf(source.at("source")) });
  }
  if (source.is("side.both")) {
    const first = source.has("first") ? source.at("first").term : side("white");
    return source.of(end === "first" ? first : enemyOf(first)).noun();
  }
  return {
    ...np`the ${end} of ${closed({ ...source.noun(), compound: true })}`,
    quantified: false,
  };
}

const OPERATIONS: Entries<Noun> = {
  add: (p) => chain(args(p), "plus"),
  subtract: (p) => chain(args(p), "minus"),
  multiply: (p) => chain(args(p), "times"),
  divide: (p) => noun(`${chain(args(p), "divided by").text} (rounded down)`, { compound: true }),
  remainder: (p) =>
    noun(`the remainder of ${chain(args(p), "divided by").text}`, { compound: true }),
  difference: (p) => ofAll("the difference between", args(p)),
  min: (p) => ofAll(args(p).length > 2 ? "the smallest of" : "the smaller of", args(p)),
  max: (p) => ofAll(args(p).length > 2 ? "the largest of" : "the larger of", args(p)),
  length: (p) => {
    const counts = p.at("args");
    if (counts.is("value.select")) return countOf(counts);
    return { ...np`the number of things in ${counts.noun()}`, quantified: false };
  },
  last: (p) => endOf("last", p.at("args")),
  "opposite-square": (p) => np`the square opposite ${place(p.at("args"))}`,
  distance: (p) => {
    const [from, to] = p.all("args").map(place);
    return np`the distance from ${from} to ${to}`;
  },
};

function countOf(p: Reader): Noun {
  const { text, tail } = plural(p.kind("source"));
  return noun(`the number of ${text}`, { tail });
}

/** An amount of something, in the singular where it is known to be one. */
function amountOf(amount: Reader, unit: string): string {
  if (amount.is("number")) return counted(amount.word("value"), unit);
  return `(${amount.text()}) ${unit}s`;
}

function steps(amount: Reader, unit: string, onward: string, back: string): string {
  if (!amount.is("number")) return `${amountOf(amount, unit)} ${onward}`;
  const size = Math.abs(amount.number("value"));
  const way = amount.number("value") < 0 ? back : onward;
  return size === 0 ? "" : `${size === 1 ? `one ${unit}` : counted(size, unit)} ${way}`;
}

function offset(p: Reader): Noun {
  const [from, color] = [place(p.at("from")), p.at("color")];
  const isOwn = color.is("side.each-own") && !color.has("otherwise");
  const across = steps(p.at("dx"), "file", "to White's right", "to White's left");
  const up = steps(p.at("dy"), "rank", "towards Black's edge", "towards White's edge");
  const ahead = steps(p.at("forward"), "rank", "ahead of", "behind");
  if (ahead && isOwn && !across && !up) return np`the square ${ahead} ${from}`;
  const link = across ? "of" : "from";
  const forward = steps(p.at("forward"), "rank", "forward", "backward");
  const whose = color.is("side.each-own")
    ? color.has("otherwise") && `for the piece (or for ${color.text("otherwise")} from a square)`
    : `for ${enclosed(color.noun()).text}`;
  const ways = [forward && phrase(forward, whose), up, across].filter(Boolean);
  const square = across && !p.has("wrap") ? "square, not round a joined edge," : "square";
  return ways.length > 0
    ? np`the ${square} ${listed(ways, "and")} ${link} ${from}`
    : p.noun("from");
}

export const VALUES: Entries<Noun> = {
  ...under(
    "attribute",
    mapped(ATTRIBUTE_NAMES, () => attribute),
  ),
  ...under("fact", FACTS),
  ...under("operation", OPERATIONS),
  "attribute.LastMover": (p) => np`the piece that made ${previousMove(p)}`,
  "attribute.LastFrom": (p) => np`the starting square of ${previousMove(p)}`,
  "attribute.LastTo": (p) => np`the destination square of ${previousMove(p)}`,
  counter: attribute,
  memory: (p) => {
    const kept = `the remembered ${p.text("name")}`;
    return eachOf(p, kept, noun(kept));
  },
  first: (p) => endOf("first", p.at("source")),
  ...under("value", {
    "ctx-build": (p) => np`the square where ${p.noun("col")} meets ${p.noun("row")}`,
    offset,
    select: (p) => {
      const { quantifier } = p.term;
      if (quantifier) return determined(p.kind("source"), quantifier === "any" ? "any" : "every");
      return someOf("the first", { ...p.kind("source"), cut: orderOf(p.at("source")) });
    },
    count: countOf,
    held: (p) =>
      np`the number of pieces in the hand of ${p.noun("color")} that are ${p.noun("pieceType")}`,
    if: (p) => {
      const [yes, no] = [p.noun("yes"), p.has("no") ? p.noun("no") : noun("nothing")];
      const text = `(${yes.text} if ${written(p.clause("condition")).text}, otherwise ${no.text})`;
      return noun(text, { quantified: yes.quantified || no.quantified });
    },
  }),
};
