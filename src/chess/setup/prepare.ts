import { CASTLING_BITS, MOVED, SIDES, sideOf, typeOf } from "../board/cell.js";
import { KING, ROOK } from "../board/piece-types.js";
import { checksSlot, type Position } from "../board/position.js";
import { royalProblems } from "../layouts/royal-problems.js";
import { lengthOf } from "../rules/analysis.js";
import { amend } from "../rules/legislate.js";
import { tableFor } from "../table.js";
import type { Problem } from "../types/basics.js";
import { SetupError } from "../types/setup.js";
import { type ChessState, type Piece, STATE_VERSION } from "../types/state.js";
import { type Opening, openingOf } from "./opening.js";
import type { ResolvedSetup } from "./resolve.js";
import { grantRights } from "./rights.js";
import { type Activation, type Shelf, shelve } from "./rulebook.js";
import type { Start } from "./start.js";

/** A valid position with its rights, before any rule has come into force. */
export interface Prepared {
  readonly state: ChessState;
  readonly activations: readonly Activation[];
  readonly warnings: readonly Problem[];
}

function bareState({ start, layout, rng }: Opening, shelf: Shelf): ChessState {
  const board = new Array<Piece | null>(start.board.files * start.board.ranks).fill(null);
  for (const [index, { type, color, square, moved, promoted }] of start.pieces
    .toSorted((a, b) => a.square - b.square)
    .entries()) {
    board[square] = {
      id: index + 1,
      type,
      color,
      ...(moved && { moved }),
      ...(promoted && { promoted }),
    };
  }
  return {
    version: STATE_VERSION,
    book: { ...shelf.book, layout, board: start.board },
    board,
    hands: start.hands,
    checks: { white: 0, black: 0 },
    turn: start.turn,
    enPassant: null,
    halfmoves: start.halfmoves,
    fullmoves: start.fullmoves,
    ply: 0,
    turns: 1,
    pliesThisTurn: 0,
    nextPieceId: start.pieces.length + 1,
    extras: {
      rng,
      serial: 1,
      rules: [],
      grants: [],
      markers: [],
      memory: {},
      spent: {},
      fallen: [],
      suspended: null,
      ended: null,
    },
    seen: [],
  };
}

/** A FEN does not say what has moved: a pawn off its second rank has, and so has a king or rook that cannot castle. */
function inferMoved(pos: Position, start: Start): void {
  for (const { square, moved } of start.pieces) {
    const cell = pos.mem[square];
    const castler = typeOf(cell) === KING || typeOf(cell) === ROOK;
    const hasMoved = pos.isPawn(cell)
      ? pos.geometry.rankFor(sideOf(cell), square) > 1
      : castler && !(cell & CASTLING_BITS);
    if (moved === undefined && hasMoved) pos.write(square, cell | MOVED);
  }
}

function setChecks(pos: Position, { checks }: Start): void {
  const limit = pos.laws.checkLimit;
  if (checks === null || limit === null) return;
  for (const [index, count] of [checks.white, checks.black].entries()) {
    pos.write(
      checksSlot(SIDES[index]),
      checks.counts === "given" ? count : Math.max(0, limit - count),
    );
  }
}

/**
 * Validates the position under the passives that it will be played with, and shows it to `look`
 * under them. Throws a SetupError.
 */
export function prepare(setup: ResolvedSetup, look?: (pos: Position) => void): Prepared {
  const shelf = shelve(setup);
  const opening = openingOf(setup, shelf);
  const bare = bareState(opening, shelf);
  const table = tableFor(bare);
  const lasting = shelf.activations.filter(
    ({ rule, plies }) => lengthOf(shelf.book.rules[rule], plies) !== 0,
  );
  const rules = lasting.map(({ step: _, plies: __, ...origin }, index) => ({
    origin: { ...origin, instance: index + 1 },
    until: null,
  }));
  const warnings = [...opening.warnings];
  const state = table.advance(bare, (pos) => {
    amend(table.program, pos, { rules });
    const problems = royalProblems(pos, setup.fen === undefined ? "layout" : "fen");
    if (problems.length > 0) throw new SetupError(problems);
    warnings.push(...grantRights(pos, opening.start, shelf.book.chess960));
    inferMoved(pos, opening.start);
    setChecks(pos, opening.start);
    look?.(pos);
    amend(table.program, pos, { rules: [] });
    return [];
  });
  return { state, activations: shelf.activations, warnings };
}
