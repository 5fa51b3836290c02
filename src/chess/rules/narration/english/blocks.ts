import { phrase } from "../../language/english.js";
import { conditionText } from "./endings.js";
import { markerKinds, squaresOf, standing } from "./filters.js";
import { after, determined, type Kind, kind, modified, plural, someOf } from "./kinds.js";
import { enclosed, list, type Noun, np, owned } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { headOf, place } from "./references.js";
import { anyPlayer } from "./subjects.js";

// The primitives that hold others: triggers, loops, chance and choices.

function aPiece(p: Reader): string {
  return determined(p.has("filter") ? p.kind("filter") : kind("piece"), "a").text;
}

function when(happens: string): (p: Reader) => string {
  return (p) => `when ${aPiece(p)} ${happens}`;
}

function ownMarkers(p: Reader): string {
  return phrase("one of this rule's", markerKinds(p), "markers");
}

const TRIGGERS: Entries<string> = {
  "on-turn-start": (p) => `at the start of ${owned(p.noun("color"), "turn").text}`,
  "on-turn-end": (p) => `at the end of ${owned(p.noun("color"), "turn").text}`,
  "on-move": when("moves"),
  "on-capture": when("captures"),
  "on-captured": (p) => when(p.has("beforehand") ? "is about to be captured" : "is captured")(p),
  "on-damaged": when("is struck in a capture"),
  "on-death": when("is captured or destroyed"),
  "on-promotion": when("is promoted"),
  "on-check-received": when("is put in check"),
  "on-check-delivered": when("gives check"),
  "on-moved-onto-square": (p) => when(`lands ${standing(p.at("squares"), true).one}`)(p),
  "on-rule-activated": () => "when this rule comes into force",
  "on-rule-expire": (p) => {
    const count = p.number("countMoves");
    const moves = count === 1 ? "1 move" : `${count} moves, counting both sides`;
    return `when this rule ends${p.has("countMoves") ? `, after ${moves}` : ""}`;
  },
  "on-piece-entered-marker": (p) => when(`enters ${ownMarkers(p)}`)(p),
  "on-marker-expire": (p) => `when ${ownMarkers(p)} expires`,
  "offer-action": (p) =>
    phrase(
      !p.has("inCheck") && "when not in check,",
      `${anyPlayer(p)} may choose ${p.text("label")}`,
      p.has("free") ? "once a turn before moving" : "instead of moving",
      p.has("condition") && `if ${conditionText(p)}`,
    ),
};

function forEach(of: Kind): string {
  return `for ${determined(of, "each").text}`;
}

/** A value's items, one at a time. */
function forItems(items: Reader): string {
  if (items.is("value.select") && items.term.quantifier) return forEach(items.kind("source"));
  if (items.is("side.both")) return "for each side";
  return items.is("list") ? `for each of ${items.text()}` : `for ${items.text()}`;
}

function forLines(name: string, head: string): (p: Reader) => string {
  return (p) => (p.has(name) ? forItems(p.at(name)) : forEach(kind(head)));
}

function drawn(p: Reader): string {
  const [count, from] = [p.at("count"), p.kind("from")];
  const some = (amount: string): Noun =>
    from.owner?.genitive ? someOf(amount, from) : np`${amount} ${plural(from)}`;
  if (!count.is("number")) return `${enclosed(some("as many")).text} as ${count.text()}`;
  return (count.number("value") === 1 ? determined(from, "a") : some(count.text())).text;
}

function offered(p: Reader): string {
  const [sort, filter] = [p.word("kind"), p.at("filter")];
  const options = p.all("options").map((option) => option.noun());
  if (sort === "option") return list(options, "or").text;
  const head = sort === "column" ? "file" : sort === "row" ? "rank" : sort;
  if (!p.has("filter")) return determined(kind(head), "a").text;
  const found = squaresOf(filter);
  const isPieces = filter.is("filter.pieces");
  if (sort === (isPieces ? "piece" : "square")) return found.text;
  const link = sort === "piece" ? "on" : isPieces ? "with" : "through";
  return determined(kind(head, after(link, found)), "a").text;
}

function choice(p: Reader): string {
  const [sort, who, may] = [p.word("kind"), p.text("forPlayer"), p.has("optional")];
  const isEach = p.at("forPlayer").term.quantifier !== undefined;
  const each = p.at("forPlayer").is("list") ? `each of ${who}` : who;
  const sample = p.has("sample") ? `, out of ${p.word("sample")} drawn at random` : "";
  if (sort === "rps")
    return `${each} plays rock, paper, scissors${isEach ? "" : " against a random hand"}${sample}`;
  const [plain, one] = sort === "coin-flip" ? ["call", "calls"] : ["pick", "picks"];
  const what = sort === "coin-flip" ? "a coin toss" : offered(p);
  const picks = phrase(each, may && "may", isEach && "secretly", may ? plain : one, what) + sample;
  return p.has("secret") ? `${picks}, which the opponent is never told` : picks;
}

export const BLOCKS: Entries<string> = under("primitive", {
  ...TRIGGERS,
  "for-each-piece": (p) => forEach(p.kind("filter")),
  "for-each-square": (p) => forEach(p.kind("filter")),
  "for-each-marker": (p) => forEach(p.kind("filter")),
  "for-each-adjacent": (p) => {
    const near = after("beside", place(p.at("target")));
    return forEach(modified(p.kind("filter"), near));
  },
  "for-column": forLines("columns", headOf("column")),
  "for-row": forLines("rows", headOf("row")),
  "for-each": (p) => forItems(p.at("in")),
  let: (p) => `let ${p.text("bind")} be ${p.text("value")}`,
  conditional: (p) => `if ${conditionText(p)}`,
  "with-probability": (p) => `with a chance of ${Number((p.number("p") * 100).toPrecision(12))}%`,
  "random-pick": (p) => {
    const { modifiers, owner } = p.kind("from");
    const isShort =
      modifiers.length === 0 && (!owner || owner.genitive) && p.at("count").is("number");
    return isShort ? `pick ${drawn(p)} at random` : `at random, pick ${drawn(p)}`;
  },
  roll: (p) => {
    if (p.word("of") === "number")
      return `roll a die for a number from ${p.word("min")} to ${p.word("max")}`;
    return `roll a die for a type of piece, which may be ${p.has("among") ? p.text("among") : "any in the game"}`;
  },
  "request-choice": choice,
});
