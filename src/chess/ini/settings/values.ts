import { FILE_LETTERS } from "../../board/geometry.js";
import { didYouMean, shown } from "../../files/nearest-name.js";
import { ANY, type Kind } from "./kinds.js";
import { Refusal } from "./problems.js";

// The types of value that options take.

export const MOST_FILES = 12;
const MOST_RANKS = 10;

/** Squares by name. They may lie off a smaller board. */
export type Region = readonly string[];

export interface Piece {
  /** A capital. */
  readonly letter: string;
  /** Only for a custom piece, or a king with moves of its own. */
  readonly betza?: string;
}

export type Pieces = ReadonlyMap<Kind, Piece>;

export type Reader<T> = (text: string, pieces: Pieces, before: T) => T;

export function badValue(text: string, wanted: string, more = ""): never {
  throw new Refusal("bad-value", [], `takes ${wanted}, not ${shown(text)}.${more}`);
}

export function oneOf<const T extends string>(...words: readonly T[]): Reader<T> {
  const listed = `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
  return (text) =>
    words.find((word) => word === text) ?? badValue(text, listed, didYouMean(text, words));
}

export const readFlag: Reader<boolean> = (text, pieces) =>
  oneOf("true", "false")(text, pieces, "false") === "true";

export function readWhole(text: string, least = 0, most = 9999): number {
  const number = /^\d+$/.test(text) ? Number(text) : -1;
  if (number >= least && number <= most) return number;
  return badValue(text, `a whole number from ${least} to ${most}`);
}

export function readRank(text: string): number {
  return readWhole(text, 1, MOST_RANKS);
}

/** Counted from 1. */
export function readFile(text: string): number {
  const file = /^[a-l]$/.test(text) ? FILE_LETTERS.indexOf(text) + 1 : Number(text);
  if (/^(\d+|[a-l])$/.test(text) && file >= 1 && file <= MOST_FILES) return file;
  return badValue(text, `a file, from a to l or from 1 to ${MOST_FILES}`);
}

const ALL_FILES = [...FILE_LETTERS].slice(0, MOST_FILES);

export function wholeRanks(first: number, last: number): Region {
  const length = Math.max(0, last - first + 1);
  return Array.from({ length }, (_, at) => ALL_FILES.map((file) => file + (first + at))).flat();
}

export const EVERYWHERE = wholeRanks(1, MOST_RANKS);

export function readRegion(text: string): Region {
  if (text === "-") return [];
  const words = [...new Set(text.toLowerCase().split(" "))];
  const odd = words.find((word) => !/^([a-l*]([1-9]|10)|[a-l]\*)$/.test(word));
  if (odd !== undefined) badValue(odd, `squares, such as "e4", "*8" or "a*"`);
  return EVERYWHERE.filter((square) =>
    [square, `*${square.slice(1)}`, `${square[0]}*`].some((word) => words.includes(word)),
  );
}

export function kindOfLetter(letter: string, pieces: Pieces): Kind {
  for (const [kind, piece] of pieces) if (piece.letter === letter.toUpperCase()) return kind;
  const letters = [...pieces.values()].map((piece) => piece.letter.toLowerCase());
  const away = (other: string): number =>
    Math.abs(other.charCodeAt(0) - letter.toLowerCase().charCodeAt(0));
  const [nearest] = letters.toSorted((one, other) => away(one) - away(other));
  const known = nearest
    ? `Its pieces are ${letters.join(", ")}. Did you mean "${nearest}"?`
    : "It has no pieces.";
  const message = `names the piece ${shown(letter)}, which this variant lacks. ${known}`;
  throw new Refusal("unknown-piece", [], message);
}

export function readKinds(text: string, pieces: Pieces): readonly Kind[] {
  const letters = text === "-" ? [] : [...new Set(text.replaceAll(" ", ""))];
  return letters.map((letter) => (letter === ANY ? ANY : kindOfLetter(letter, pieces)));
}

/** Fairy-Stockfish makes no difference between "-" and "*" here, and keeps the last of several. */
export function readKind(text: string, pieces: Pieces): Kind {
  return readKinds(text, pieces).at(-1) ?? ANY;
}

/** For a list such as "q:1 r:2", which adds to the parent's. Null takes an entry out. */
export function byKind<T>(
  example: string,
  read: (text: string, pieces: Pieces) => T | null,
): Reader<ReadonlyMap<Kind, T>> {
  return (text, pieces, before) => {
    const entries = new Map(before);
    for (const word of text === "-" ? [] : text.replace(/ ?: ?/g, ":").split(" ")) {
      if (!/^[a-z]:./i.test(word)) badValue(word, `pairs such as "${example}"`);
      const [kind, value] = [kindOfLetter(word[0], pieces), read(word.slice(2), pieces)];
      if (value === null) entries.delete(kind);
      else entries.set(kind, value);
    }
    return entries;
  };
}
