import {
  type LayoutReading,
  layoutFromFen,
  layoutToFen,
  type PieceType,
  type Problem,
  type Setup,
  type SquareName,
} from "../../chess/index.js";
import { fileOf } from "../board/geometry.js";
import {
  hasDrops,
  hasOtherRights,
  letterRuleSets,
  typesUnder,
  withFairies,
} from "./piece-types.js";
import { type Sketch, sketchOf, type Wing, wingsOf } from "./sketch.js";

export type SketchReading =
  | {
      readonly ok: true;
      readonly sketch: Sketch;
      /** The shipped rules that were added to give its letters a meaning. */
      readonly rules: readonly string[];
      /** The castling letters for which the position has no king and rook. */
      readonly dropped: string;
    }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** A rook is named by its file, and the outermost also by its wing. The preferred name is first. */
function castlingLetters({ color, side, rooks }: Wing, rook: SquareName): string[] {
  const letters = [...(rook === rooks[0] ? [side.charAt(0)] : []), fileOf(rook)];
  // On a board wide enough to have a k-file, K still means the kingside.
  return letters
    .filter((letter, at) => at === 0 || letter !== "k")
    .map((letter) => (color === "white" ? letter.toUpperCase() : letter));
}

export function sketchToFen(sketch: Sketch, pieceTypes: readonly PieceType[]): string {
  const castling = wingsOf(sketch, pieceTypes).flatMap((wing) =>
    wing.rooks
      .filter((rook) => sketch.castling.includes(rook))
      .map((rook) => castlingLetters(wing, rook)[0]),
  );
  return layoutToFen(
    { id: "", name: "", ...sketch },
    { ...sketch, pieceTypes, castling: castling.join("") + (sketch.otherRights ?? "") },
  );
}

/**
 * Rules may give a piece another letter, as when queens become amazons. A drawn layout's FEN then
 * follows its pieces, so that it goes with any rules.
 */
export function relettered(setup: Setup): Setup {
  const { layout, fen } = setup;
  if (typeof layout !== "object" || layout.source !== "custom" || fen === undefined) return setup;
  const [placement] = fen.split(/[ []/);
  const [wanted] = layoutToFen(layout, { pieceTypes: withFairies(typesUnder(setup)) }).split(" ");
  const outline = (text: string): string => text.replace(/[a-z]~?/gi, "x");
  if (outline(wanted) !== outline(placement)) return setup;
  const letters: string[] = wanted.match(/[a-z]/gi) ?? [];
  const rewritten = placement.replace(/[a-z]/gi, (letter) => letters.shift() ?? letter);
  return { ...setup, fen: rewritten + fen.slice(placement.length) };
}

function sketchOfReading(
  { ok: _, layout, castling: letters, ...fields }: Extract<LayoutReading, { ok: true }>,
  types: readonly PieceType[],
  keepsRights: boolean,
): { sketch: Sketch; dropped: string } {
  const sketch = { ...sketchOf(layout, types), ...fields };
  const unused = new Set(letters);
  const castling = wingsOf(sketch, types).flatMap((wing) => {
    const isNamed = (rook: SquareName): boolean =>
      castlingLetters(wing, rook).some((letter) => unused.delete(letter));
    return wing.rooks.find(isNamed) ?? [];
  });
  const rest = [...unused].join("");
  return keepsRights
    ? { sketch: { ...sketch, castling, otherRights: rest }, dropped: "" }
    : { sketch: { ...sketch, castling }, dropped: rest };
}

/**
 * Reads a FEN under a setup's rules, with `preferred` added. Where that leaves a letter unknown,
 * it takes the fewest shipped rules that explain every letter.
 */
export function sketchFromFen(
  text: string,
  setup: Setup,
  preferred: readonly string[] = [],
): SketchReading {
  let problems: readonly Problem[] = [];
  for (const rules of [preferred, ...letterRuleSets()]) {
    const types = typesUnder(setup, rules);
    const read = layoutFromFen(text, types, hasDrops(setup, rules));
    if (read.ok)
      return { ok: true, rules, ...sketchOfReading(read, types, hasOtherRights(setup, rules)) };
    if (problems.length === 0 || read.problems.length < problems.length) problems = read.problems;
  }
  return { ok: false, problems };
}
