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
  readonly leg: Leg;
  readonly squares: readonly number[];
  /** For each square, files travelled to the right, counted across a joined edge. */
  readonly shifts: readonly number[];
  /** How many squares at the start are only passed: a lame leap's. */
  readonly gates: number;
  /** Its second square is a pawn's double step. */
  readonly doubleStep: boolean;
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

function rayOf(geometry: Geometry, spec: MovementSpec, leg: Leg, from: number): Ray | null {
  if (leg.initial && spec.pawn && geometry.rankFor(spec.side, from) !== 1) return null;
  const dx = leg.dx * forwardOf(spec.side);
  const dy = leg.dy * forwardOf(spec.side);
  const stride = Math.max(Math.abs(dx), Math.abs(dy));
  const steps = Math.min(leg.range, Math.floor(spec.maxDistance / stride));
  if (steps < 1) return null;
  const { squares, shifts } = leg.lame
    ? lameTrail(geometry, from, dx, dy, spec.edges === "wrap")
    : riderTrail(geometry, from, [dx, dy], steps, spec.edges);
  if (squares.length === 0) return null;
  const twoSteps = leg.lame ? squares.length === 2 : leg.initial && stride === 1;
  const doubleStep = spec.pawn && twoSteps && !leg.captures && leg.dy > 0;
  return { leg, squares, shifts, gates: leg.lame ? squares.length - 1 : 0, doubleStep };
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

export function raysFrom(geometry: Geometry, spec: MovementSpec, from: number): Ray[] {
  const rays = new Set<Ray>();
  // Only rays that set out alike can cover each other.
  const byFirstSquare = new Map<number, Ray[]>();
  for (const leg of spec.legs) {
    const ray = rayOf(geometry, spec, leg, from);
    if (!ray) continue;
    const alike = (byFirstSquare.get(ray.squares[0]) ?? []).filter((other) => rays.has(other));
    if (alike.some((other) => covers(other, ray))) continue;
    for (const other of alike) if (covers(ray, other)) rays.delete(other);
    rays.add(ray);
    byFirstSquare.set(ray.squares[0], [...alike, ray]);
  }
  return [...rays];
}
