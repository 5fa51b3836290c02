import type { BoardShape, Color, SquareName } from "../../chess/index.js";

/** A place on the screen in squares, from the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Geometry {
  readonly files: number;
  readonly ranks: number;
  /** Squares as the screen shows them, holes included. */
  readonly rows: readonly (readonly SquareName[])[];
  readonly holes: ReadonlySet<SquareName>;
  cellOf(square: SquareName): Cell;
  squareAt(cell: Cell): SquareName | null;
}

const FIRST_FILE = "a".charCodeAt(0);

export const fileOf = (square: SquareName): string => square.charAt(0);
export const rankOf = (square: SquareName): string => square.slice(1);
export const fileIndex = (square: SquareName): number => square.charCodeAt(0) - FIRST_FILE;
export const rankIndex = (square: SquareName): number => Number(rankOf(square)) - 1;

/** Both count from 0. */
export function squareName(file: number, rank: number): SquareName {
  return `${String.fromCharCode(FIRST_FILE + file)}${rank + 1}`;
}

export function isDark(square: SquareName): boolean {
  return (fileIndex(square) + rankIndex(square)) % 2 === 0;
}

/** `orientation` is the side at the bottom. */
export function geometryOf(shape: BoardShape, orientation: Color = "white"): Geometry {
  const { files, ranks } = shape;
  // Each of these is its own inverse, so it serves both ways.
  const across = (index: number): number => (orientation === "white" ? index : files - 1 - index);
  const down = (index: number): number => (orientation === "white" ? ranks - 1 - index : index);
  const rows = Array.from({ length: ranks }, (_, y) =>
    Array.from({ length: files }, (_, x) => squareName(across(x), down(y))),
  );
  return {
    files,
    ranks,
    rows,
    holes: new Set(shape.holes),
    cellOf: (square) => ({ x: across(fileIndex(square)), y: down(rankIndex(square)) }),
    squareAt: ({ x, y }) => rows[Math.floor(y)]?.[Math.floor(x)] ?? null,
  };
}
