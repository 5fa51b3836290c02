import { boundedCache } from "../../kit/cache.js";
import type { Leg } from "./betza.js";
import { forwardOf, type Side } from "./cell.js";
import { type Edges, type Geometry, NO_SQUARE } from "./geometry.js";

/** All that decides where a piece can go on an empty board. */
export interface MovementSpec {
  readonly side: Side;
  readonly pawn: boolean;
  readonly legs: readonly Leg[];
  readonly edges: Edges;
  readonly maxDistance: number;
}

/** The squares that one leg passes, from one square. */
export interface Ray {
  /** Legs that lie alike share their rays, so its range and the signs of its steps may be another's. */
  readonly leg: Leg;
  readonly squares: readonly number[];
  /** For each square, files travelled to the right, counted across a joined edge. */
  readonly shifts: readonly number[];
  /** How many squares at the start are only passed: a lame leap's. */
  readonly gates: number;
  /** Its second square is a pawn's double step. */
  readonly doubleStep: boolean;
  /** For each square, a list of the one way there along this ray. */
  readonly ways: readonly (readonly Route[])[];
}

/** One way from a square to another: along `ray`, to its square number `index`. */
export interface Route {
  readonly ray: Ray;
  readonly index: number;
}

/** A leg as it lies on the board, whoever takes it. */
interface Course {
  readonly leg: Leg;
  readonly dx: number;
  readonly dy: number;
  readonly steps: number;
  readonly edges: Edges;
  /** The only rank that it may start from, or null for any. */
  readonly rank: number | null;
  readonly isPawnAdvance: boolean;
}

interface Trail {
  squares: number[];
  shifts: number[];
}

/** A lame leap goes straight along its longer arm first, then diagonally. */
function lameTrail(geometry: Geometry, from: number, dx: number, dy: number, wrap: boolean): Trail {
  const trail: Trail = { squares: [], shifts: [] };
  const toward = (left: number): number => (left > 0 ? 1 : -1);
  let x = 0;
  let y = 0;
  while (x !== dx || y !== dy) {
    const across = Math.abs(dx - x);
    const along = Math.abs(dy - y);
    if (across >= along) x += toward(dx - x);
    if (along >= across) y += toward(dy - y);
    const square = geometry.offset(from, x, y, wrap);
    if (square === NO_SQUARE) return { squares: [], shifts: [] };
    trail.squares.push(square);
    trail.shifts.push(x);
  }
  return trail;
}

function riderTrail(
  geometry: Geometry,
  from: number,
  [dx, dy]: readonly [number, number],
  steps: number,
  edges: Edges,
): Trail {
  const trail: Trail = { squares: [], shifts: [] };
  let heading = dx;
  let x = 0;
  for (let step = 1; step <= steps; step++) {
    const file = geometry.fileOf(from) + x + heading;
    const hitsEdge = file < 0 || file >= geometry.files;
    if (hitsEdge && edges === "bounce" && step > 1 && dy !== 0) heading = -heading;
    x += heading;
    const square = geometry.offset(from, x, dy * step, edges === "wrap");
    if (square === NO_SQUARE || square === from) break;
    trail.squares.push(square);
    trail.shifts.push(x);
  }
  return trail;
}

function courseOf(geometry: Geometry, spec: MovementSpec, leg: Leg): Course {
  const stride = Math.max(Math.abs(leg.dx), Math.abs(leg.dy));
  const pawnRank = forwardOf(spec.side) > 0 ? 1 : geometry.ranks - 2;
  return {
    leg,
    dx: leg.dx * forwardOf(spec.side),
    dy: leg.dy * forwardOf(spec.side),
    steps: Math.min(leg.range, Math.floor(spec.maxDistance / stride)),
    edges: spec.edges,
    rank: leg.initial && spec.pawn ? pawnRank : null,
    isPawnAdvance: spec.pawn && !leg.captures && leg.dy > 0,
  };
}

function rayOf(geometry: Geometry, course: Course, from: number): Ray | null {
  const { leg, dx, dy, steps, edges, rank } = course;
  if (!geometry.has(from) || steps < 1 || (rank !== null && geometry.rankOf(from) !== rank))
    return null;
  const { squares, shifts } = leg.lame
    ? lameTrail(geometry, from, dx, dy, edges === "wrap")
    : riderTrail(geometry, from, [dx, dy], steps, edges);
  if (squares.length === 0) return null;
  const isStep = Math.max(Math.abs(dx), Math.abs(dy)) === 1;
  const twoSteps = leg.lame ? squares.length === 2 : leg.initial && isStep;
  const ray = {
    leg,
    // A list that has grown holds spare room, which a copy leaves behind.
    squares: squares.slice(),
    shifts: shifts.slice(),
    gates: leg.lame ? squares.length - 1 : 0,
    doubleStep: course.isPawnAdvance && twoSteps,
    ways: [] as Route[][],
  };
  ray.ways = squares.map((_, index) => [{ ray, index }]);
  return ray;
}

// Cards give pieces hundreds of movements that are made of the same few legs, so these are shared.
const knownRays = boundedCache<readonly (Ray | null)[]>(1000);

function raysAlong(geometry: Geometry, course: Course): readonly (Ray | null)[] {
  const { leg, ...onBoard } = course;
  const { dx: _, dy: __, range: ___, ...abilities } = leg;
  const key = `${geometry.key}|${Object.values(onBoard)}|${JSON.stringify(abilities)}`;
  return knownRays(key, () => geometry.names.map((_, from) => rayOf(geometry, course, from)));
}

/** Whether `wide` allows every move that `narrow` does. */
function covers(wide: Ray, narrow: Ray): boolean {
  return (
    wide.gates === narrow.gates &&
    wide.leg.hop === narrow.leg.hop &&
    wide.doubleStep === narrow.doubleStep &&
    (wide.leg.moves || !narrow.leg.moves) &&
    (wide.leg.captures || !narrow.leg.captures) &&
    (wide.leg.enPassant || !narrow.leg.enPassant) &&
    (narrow.leg.initial || !wide.leg.initial) &&
    narrow.squares.every(
      (square, index) =>
        wide.squares[index] === square && wide.shifts[index] === narrow.shifts[index],
    )
  );
}

function withoutCovered(candidates: readonly (Ray | null)[]): Ray[] {
  const rays = new Set<Ray>();
  // Only rays that set out alike can cover each other.
  const byFirstSquare = new Map<number, Ray[]>();
  for (const ray of candidates) {
    if (!ray) continue;
    const alike = (byFirstSquare.get(ray.squares[0]) ?? []).filter((other) => rays.has(other));
    if (alike.some((other) => covers(other, ray))) continue;
    for (const other of alike) if (covers(ray, other)) rays.delete(other);
    rays.add(ray);
    byFirstSquare.set(ray.squares[0], [...alike, ray]);
  }
  return [...rays];
}

/** By the square that they start from. */
export function raysOf(geometry: Geometry, spec: MovementSpec): Ray[][] {
  const byLeg = spec.legs.map((leg) => raysAlong(geometry, courseOf(geometry, spec, leg)));
  return geometry.names.map((_, from) => withoutCovered(byLeg.map((rays) => rays[from])));
}
