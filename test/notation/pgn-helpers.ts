import { expect } from "vitest";
import { readPgn } from "../../src/index.js";

export const textsOf = ({ record }) => record.moves.map(({ text }) => text).join(" ");
export const from = (fen, moves) => `[FEN "${fen}"]\n\n${moves}`;

export function only(pgn) {
  const { games, problems } = readPgn(pgn);
  expect([problems, games.length]).toEqual([[], 1]);
  return games[0];
}
