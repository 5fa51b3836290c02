import {
  type ByColor,
  type ChessState,
  type ChessView,
  type Color,
  listMoves,
  type Move,
  moveToText,
  parseState,
  toFen,
  view,
} from "../../chess/index.js";
import { canWin } from "./can-win.js";
import { type Document, parsed } from "./documents.js";

/** What the players see of a state. */
export interface Shown {
  readonly fen: string;
  readonly view: ChessView;
  readonly moves: ByColor<readonly string[]>;
}

/** A state, which is secret, and everything that a room needs to know about it. */
export interface Game extends Shown {
  readonly state: Omit<ChessState, "book">;
  readonly canWin: ByColor<boolean>;
  /** A `Memo`, unless the game has come from the store or from another thread. */
  readonly memo?: unknown;
}

export interface AtGame {
  readonly book: Document;
  readonly game: Pick<Game, "state" | "memo">;
}

/** What a move would otherwise work out again. Its fields are private, so no copy takes them along. */
export class Memo {
  readonly #whole: ChessState;

  constructor(whole: ChessState) {
    this.#whole = whole;
  }

  recall(): ChessState {
    return this.#whole;
  }
}

export function recall({ book, game: { state, memo } }: AtGame): ChessState {
  if (memo instanceof Memo) return memo.recall();
  const whole = parseState({ ...state, book: parsed(book) });
  if (!whole) throw new Error("A stored game state cannot be read.");
  return whole;
}

/** Most moves come as they were listed, and need no parsing. */
export function listedMove(whole: ChessState, text: string): Move | undefined {
  return listMoves(whole).find((move) => moveToText(whole, move) === text);
}

export function show(whole: ChessState): Shown {
  const moves: Record<Color, string[]> = { white: [], black: [] };
  for (const move of listMoves(whole)) moves[move.player].push(moveToText(whole, move));
  return { fen: toFen(whole), view: view(whole), moves };
}

export function gameOf(whole: ChessState): Game {
  const { fen, view: seen, moves } = show(whole);
  return {
    state: { ...whole, book: undefined } as Game["state"],
    fen,
    view: seen,
    moves,
    canWin: { white: canWin(whole, seen, "white"), black: canWin(whole, seen, "black") },
    memo: new Memo(whole),
  };
}
