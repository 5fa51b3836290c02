import { SQUARES } from "../../../src/bot/network/network-shape.js";
import { makeCell, type Side, sideOf, typeOf, WHITE } from "../../../src/chess/board/cell.js";
import { type Position, TURN } from "../../../src/chess/board/position.js";

// A sample is a quiet position of ordinary chess with Stockfish's score for the side to move. It is
// stored as half a byte for each square, then twice the score plus one when Black is to move.

/** Stockfish's hundredths of a pawn, in ours. */
export const SCALE = 0.8;
/** Errors count in winning chances, whose odds change by a factor of e with this many of Stockfish's hundredths. */
export const SPREAD = 275;

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / (SPREAD * SCALE)));
}

const BOARD_BYTES = SQUARES / 2;
export const SAMPLE_BYTES = BOARD_BYTES + 2;

export function encodeSample({ mem, turn }: Position, score: number): Buffer {
  const sample = Buffer.allocUnsafe(SAMPLE_BYTES).fill(0);
  for (let square = 0; square < SQUARES; square++) {
    const piece = mem[square] === 0 ? 0 : 2 * typeOf(mem[square]) + sideOf(mem[square]);
    sample[square >> 1] |= piece << (4 * (square & 1));
  }
  sample.writeInt16LE(2 * score + turn - WHITE, BOARD_BYTES);
  return sample;
}

/** Sets a sample out on the position, and returns its score in our hundredths of a pawn. */
export function decodeSample(samples: Buffer, index: number, pos: Position): number {
  const start = index * SAMPLE_BYTES;
  for (let square = 0; square < SQUARES; square++) {
    const piece = ((samples[start + (square >> 1)] >> (4 * (square & 1))) & 15) - 1;
    pos.mem[square] = piece < 0 ? 0 : makeCell(piece >> 1, (WHITE + (piece & 1)) as Side, 0);
  }
  const last = samples.readInt16LE(start + BOARD_BYTES);
  pos.mem[TURN] = WHITE + (last & 1);
  pos.recount();
  return (last >> 1) * SCALE;
}
