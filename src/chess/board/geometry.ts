import { boundedCache } from "../../kit/cache.js";
import type { BoardShape, SquareName } from "../types/basics.js";
import { type Side, WHITE } from "./cell.js";

export const MIN_BOARD_SIDE = 1;
export const MAX_BOARD_SIDE = 12;
export const MAX_SQUARES = MAX_BOARD_SIDE * MAX_BOARD_SIDE;
export const NO_SQUARE = -1;
export const FILE_LETTERS = "abcdefghijkl";
export const SQUARE_NAME = /^[a-l](?:1[0-2]|[1-9])$/;

const FIRST_CASTLING_BIT = 1 << 8;

export const EDGE_MODES = ["solid", "wrap", "bounce"] as const;
export type Edges = (typeof EDGE_MODES)[number];

/** A board's size and holes. Squares are numbered `rank * files + file`. */
export class Geometry {
  readonly key: string;
  readonly files: number;
  readonly ranks: number;
  readonly size: number;
  readonly hasHoles: boolean;
  readonly names: readonly SquareName[];
  /** Every square that is not a hole, in order. */
  readonly squares: readonly number[];
  /** The squares that touch each square, with solid edges. */
  readonly neighbours: readonly (readonly number[])[];
  /** For each square, those that have it in their ring: see `ringBit`. */
  readonly ringCentres: readonly (readonly number[])[];
  /** Indexed `centre * size + square`: see `ringBit`. */
  private readonly rings: Uint16Array;
  private readonly holes: ReadonlySet<SquareName>;
  private readonly indexes: ReadonlyMap<SquareName, number>;

  constructor(shape: BoardShape, key: string) {
    this.key = key;
    this.files = shape.files;
    this.ranks = shape.ranks;
    this.size = shape.files * shape.ranks;
    this.holes = new Set(shape.holes);
    this.names = Array.from(
      { length: this.size },
      (_, square) => `${FILE_LETTERS[this.fileOf(square)]}${this.rankOf(square) + 1}`,
    );
    this.squares = [...this.names.keys()].filter((square) => !this.holes.has(this.names[square]));
    this.hasHoles = this.squares.length < this.size;
    this.indexes = new Map(this.squares.map((square) => [this.names[square], square]));
    this.neighbours = this.names.map((_, square) => this.around(square, 1));
    this.ringCentres = this.neighbours.map((near, square) =>
      near.concat(this.castlingSteps(square)),
    );
    this.rings = new Uint16Array(this.size * this.size);
    for (const centre of this.names.keys()) {
      for (const [index, square] of this.neighbours[centre].entries())
        this.rings[centre * this.size + square] = 1 << index;
      for (const [index, square] of this.castlingSteps(centre).entries())
        this.rings[centre * this.size + square] = FIRST_CASTLING_BIT << index;
    }
  }

  /** On an end rank, the squares two to each side, where a king usually lands when it castles. */
  private castlingSteps(centre: number): number[] {
    if (centre >= this.files && centre < this.size - this.files) return [];
    return [-2, 2].map((dx) => this.offset(centre, dx, 0)).filter((square) => square >= 0);
  }

  /** A square's ring is its neighbours and its castling steps. Each has one of ten bits; other squares have 0. */
  ringBit(centre: number, square: number): number {
    return this.rings[centre * this.size + square];
  }

  areNeighbours(a: number, b: number): boolean {
    return (this.ringBit(a, b) & (FIRST_CASTLING_BIT - 1)) !== 0;
  }

  fileOf(square: number): number {
    return square % this.files;
  }

  rankOf(square: number): number {
    return (square / this.files) | 0;
  }

  /** The rank counted from a side's own edge, from 0. */
  rankFor(side: Side, square: number): number {
    return side === WHITE ? this.rankOf(square) : this.ranks - 1 - this.rankOf(square);
  }

  has(square: number): boolean {
    if (!Number.isInteger(square) || square < 0 || square >= this.size) return false;
    return !this.hasHoles || !this.holes.has(this.names[square]);
  }

  /** NO_SQUARE for a name that is off the board or a hole. */
  named(name: string): number {
    return this.indexes.get(name) ?? NO_SQUARE;
  }

  /** The index of a place on the board, even if it is a hole. */
  indexAt(file: number, rank: number, wrap = false): number {
    const column = wrap ? ((file % this.files) + this.files) % this.files : file;
    const inside = column >= 0 && column < this.files && rank >= 0 && rank < this.ranks;
    // `| 0` makes it a small integer for V8 even after a -0 among the arguments, and keeps tables compact.
    return inside && Number.isInteger(column) && Number.isInteger(rank)
      ? (rank * this.files + column) | 0
      : NO_SQUARE;
  }

  at(file: number, rank: number, wrap = false): number {
    const square = this.indexAt(file, rank, wrap);
    return this.has(square) ? square : NO_SQUARE;
  }

  offset(square: number, dx: number, dy: number, wrap = false): number {
    return this.at(this.fileOf(square) + dx, this.rankOf(square) + dy, wrap);
  }

  /** In king steps. */
  distance(a: number, b: number, wrap = false): number {
    const across = Math.abs(this.fileOf(a) - this.fileOf(b));
    const along = Math.abs(this.rankOf(a) - this.rankOf(b));
    return Math.max(wrap ? Math.min(across, this.files - across) : across, along);
  }

  /** The other squares within `radius` king steps, in order. */
  around(square: number, radius: number, wrap = false): readonly number[] {
    // Still undefined while the constructor works the neighbours out.
    if (radius === 1 && !wrap && this.neighbours) return this.neighbours[square];
    const found: number[] = [];
    const lastRank = Math.min(this.ranks - 1, this.rankOf(square) + radius);
    const first = Math.max(0, this.rankOf(square) - radius) * this.files;
    for (let other = first; other < (lastRank + 1) * this.files; other++) {
      const near = other !== square && this.distance(square, other, wrap) <= radius;
      if (near && this.has(other)) found.push(other);
    }
    return found;
  }
}

const geometries = boundedCache<Geometry>(64);

export function geometryOf(shape: BoardShape): Geometry {
  const key = `${shape.files}x${shape.ranks}:${shape.holes?.join() ?? ""}`;
  return geometries(key, () => new Geometry(shape, key));
}
