import { withEngine } from "../engine/pool.js";
import type { SquareName } from "../types/basics.js";
import type { ChessState } from "../types/state.js";
import { pieceTypesOf, view } from "../view/view.js";
import { CASTLING, MAX_MOVE_LENGTH, MOVING, spellings } from "./find-move.js";

// What a text that is no legal move was trying to do, so that its refusal can give the reason.

export interface Journey {
  readonly kind: "journey";
  /** As in "no knight can go there". */
  readonly mover: string;
  /** The squares that it could start from. */
  readonly starts: readonly SquareName[];
  readonly to: SquareName;
  readonly promotes: boolean;
}

export type Attempt =
  | Journey
  | { readonly kind: "castling"; readonly isLong: boolean }
  | { readonly kind: "drop" }
  | { readonly kind: "unknown-piece"; readonly letter: string };

function journeyOf(state: ChessState, parts: readonly string[]): Attempt {
  const [, letter, file, rank, link, to, promotion] = parts;
  const journey = { kind: "journey", to, promotes: promotion !== undefined } as const;
  if (!letter && file && rank)
    return { ...journey, mover: `piece on ${file}${rank}`, starts: [file + rank] };
  const types = pieceTypesOf(state).filter((one) =>
    letter ? one.letter === letter || one.otherLetter === letter : one.pawn,
  );
  const [type] = types;
  if (!type) return { kind: "unknown-piece", letter: letter ?? "P" };
  const fromFile = file ?? (letter || link === "x" ? "" : to.charAt(0));
  const starts = view(state, state.turn)
    .pieces.filter(
      (piece) => piece.color === state.turn && types.some(({ id }) => id === piece.type),
    )
    .map(({ square }) => square)
    .filter((square) => square.startsWith(fromFile) && (!rank || square.slice(1) === rank));
  return { ...journey, mover: type.name.toLowerCase(), starts };
}

/** Null for a text that does not look like a move. */
export function attemptOf(state: ChessState, typed: string): Attempt | null {
  if (typed.length > MAX_MOVE_LENGTH) return null;
  const text =
    withEngine(state, (engine) => engine.inspect((pos) => spellings(pos, typed))).at(-1) ?? "";
  const castling = CASTLING.exec(text);
  if (castling) return { kind: "castling", isLong: castling[1] !== undefined };
  if (text.includes("@")) return { kind: "drop" };
  const parts = MOVING.exec(text);
  return parts && journeyOf(state, parts);
}
