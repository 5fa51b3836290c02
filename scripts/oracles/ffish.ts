import { createRequire } from "node:module";
import type { Oracle, OracleMaker } from "./oracle.js";

interface Board {
  legalMoves(): string;
  sanMove(move: string): string;
  fen(): string;
  result(claimDraw: boolean): string;
  push(move: string): boolean;
  pop(): void;
  setFen(fen: string): void;
  numberLegalMoves(): number;
  delete(): void;
}

interface Ffish {
  Board: new (variant: string) => Board;
  readGamePGN(pgn: string): { mainlineMoves(): string; delete(): void };
  variants(): string;
  loadVariantConfig(ini: string): void;
  onRuntimeInitialized?: () => void;
}

const VARIANTS = [
  "knightmate",
  "berolina",
  "coregal",
  "extinction",
  "torpedo",
  "amazon",
  "nightrider",
  "grasshopper",
  "capablanca",
  "los-alamos",
  "gardner",
  "giveaway",
  "suicide",
];

/** Where `fetch` exists, ffish hands it the path of its WebAssembly file, which Node refuses. */
function load(): Promise<void> & { ffish: Ffish } {
  const { fetch } = globalThis;
  Reflect.deleteProperty(globalThis, "fetch");
  const ffish: Ffish = createRequire(import.meta.url)("ffish");
  globalThis.fetch = fetch;
  const ready = new Promise<void>((resolve) => {
    ffish.onRuntimeInitialized = resolve;
  });
  return Object.assign(ready, { ffish });
}

const loading = load();
await loading;

export function ffishBoard(id: string): Board {
  return new loading.ffish.Board(id.replace("-", ""));
}

/** Adds the variants of a variants.ini text. */
export function teachFfish(ini: string): void {
  loading.ffish.loadVariantConfig(ini);
}

/** The names of its games. It knows none until it has made a board. */
export function ffishVariants(): string[] {
  ffishBoard("chess").delete();
  return loading.ffish.variants().split(" ");
}

export function readByFfish(pgn: string): string[] {
  const game = loading.ffish.readGamePGN(pgn);
  const moves = game.mainlineMoves().split(" ");
  game.delete();
  return moves;
}

function oracleFor(id: string): Oracle {
  const board = ffishBoard(id);
  return {
    moves: () => board.legalMoves().split(" ").filter(Boolean),
    san: (move) => board.sanMove(move),
    fen: () => board.fen(),
    result: () => board.result(false),
    play: (move) => board.push(move),
    close: () => board.delete(),
  };
}

/** By our variant ids. */
export const FFISH: Readonly<Record<string, OracleMaker>> = Object.fromEntries(
  VARIANTS.map((id) => [id, () => oracleFor(id)]),
);
