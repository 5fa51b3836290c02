import type { GameTesting } from "../../kit/contract.js";
import { drawItem } from "../../kit/rng.js";
import { create } from "../create.js";
import { listMoves } from "../list-moves.js";
import type { Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { view } from "../view/view.js";

export const testing: GameTesting<ChessState, Move> = {
  /** Takes a piece when it can, which brings games to an end far sooner than chance would. */
  bot(state, rng) {
    const moves = listMoves(state);
    const occupied = new Set(view(state, state.turn).pieces.map((piece) => piece.square));
    const captures = moves.filter((move) => move.type === "move" && occupied.has(move.to));
    return drawItem(rng, captures.length > 0 ? captures : moves);
  },
  // A getter, so that importing the library sets up no games.
  get examples() {
    return {
      start: create({}),
      middle: create({
        fen: "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
      }),
      win: create({ fen: "R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 40" }),
      lose: create({ fen: "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3" }),
    };
  },
};
