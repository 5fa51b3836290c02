import { isPassedOver, type MoveTables, type Route } from "../../chess/search/index.js";

type Movement = MoveTables["movement"];

// A piece's rays from every square, end to end. A step is a square, then what the piece may do there,
// then how many steps are left of its ray.

export const SQUARE_BITS = 0xff;
export const MAY_MOVE = 1 << 8;
export const MAY_CAPTURE = 1 << 9;
/** The ray counts only beyond the first piece on it, and for a grasshopper only just beyond. */
export const HOPS = 1 << 10;
export const HOPS_SHORT = 1 << 11;
export const REST_SHIFT = 12;

export interface AttackLines {
  /** By square, where its steps begin. The last entry is where they all end. */
  readonly starts: Int32Array;
  readonly steps: Int32Array;
}

function stepsOf(ray: Route["ray"]): number[] {
  const { leg, squares } = ray;
  const hop = leg.hop === "none" ? 0 : leg.hop === "cannon" ? HOPS : HOPS | HOPS_SHORT;
  const ability = (leg.moves ? MAY_MOVE : 0) | (leg.captures ? MAY_CAPTURE : 0);
  return squares.map(
    (to, index) =>
      to |
      (isPassedOver(ray, index) ? 0 : ability) |
      hop |
      ((squares.length - 1 - index) << REST_SHIFT),
  );
}

/** `movements` has the piece's movement on each square. First moves are left out. */
export function attackLinesOf(movements: readonly Movement[], onlyCaptures: boolean): AttackLines {
  const size = movements.length;
  const starts = new Int32Array(size + 1);
  const steps: number[] = [];
  for (const [from, { targets, routes }] of movements.entries()) {
    const rays = new Set<Route["ray"]>();
    for (const to of targets[from])
      for (const { ray } of routes[to * size + from] ?? []) rays.add(ray);
    for (const ray of rays)
      if (!ray.leg.initial && (ray.leg.captures || !onlyCaptures)) steps.push(...stepsOf(ray));
    starts[from + 1] = steps.length;
  }
  return { starts, steps: Int32Array.from(steps) };
}
