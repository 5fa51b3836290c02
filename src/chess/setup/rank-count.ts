import { defaults } from "../catalog/shipped.js";
import { USUAL_BOARD } from "../layouts/layout-start.js";
import { FEWEST_USUAL_RANKS, readFen } from "../notation/read-fen.js";
import { pieceTypesFor } from "../rules/compiler/analysis.js";
import { counted } from "../rules/language/english.js";
import type { BoardShape, Problem } from "../types/basics.js";
import { type ResolvedSetup, rulesOfVariant } from "./resolve.js";

// A FEN gives its board's size, so one that has lost a rank is still a FEN, of a smaller board.

interface Expected {
  readonly name: string;
  readonly board: BoardShape;
}

/** The board that the setup would have without its FEN. A blank layout leaves that open. */
function expectedBoard({ layout, variant }: ResolvedSetup): Expected | null {
  if (layout) {
    const isBlank = layout.pieces.length === 0 && !layout.board;
    return isBlank ? null : { name: layout.name, board: layout.board ?? USUAL_BOARD };
  }
  const { name, fen } = variant;
  if (fen === undefined) return { name, board: variant.layout?.board ?? USUAL_BOARD };
  const read = readFen(fen, pieceTypesFor(rulesOfVariant(variant)));
  return read.ok ? { name, board: read.start.board } : null;
}

/** Set when the FEN's board is the expected one but for a single rank, or for most of them. Any other size is meant. */
export function rankCountProblem(
  setup: ResolvedSetup,
  { files, ranks }: BoardShape,
): Problem | null {
  const expected = setup.fen === undefined ? null : expectedBoard(setup);
  if (expected?.board.files !== files) return null;
  const lacking = expected.board.ranks - ranks;
  if (Math.abs(lacking) !== 1 && !(lacking > 0 && ranks < FEWEST_USUAL_RANKS)) return null;
  const slip = `The FEN has ${counted(ranks, "rank")}, but ${expected.name} has ${expected.board.ranks}.`;
  const message = `${slip} If a board of ${files}×${ranks} is meant, give a layout of that size.`;
  return { code: "fen.rank-count", path: "fen", message };
}

/** With neither a layout nor a variant of its own, a setup leaves the size to its FEN. */
export function fixesSize({ layout, variant }: ResolvedSetup): boolean {
  return layout !== undefined || variant.id !== defaults.variant;
}
