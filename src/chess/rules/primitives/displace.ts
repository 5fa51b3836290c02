import { meetMarkers } from "../../board/arrival.js";
import { forwardOf, idOf, SIDE_BITS, sideFor } from "../../board/cell.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { capture } from "../../board/make-move.js";
import { moveTablesOf } from "../../board/move-tables.js";
import { destroy, lift, promoteIfDue, setDown } from "../../board/pieces.js";
import type { Position } from "../../board/position.js";
import { isUncapturable } from "../../board/routes.js";
import { FROZEN, HAZARD } from "../../board/terrain.js";
import type { Context } from "../language/context.js";
import { inOrder, viewpoint } from "../language/sides.js";

// How effects move pieces. These are not moves, so no passive forbids them, but markers act.

export interface Trip {
  readonly from: number;
  readonly to: number;
}

/** Whether there is a piece on the square that an effect can take off it. */
export function isLoose(pos: Position, square: number): boolean {
  return square !== NO_SQUARE && !(pos.terrain.at[square] & FROZEN);
}

export function settle(pos: Position, square: number): void {
  promoteIfDue(pos, square);
  if (pos.mem[square] !== 0) meetMarkers(pos, square);
}

/** Lifts every piece before any is set down. The targets must differ and be free by then. */
export function moveTogether(pos: Position, trips: readonly Trip[]): void {
  const cells = trips.map(({ from }) => lift(pos, from));
  for (const [index, { from, to }] of trips.entries())
    setDown(pos, cells[index], from, to, "effect");
  for (const [index, { to }] of trips.entries()) {
    if (idOf(pos.mem[to]) === idOf(cells[index])) settle(pos, to);
  }
}

export function moveIfOpen(pos: Position, from: number, to: number): void {
  if (isLoose(pos, from) && pos.isOpen(to)) moveTogether(pos, [{ from, to }]);
}

export function captureByEffect(pos: Position, from: number, to: number): void {
  const [attacker, defender] = [pos.mem[from], pos.mem[to]];
  const { traits } = moveTablesOf(pos, attacker, from);
  const allowed = !(attacker & defender & SIDE_BITS) || traits.capturesOwn;
  if (from === to || !allowed || traits.blocked.has("capture") || pos.isBlocked(to)) return;
  if (!isLoose(pos, from) || pos.isRoyal(defender) || isUncapturable(pos, to)) return;
  if (capture(pos, { from, to, victim: to, cause: "effect" })) settle(pos, to);
}

/** Straight-line nearest; the square that comes first for the rule wins a tie. */
function nearest(ctx: Context, to: number, isFree: (square: number) => boolean): number {
  const { geometry } = ctx.pos;
  const gap = (square: number): number => {
    const dx = geometry.fileOf(square) - geometry.fileOf(to);
    const dy = geometry.rankOf(square) - geometry.rankOf(to);
    return dx * dx + dy * dy;
  };
  return inOrder(ctx, geometry.squares.filter(isFree)).reduce(
    (best, square) => (best === NO_SQUARE || gap(square) < gap(best) ? square : best),
    NO_SQUARE,
  );
}

export type IfTaken = "stay" | "destroy" | "nearest";

/** Those furthest along their way first; a way that the viewpoint's pieces take before any other. */
function inMarchingOrder(ctx: Context, trips: readonly Trip[]): Trip[] {
  const { pos } = ctx;
  const first = sideFor(viewpoint(ctx));
  const { geometry } = pos;
  const ways = trips.map(({ from, to }) => {
    const dx = geometry.fileOf(to) - geometry.fileOf(from);
    const dy = geometry.rankOf(to) - geometry.rankOf(from);
    const along = dx * geometry.fileOf(from) + dy * geometry.rankOf(from);
    return { from, to, way: dy * forwardOf(first) * 32 + dx, along };
  });
  const firstWays = new Set(ways.filter(({ from }) => pos.mem[from] & first).map(({ way }) => way));
  const later = (way: number): number => (firstWays.has(way) ? 0 : 1);
  return ways.sort((a, b) => later(a.way) - later(b.way) || a.way - b.way || b.along - a.along);
}

function slideEnd(pos: Position, { from, to }: Trip): number {
  const { geometry } = pos;
  const dx = geometry.fileOf(to) - geometry.fileOf(from);
  const dy = geometry.rankOf(to) - geometry.rankOf(from);
  const stops = (square: number): boolean =>
    (pos.terrain.at[square] & HAZARD) !== 0 && !pos.isRoyal(pos.mem[from]);
  let end = to;
  while (!stops(end) && pos.isOpen(geometry.offset(end, dx, dy)))
    end = geometry.offset(end, dx, dy);
  return end;
}

export function moveInTurn(
  ctx: Context,
  trips: readonly Trip[],
  ifTaken: IfTaken,
  slides: boolean,
): void {
  const { pos } = ctx;
  const movers = inMarchingOrder(ctx, trips).map((trip) => ({
    ...trip,
    id: idOf(pos.mem[trip.from]),
  }));
  for (const { from, to, id } of movers) {
    if (idOf(pos.mem[from]) !== id) continue;
    if (ifTaken === "destroy" && !pos.isBlocked(to)) destroy(pos, to, "effect");
    if (pos.isOpen(to)) moveIfOpen(pos, from, slides ? slideEnd(pos, { from, to }) : to);
    else if (ifTaken === "nearest")
      moveIfOpen(
        pos,
        from,
        nearest(ctx, to, (square) => pos.isOpen(square)),
      );
  }
}

/** Drops the trips that cannot be made, and then those that the pieces left behind now obstruct. */
function possibleTrips(pos: Position, trips: readonly Trip[]): readonly Trip[] {
  const leaving = new Set(trips.map(({ from }) => from));
  const possible = trips.filter(
    ({ to }, index) =>
      !pos.isBlocked(to) &&
      (pos.mem[to] === 0 || leaving.has(to)) &&
      trips.findIndex((other) => other.to === to) === index,
  );
  return possible.length === trips.length ? trips : possibleTrips(pos, possible);
}

function withNearestSquares(ctx: Context, trips: readonly Trip[]): readonly Trip[] {
  const { pos } = ctx;
  const leaving = new Set(trips.map(({ from }) => from));
  const claimed = new Set<number>();
  const isEmpty = (square: number): boolean =>
    !claimed.has(square) && (pos.mem[square] === 0 || leaving.has(square));
  const isFree = (square: number): boolean => isEmpty(square) && !pos.isBlocked(square);
  const direct = trips.filter(({ to }) => isFree(to) && claimed.add(to));
  const diverted = trips
    .filter((trip) => !direct.includes(trip))
    .map(({ from, to }) => {
      const open = nearest(ctx, to, isFree);
      // A full board may leave only the blocked square that a piece already stood on.
      const square = open === NO_SQUARE ? nearest(ctx, from, isEmpty) : open;
      claimed.add(square);
      return { from, to: square };
    });
  return [...direct, ...diverted].filter(({ from, to }) => from !== to);
}

export function moveAtOnce(ctx: Context, trips: readonly Trip[], ifTaken: IfTaken): void {
  const { pos } = ctx;
  if (ifTaken === "destroy") {
    const leaving = new Set(trips.map(({ from }) => from));
    for (const { to } of trips)
      if (!leaving.has(to) && !pos.isBlocked(to)) destroy(pos, to, "effect");
  }
  moveTogether(
    pos,
    ifTaken === "nearest" ? withNearestSquares(ctx, trips) : possibleTrips(pos, trips),
  );
}
