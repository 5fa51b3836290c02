import { isList, isRecord } from "../../kit/json.js";
import { isWhole } from "../../kit/parse.js";

// A game is a tree in PGN's own shape: a line of moves, each with the lines that could replace it.
// A long game is therefore a long list, and only a variation goes a level deeper.

export const MAX_VARIATION_DEPTH = 200;
export const MAX_NAG = 9999;

/** What is said of one move. */
export interface Remarks {
  /** Before the first move of a variation. */
  readonly startingComments?: readonly string[];
  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`. */
  readonly nags?: readonly number[];
  /** As written, with any commands in them, such as `[%clk 0:04:58]`. */
  readonly comments?: readonly string[];
}

export type Annotated<T> = T &
  Remarks & {
    /** Lines that start instead of this move. Their own first moves have no variations. */
    readonly variations?: readonly Line<T>[];
  };

export type Line<T> = readonly Annotated<T>[];

export interface WrittenMove {
  /** As `moveToText` writes it. */
  readonly text: string;
  /** The SAN that the players were shown. */
  readonly notation?: string;
}

/** A move of a variation. It holds no events, because nobody played it. */
export type VariationMove = Annotated<WrittenMove>;

/** `own` with a move's remarks and these variations. Empty lists are left out. */
export function annotated<T extends object, V>(
  own: T,
  { startingComments, nags, comments }: Remarks,
  variations: readonly Line<V>[] = [],
): T & Remarks & { readonly variations?: readonly Line<V>[] } {
  return {
    ...own,
    ...(startingComments?.length && { startingComments }),
    ...(nags?.length && { nags }),
    ...(comments?.length && { comments }),
    ...(variations.length > 0 && { variations }),
  };
}

export function isAnnotated(move: Annotated<object>): boolean {
  return Boolean(move.comments ?? move.nags ?? move.variations ?? move.startingComments);
}

export function mapLine<From, To extends object>(
  line: Line<From>,
  convert: (move: Annotated<From>) => To,
): Annotated<To>[] {
  return line.map((move) => {
    const variations = move.variations?.map((variation) => mapLine(variation, convert));
    return annotated(convert(move), move, variations);
  });
}

/** Every move of a tree, in the order that PGN writes them. */
export function everyMove<T>(line: Line<T>, found: Annotated<T>[] = []): Annotated<T>[] {
  for (const move of line) {
    found.push(move);
    for (const variation of move.variations ?? []) everyMove(variation, found);
  }
  return found;
}

function withVariations<T>(move: Annotated<T>, variations: readonly Line<T>[]): Annotated<T> {
  const { variations: _, ...rest } = move;
  return (variations.length > 0 ? { ...rest, variations } : rest) as Annotated<T>;
}

/** The lines that start where this one does: itself, and its first move's variations. */
export function branchesOf<T>(line: Line<T>): Line<T>[] {
  if (line.length === 0) return [];
  const { variations } = line[0];
  return variations ? [line.with(0, withVariations(line[0], [])), ...variations] : [line];
}

/** The inverse of `branchesOf`. */
export function joined<T>([first, ...others]: readonly Line<T>[]): Line<T> {
  return first ? first.with(0, withVariations(first[0], others)) : [];
}

export function textsIn(json: unknown): string[] {
  return [json].flat().filter((one): one is string => typeof one === "string" && one !== "");
}

export class TooDeep extends RangeError {
  constructor() {
    super(`Its variations are nested more than ${MAX_VARIATION_DEPTH} deep.`);
  }
}

/** A line as a file has it. A move may be plain text, and a remark of the wrong type is left out. */
export function parseLine(json: unknown, depth = 0): VariationMove[] {
  if (depth > MAX_VARIATION_DEPTH) throw new TooDeep();
  return (isList(json) ? json : [json]).map((given) => {
    const move = isRecord(given) ? given : { text: given };
    const { text, notation, variations } = move;
    const own = {
      text: typeof text === "string" ? text : "",
      ...(typeof notation === "string" && { notation }),
    };
    const remarks = {
      startingComments: textsIn(move.startingComments),
      nags: [move.nags].flat().filter((nag) => isWhole(nag, 0, MAX_NAG)),
      comments: textsIn(move.comments),
    };
    const lines = isList(variations) ? variations.map((line) => parseLine(line, depth + 1)) : [];
    return annotated(own, remarks, lines);
  });
}
