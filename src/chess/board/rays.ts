import { boundedCache } from "../../kit/cache.js";
import { type Leg, legsOf } from "./betza.js";
import { forwardOf, type Side } from "./cell.js";
import { type Edges, type Geometry, NO_SQUARE } from "./geometry.js";
import { isInZone, type Zone } from "./zone.js";

/** Moves that a piece has only from a part of the board. */
export interface LocalMoves {
  readonly betza: string;
  readonly zone: Zone;
  /** They also end there. */
  readonly staysWithin: boolean;
}

/** All that decides where a piece can go on an empty board. */
export interface MovementSpec {
  readonly side: Side;
  readonly pawn: boolean;
  readonly legs: readonly Leg[];
  readonly localMoves: readonly LocalMoves[];
  readonly regions: readonly Zone[];
  readonly doubleSteps: boolean;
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
  /** Bits, by place in `squares`, of those that are only passed: a lame leap's, or outside a region. */
  readonly passed: number;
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
    passed: leg.lame ? (1 << (squares.length - 1)) - 1 : 0,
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
    wide.passed === narrow.passed &&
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

/** The ray with only those squares to land on that `lands` accepts. */
function within(ray: Ray | null, lands: (square: number) => boolean): Ray | null {
  if (!ray || ray.squares.every(lands)) return ray;
  const stops = (square: number, index: number): boolean =>
    !isPassedOver(ray, index) && lands(square);
  const length = ray.squares.findLastIndex(stops) + 1;
  if (length === 0) return null;
  const squares = ray.squares.slice(0, length);
  const cut = {
    leg: ray.leg,
    squares,
    shifts: ray.shifts.slice(0, length),
    passed: squares.reduce(
      (bits, square, index) => bits | (stops(square, index) ? 0 : 1 << index),
      0,
    ),
    doubleStep: ray.doubleStep,
    ways: [] as Route[][],
  };
  cut.ways = squares.map((_, index) => [{ ray: cut, index }]);
  return cut;
}

export function isPassedOver({ passed }: Ray, index: number): boolean {
  return (passed & (1 << index)) !== 0;
}

function localRays(geometry: Geometry, spec: MovementSpec, moves: LocalMoves): (Ray | null)[][] {
  const inZone = (square: number): boolean => isInZone(geometry, moves.zone, spec.side, square);
  return legsOf(moves.betza).map((leg) =>
    raysAlong(geometry, courseOf(geometry, spec, leg)).map((ray, from) => {
      if (!inZone(from) || (ray?.doubleStep && !spec.doubleSteps)) return null;
      return moves.staysWithin ? within(ray, inZone) : ray;
    }),
  );
}

/** By the square that they start from, before the regions that the piece is kept to. */
export function raysOf(geometry: Geometry, spec: MovementSpec): Ray[][] {
  const byLeg = [
    ...spec.legs.map((leg) => raysAlong(geometry, courseOf(geometry, spec, leg))),
    ...spec.localMoves.flatMap((moves) => localRays(geometry, spec, moves)),
  ];
  return geometry.names.map((_, from) => withoutCovered(byLeg.map((rays) => rays[from])));
}

export function keptToRegions(geometry: Geometry, spec: MovementSpec, rays: Ray[]): Ray[] {
  if (spec.regions.length === 0) return rays;
  const lands = (square: number): boolean =>
    spec.regions.every((zone) => isInZone(geometry, zone, spec.side, square));
  return rays.flatMap((ray) => within(ray, lands) ?? []);
}
