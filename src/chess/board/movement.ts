import type { Geometry } from "./geometry.js";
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
  /** Indexed as `routes`: 1 where one of them can capture. */
  readonly threatens: Uint8Array;
  /** Runs of `flags, count, ...squares`; those from a square start at `walkStarts[square]`. */
  readonly walks: Int16Array;
  readonly walkStarts: Int32Array;
  /** No hopper and no square reached in two ways, so `walks` alone gives its moves. */
  readonly walkable: boolean;
}

export const WALK_MOVES = 1;
export const WALK_CAPTURES = 2;
/** The squares are separate leaps: one that is taken does not hide the rest. */
export const WALK_LEAPS = 4;
/** Only the last square is a target. */
export const WALK_GATED = 8;
export const WALK_INITIAL = 16;
export const WALK_DOUBLE_STEP = 32;

function walkFlags(ray: Ray): number {
  return (
    (ray.leg.moves ? WALK_MOVES : 0) |
    (ray.leg.captures ? WALK_CAPTURES : 0) |
    (ray.squares.length === 1 ? WALK_LEAPS : 0) |
    (ray.gates > 0 ? WALK_GATED : 0) |
    (ray.leg.initial ? WALK_INITIAL : 0) |
    (ray.doubleStep && ray.gates > 0 ? WALK_DOUBLE_STEP : 0)
  );
}

function walksOf(rays: readonly Ray[]): number[] {
  const leaps = new Map<number, number[]>();
  const walks: number[] = [];
  for (const ray of rays) {
    const flags = walkFlags(ray);
    if (flags & WALK_LEAPS) leaps.set(flags, [...(leaps.get(flags) ?? []), ...ray.squares]);
    else walks.push(flags, ray.squares.length, ...ray.squares);
  }
  for (const [flags, squares] of leaps) walks.push(flags, squares.length, ...squares);
  return walks;
}

export function buildMovement(geometry: Geometry, spec: MovementSpec): Movement {
  const { size } = geometry;
  const targets = Array.from({ length: size }, (): number[] => []);
  const routes = new Array<Route[] | undefined>(size * size).fill(undefined);
  const threatens = new Uint8Array(size * size);
  const walkStarts = new Int32Array(size + 1);
  const walks: number[] = [];
  let walkable = true;
  for (let from = 0; from < size; from++) {
    const rays = geometry.has(from) ? raysFrom(geometry, spec, from) : [];
    for (const ray of rays) {
      if (ray.leg.hop !== "none" || (ray.doubleStep && ray.gates === 0)) walkable = false;
      for (let index = ray.gates; index < ray.squares.length; index++) {
        const slot = ray.squares[index] * size + from;
        const known = routes[slot];
        if (known) walkable = false;
        else targets[from].push(ray.squares[index]);
        routes[slot] = [...(known ?? []), { ray, index }];
        if (ray.leg.captures) threatens[slot] = 1;
      }
    }
    targets[from].sort((a, b) => a - b);
    walks.push(...walksOf(rays));
    walkStarts[from + 1] = walks.length;
  }
  return { targets, routes, threatens, walks: Int16Array.from(walks), walkStarts, walkable };
}
