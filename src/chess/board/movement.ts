import type { Geometry } from "./geometry.js";
import { isPassedOver, keptToRegions, type MovementSpec, type Route, raysOf } from "./rays.js";
import { END_OF_WALK, walkOf } from "./walk.js";

/** A piece's movement on one board, as tables. Size, holes and wrap are only their contents. */
export interface Movement {
  /** The squares in reach from each square on an empty board, in order. */
  readonly targets: readonly (readonly number[])[];
  /** Indexed `to * size + from`, so that all the ways to one king lie together. */
  readonly routes: readonly (readonly Route[] | undefined)[];
  /** Indexed as `routes`: what the piece threatens on `to` and in its ring, as the bits below. */
  readonly threatens: Int32Array;
  /** For `walkMoves`. It opens with where each walk begins, by `walkSlot`, and where the last ends. */
  readonly walks: Int32Array;
  /** A walk may find a square twice, or not know which kind of move reaches it. */
  readonly overlaps: boolean;
  /** 1 on the squares from which it has a move that is no capture, were it kept to no region. */
  readonly exits: Uint8Array;
  readonly takesEnPassant: boolean;
  readonly hops: boolean;
}

/** It could capture on the square, on an empty board. */
export const ON_SQUARE = 1;
/** A capture on the square or in its ring is a hop. */
export const BY_HOPPER = 2;
/** From here on, the ring's squares that it could capture on if its way were clear. */
export const RING_SHIFT = 2;
/** From here on, those that it could capture on whatever else stands on the board. */
export const SURE_RING_SHIFT = 12;
export const RING_BITS = (1 << 10) - 1;

function markThreat(
  threatens: Int32Array,
  geometry: Geometry,
  from: number,
  { ray, index }: Route,
): void {
  const to = ray.squares[index];
  const hops = ray.leg.hop === "none" ? 0 : BY_HOPPER;
  const shift = index === 0 && !hops && !ray.leg.initial ? SURE_RING_SHIFT : RING_SHIFT;
  threatens[to * geometry.size + from] |= ON_SQUARE | hops;
  for (const centre of geometry.ringCentres[to])
    threatens[centre * geometry.size + from] |= (geometry.ringBit(centre, to) << shift) | hops;
}

export function buildMovement(geometry: Geometry, spec: MovementSpec): Movement {
  const { size } = geometry;
  const targets = Array.from({ length: size }, (): number[] => []);
  const routes = new Array<readonly Route[] | undefined>(size * size).fill(undefined);
  const threatens = new Int32Array(size * size);
  const walks = new Array<number>(2 * size + 1).fill(0);
  let overlaps = false;
  let takesEnPassant = spec.legs.some((leg) => leg.enPassant);
  let hops = spec.legs.some((leg) => leg.hop !== "none");
  const exits = new Uint8Array(size);
  for (const [from, free] of raysOf(geometry, spec).entries()) {
    const rays = keptToRegions(geometry, spec, free);
    if (free.some(({ leg }) => leg.moves)) exits[from] = 1;
    for (const ray of rays) {
      if (ray.doubleStep && !ray.leg.lame) overlaps = true;
      takesEnPassant ||= ray.leg.enPassant;
      hops ||= ray.leg.hop !== "none";
      for (let index = 0; index < ray.squares.length; index++) {
        if (isPassedOver(ray, index)) continue;
        const slot = ray.squares[index] * size + from;
        const known = routes[slot];
        if (known) overlaps = true;
        else targets[from].push(ray.squares[index]);
        routes[slot] = known ? known.concat(ray.ways[index]) : ray.ways[index];
        if (ray.leg.captures) markThreat(threatens, geometry, from, ray.ways[index][0]);
      }
    }
    targets[from] = targets[from].toSorted((a, b) => a - b);
    for (const [part, initial] of [true, false].entries()) {
      walks[2 * from + part] = walks.length;
      for (const ray of rays) if (ray.leg.initial === initial) walks.push(...walkOf(from, ray));
    }
    walks.push(END_OF_WALK);
  }
  walks[2 * size] = walks.length;
  return {
    exits,
    takesEnPassant,
    hops,
    targets,
    routes,
    threatens,
    walks: Int32Array.from(walks),
    overlaps,
  };
}
