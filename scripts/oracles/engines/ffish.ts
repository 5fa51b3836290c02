import { createRequire } from "node:module";
import { DEFINITIONS } from "./ffish-definitions.js";
import type { Oracle, OracleMaker } from "./oracle.js";

interface Board {
  legalMoves(): string;
  sanMove(move: string): string;
  fen(): string;
  result(claimDraw: boolean): string;
  push(move: string): boolean;
  pop(): void;
  turn(): boolean;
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

const DEFINED_HERE = ["orda", "empire", "synochess", "shinobi"];

/** The games whose FEN is the same as ffish's to the letter, en-passant square and all. */
export const SAME_FEN: readonly string[] = [
  "xiangqi",
  "janggi",
  "shogi",
  "minishogi",
  "makruk",
  "sittuyin",
  "shatranj",
  "seirawan",
  "placement",
  "grand",
  "shako",
  "spartan",
  "duck",
  ...DEFINED_HERE,
];

/** Where `fetch` exists, ffish hands it the path of its WebAssembly file, which Node refuses. */
function load(): Promise<void> & { ffish: Ffish } {
  const { fetch } = globalThis;
  Reflect.deleteProperty(globalThis, "fetch");
  const require = createRequire(import.meta.url);
  // A test may have this file loaded again, and an ffish that has started never says so twice.
  delete require.cache[require.resolve("ffish")];
  const ffish: Ffish = require("ffish");
  globalThis.fetch = fetch;
  const ready = new Promise<void>((resolve) => {
    ffish.onRuntimeInitialized = resolve;
  });
  return Object.assign(ready, { ffish });
}

const loading = load();
await loading;

export function ffishBoard(id: string): Board {
  return boardNamed(id.replace("-", ""));
}

/** By ffish's own name for the game. */
export function boardNamed(name: string): Board {
  return new loading.ffish.Board(name);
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

/** Read before it is taught any others. */
export const FFISH_BUILT_IN: readonly string[] = ffishVariants();

export function readByFfish(pgn: string): string[] {
  const game = loading.ffish.readGamePGN(pgn);
  const moves = game.mainlineMoves().split(" ");
  game.delete();
  return moves;
}

function boardFor(id: string): Board {
  if (!DEFINED_HERE.includes(id)) return ffishBoard(id);
  if (!ffishVariants().includes(`shipped${id}`)) teachFfish(DEFINITIONS);
  return ffishBoard(`shipped${id}`);
}

/** ffish lists a shogi pawn's drop that mates, and then scores it as a loss. We do not list it. */
function isFoulDrop(board: Board, move: string): boolean {
  if (!move.startsWith("P@")) return false;
  const loss = board.turn() ? "0-1" : "1-0";
  board.push(move);
  const isFoul = board.numberLegalMoves() === 0 && board.result(false) === loss;
  board.pop();
  return isFoul;
}

function oracleFor(id: string): Oracle {
  const board = boardFor(id);
  return {
    // In our Berolina a piece's first move makes a new position, so a repetition may come a round later.
    judgesClaims: id !== "berolina",
    moves: () =>
      board
        .legalMoves()
        .split(" ")
        .filter((move) => move && !isFoulDrop(board, move)),
    san: (move) => board.sanMove(move),
    fen: () => board.fen(),
    result: () => board.result(id !== "berolina"),
    play: (move) => board.push(move),
    close: () => board.delete(),
  };
}

/** By our variant ids. */
export const FFISH: Readonly<Record<string, OracleMaker>> = Object.fromEntries(
  [...VARIANTS, ...SAME_FEN].map((id) => [id, () => oracleFor(id)]),
);
