import type { ChessState } from "../src/index.js";
import { drawInt, seedRng } from "../src/kit/rng.js";
import { engine } from "./engine.js";

const { applyMove, create, listMoves, moveToSan } = engine;
const VARIATION_PLIES = 8;

/** A random game as PGN, with a comment on every fifth move and its other moves in variations. */
export function annotatedGame(seed: number, plies: number, nodes: number): string {
  let rng = seedRng(seed);
  let written = 0;
  function line(first: ChessState, length: number, branches: number): string {
    const words: string[] = [];
    let state = first;
    for (let ply = 0; ply < length && listMoves(state).length > 0; ply++) {
      const moves = listMoves(state);
      const [index, next] = drawInt(rng, 0, moves.length - 1);
      rng = next;
      words.push(moveToSan(state, moves[index]));
      if (++written % 5 === 0) words.push("$5 {A comment of a few words. [%clk 0:03:00]}");
      while (written < branches * (ply + 1)) words.push(`(${line(state, VARIATION_PLIES, 0)})`);
      state = applyMove(state, moves[index]).state;
    }
    return words.join(" ");
  }
  const moves = line(create({ automaticDraws: false }), plies, nodes / plies);
  return `[Event "Game ${seed}"]\n\n${moves} *\n\n`;
}
