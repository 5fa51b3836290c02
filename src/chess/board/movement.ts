import type { Geometry } from "./geometry.js";
import { DOUBLE_STEP, encodeMove, STEP } from "./move-code.js";
import { type MovementSpec, type Ray, raysFrom } from "./rays.js";

/** One way from a square to another: along `ray`, to its square number `index`. */
export interface Route {
  readonly ray: Ray;
  readonly index: number;
}

/** A piece's movement on one board, as tables. Size, holes and wrap are only their contents. */
export interface Movement {
  /** The squares in reach from each square on an empty board, in order. */
  readonly targets: readonly (readonly number[])[];
  /** Indexed `to * size + from`, so that all the ways to one king lie together. */
  readonly routes: readonly (readonly Route[] | undefined)[];
  /** Indexed as `routes`: what the piece threatens at or beside `to`, as the bits below. */
  readonly threatens: Uint8Array;
  /** Runs of a header (flags and count) and move codes; a square's start at `walkStarts[square]`. */
  readonly walks: Int32Array;
  readonly walkStarts: Int32Array;
  /** A walk may find a square twice, or not know which kind of move reaches it. */
  readonly overlaps: boolean;
  readonly takesEnPassant: boolean;
  readonly hops: boolean;
}

export const WALK_MOVES = 1;
export const WALK_CAPTURES = 2;
/** The squares are separate leaps: one that is taken does not hide the rest. */
export const WALK_LEAPS = 4;
/** Only the last square is a target. */
export const WALK_GATED = 8;
export const WALK_INITIAL = 16;
export const WALK_COUNT_SHIFT = 5;

/** It could capture on the square, on an empty board. */
export const ON_SQUARE = 1;
/** It could whatever else stands on the board. */
export const UNSTOPPABLE = 2;
/** It could capture on a neighbour of the square. */
export const BESIDE_SQUARE = 4;
/** One of those captures is a hop. */
export const BY_HOPPER = 8;

function walkFlags(ray: Ray): number {
  return (
    (ray.leg.moves ? WALK_MOVES : 0) |
    (ray.leg.captures ? WALK_CAPTURES : 0) |
    (ray.squares.length === 1 ? WALK_LEAPS : 0) |
    (ray.gates > 0 ? WALK_GATED : 0) |
    (ray.leg.initial ? WALK_INITIAL : 0)
  );
}

function walksOf(from: number, rays: readonly Ray[]): number[] {
  const leaps = new Map<number, number[]>();
  const runs: [flags: number, moves: number[]][] = [];
  for (const ray of rays) {
    const flags = walkFlags(ray);
    const moves = ray.squares.map((to) =>
      encodeMove(from, to, ray.doubleStep ? DOUBLE_STEP : STEP),
    );
    if (flags & WALK_LEAPS) leaps.set(flags, [...(leaps.get(flags) ?? []), ...moves]);
    else runs.push([flags, moves]);
  }
  return [...leaps, ...runs].flatMap(([flags, moves]) => [
    flags | (moves.length << WALK_COUNT_SHIFT),
    ...moves,
  ]);
}

function markThreat(
  threatens: Uint8Array,
  geometry: Geometry,
  from: number,
  { ray, index }: Route,
): void {
  const to = ray.squares[index];
  const hops = ray.leg.hop === "none" ? 0 : BY_HOPPER;
  const unstoppable = index === 0 && !hops && !ray.leg.initial ? UNSTOPPABLE : 0;
  threatens[to * geometry.size + from] |= ON_SQUARE | unstoppable | hops;
  for (const near of geometry.neighbours[to])
    threatens[near * geometry.size + from] |= BESIDE_SQUARE | hops;
}

export function buildMovement(geometry: Geometry, spec: MovementSpec): Movement {
  const { size } = geometry;
  const targets = Array.from({ length: size }, (): number[] => []);
  const routes = new Array<Route[] | undefined>(size * size).fill(undefined);
  const threatens = new Uint8Array(size * size);
  const walkStarts = new Int32Array(size + 1);
  const walks: number[] = [];
  let overlaps = false;
  for (let from = 0; from < size; from++) {
    const rays = geometry.has(from) ? raysFrom(geometry, spec, from) : [];
    for (const ray of rays) {
      if (ray.doubleStep && ray.gates === 0) overlaps = true;
      for (let index = ray.gates; index < ray.squares.length; index++) {
        const slot = ray.squares[index] * size + from;
        const known = routes[slot];
        if (known) overlaps = true;
        else targets[from].push(ray.squares[index]);
        routes[slot] = [...(known ?? []), { ray, index }];
        if (ray.leg.captures) markThreat(threatens, geometry, from, { ray, index });
      }
    }
    targets[from].sort((a, b) => a - b);
    walks.push(...walksOf(from, rays));
    walkStarts[from + 1] = walks.length;
  }
  const takesEnPassant = spec.legs.some((leg) => leg.enPassant);
  const hops = spec.legs.some((leg) => leg.hop !== "none");
  return {
    takesEnPassant,
    hops,
    targets,
    routes,
    threatens,
    walks: Int32Array.from(walks),
    walkStarts,
    overlaps,
  };
}
