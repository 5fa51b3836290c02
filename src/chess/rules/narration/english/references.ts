import { FILE_LETTERS } from "../../../board/geometry.js";
import { a, phrase, quoted, spaced } from "../../language/english.js";
import type { ValueType } from "../../language/fields.js";
import { pluralOf } from "./kinds.js";
import { list, type Noun, name, noun, np, owned, remarked } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";

// Literals, sides, keywords and bindings, and one type of value standing for another.

// biome-ignore format: a short list
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

const HEADS: Readonly<Partial<Record<ValueType, string>>> = {
  piece: "piece",
  square: "square",
  marker: "marker",
  column: "file",
  row: "rank",
  color: "side",
  number: "number",
  "piece-type": "type",
  duel: "round",
  text: "answer",
  boolean: "call",
};

export function headOf(type: ValueType | undefined): string {
  return HEADS[type ?? "any"] ?? "item";
}

export function typeName(p: Reader): string {
  return p.word("name") || p.word("id");
}

/** A piece or a marker by itself, after words that can only be about its square. */
export function place(p: Reader): Noun {
  if (p.is("list")) return itemsOf(p, place);
  return p.is("square-of") ? p.noun("value") : p.noun();
}

function itemsOf(p: Reader, say: (item: Reader) => Noun): Noun {
  return list(p.all("items").map(say), p.term.quantifier === "any" ? "or" : "and");
}

/** What stands for several things: "each of “targets”". */
export function eachOf({ term }: Reader, all: string, one = name(all)): Noun {
  if (!term.quantifier) return one;
  const none = term.quantifier === "each" ? `none of ${all}` : undefined;
  return noun(`${term.quantifier} of ${all}`, { quantified: true, none });
}

function picked(p: Reader): Noun {
  const { type, quantifier } = p.term;
  const head = p.has("pieceType") ? typeName(p.at("pieceType")) : headOf(type);
  const ordinal = p.has("ordinal") && (ORDINALS[p.number("ordinal") - 1] ?? "latest");
  const chosen = p.has("apart") && "chosen";
  const near = quantifier ? "those" : "that";
  const opening = ordinal || chosen ? phrase("the", ordinal, chosen) : near;
  if (!quantifier) return name(`${opening} ${head}`);
  return eachOf(p, phrase(opening, ordinal && "lot of", pluralOf(head)));
}

/** "its side" would be taken for the side of any other piece in the sentence; this is never. */
export function sideInFull(p: Reader): Noun {
  return p.is("side.its") ? p.noun("side") : p.noun();
}

const SIDES: Entries<Noun> = {
  white: () => name("White", { adjective: "white" }),
  black: () => name("Black", { adjective: "black" }),
  both: ({ term }) =>
    name(term.quantifier === "any" ? "either player" : "each player", { quantified: true }),
  owner: () => noun("the rule's owner"),
  opponent: () => noun("the owner's opponent"),
  player: () => name("that player"),
  "each-asked": () => name("that player"),
  acting: () => noun("the player whose turn it is"),
  picker: () => noun("the player who picked"),
  "to-move": () => noun("the side to move"),
  "marker-owner": () => noun("the marker's owner"),
  "or-else": (p) => remarked(p.noun("first"), `if there is none, ${p.text("otherwise")}`),
  of: (p) => owned(p.noun("piece"), "side"),
  enemy: (p) => {
    const side = p.at("side");
    if (side.is("side.each-asked")) return name("the other player");
    if (side.is("side.of")) return owned(side.noun("piece"), "enemy");
    return owned(side.noun(), "opponent");
  },
  its: (p) =>
    p.at("side").is("side.of") ? name("its side", { adjective: "friendly" }) : p.noun("side"),
  "its-enemy": () => name("the enemy", { adjective: "enemy" }),
  asked: () => noun("their own side", { genitive: "their own" }),
  "not-asked": () => name("their opponent"),
};

export const REFERENCES: Entries<Noun> = {
  ...under("side", SIDES),
  ...under("keyword", {
    self: () => name("this piece"),
    attacker: () => name("the attacker"),
    defender: () => name("the defender"),
    game: () => name("the game"),
    rule: () => name("this rule"),
  }),
  "each-piece": () => name("that piece"),
  captor: () => name("the capturing piece"),
  "aura-source": () => name("the source"),
  "piece-on-marker": () => noun("the piece on the marker"),
  candidate: () => noun("it", { genitive: "its", relative: "that" }),
  picked,
  named: (p) => eachOf(p, p.text("name"), p.noun("name")),

  unknown: () => noun("something"),
  number: (p) => noun(p.word("value")),
  true: () => noun("true"),
  false: () => noun("false"),
  text: (p) => noun(quoted(p.word("text"))),
  word: (p) => noun(spaced(p.word("word"))),
  square: (p) => name(p.word("name")),
  line: (p) => {
    const index = p.number("index");
    return noun(p.term.type === "row" ? `rank ${index + 1}` : `the ${FILE_LETTERS[index]}-file`);
  },
  "last-line": (p) => noun(`the last ${headOf(p.term.type)}`),
  "piece-type": (p) => noun(a(typeName(p))),
  list: (p) => itemsOf(p, (item) => item.noun()),
  "square-of": (p) => owned(p.noun("value"), "square"),
  "piece-on": (p) => np`the piece on ${p.noun("value")}`,
  "line-number": (p) => remarked(p.noun("value"), "counted from 0"),
  "square-number": (p) => np`the number (a1 is 0) of ${p.noun("value")}`,
  "numbered-square": (p) => np`the square with the number (a1 is 0) ${p.noun("value")}`,
  "numbered-line": (p) =>
    np`the ${phrase(headOf(p.term.type), "with the number (counted from 0)")} ${p.noun("value")}`,
};
