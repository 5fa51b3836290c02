import { existsSync, readFileSync } from "node:fs";
import type { Setup } from "../../../src/index.js";

/** One line of the file of games. */
export interface PlayedGame {
  readonly setup: Setup;
  /** By their places in `listMoves`. */
  readonly moves: readonly number[];
  /** For White, before each move. Null where the move was not searched in earnest. */
  readonly scores: readonly (number | null)[];
  /** White's points. Null for a game that was broken off. */
  readonly points: number | null;
}

export function readGames(file: string): PlayedGame[] {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return lines.filter((line) => line !== "").map((line) => JSON.parse(line));
}
