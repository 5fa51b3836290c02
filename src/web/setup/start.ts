import type { Look, PieceType, Problem, Setup, SetupCheck } from "../../chess/index.js";
import { lookUnder, typesUnder, withFairies } from "./piece-types.js";
import { layoutOf, POSITION_COUNT, suggestedRules, variantOf } from "./selection.js";
import { NO_PAST, type Sketch, sketchOf } from "./sketch.js";
import { sketchFromFen } from "./sketch-fen.js";

export interface StartingPosition {
  readonly sketch: Sketch;
  readonly types: readonly PieceType[];
  readonly look?: Look;
}

const BLANK: Sketch = {
  ...NO_PAST,
  board: { files: 8, ranks: 8, holes: [] },
  pieces: [],
  turn: "white",
};

export function isPositionNumber(number: number | undefined): number is number {
  return number !== undefined && Number.isInteger(number) && number >= 0 && number < POSITION_COUNT;
}

/** What stands on the board before any rule acts, even when the setup cannot be played. */
export function startOf(setup: Setup): StartingPosition {
  const [layout, variant] = [layoutOf(setup), variantOf(setup)];
  const fen = setup.fen ?? (layout ? undefined : variant.fen);
  // A variant's own FEN is in the variant's letters, whatever further rules make of them.
  const lettering = setup.fen === undefined ? { variant } : setup;
  const read = fen === undefined ? null : sketchFromFen(fen, lettering, suggestedRules(setup));
  const look = lookUnder(setup, read?.ok ? read.rules : suggestedRules(setup));
  if (read?.ok) return { sketch: read.sketch, types: typesUnder(setup, read.rules), look };
  const types = withFairies(typesUnder(setup, suggestedRules(setup)));
  if (!layout) return { sketch: BLANK, types, look };
  const number = isPositionNumber(setup.positionNumber) ? setup.positionNumber : undefined;
  const turn = layout.turn ?? variant.turn;
  return { sketch: sketchOf({ ...layout, turn }, types, number), types, look };
}

/** Why a form must not start a game: its errors, or that it is over before it starts. */
export function blockersIn({ errors, over }: SetupCheck): readonly Problem[] {
  return over ? [...errors, over] : errors;
}
