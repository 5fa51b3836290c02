import type { Refusal } from "../types/moves.js";
import { MOVED, SIDE_BITS, sideOf } from "./cell.js";
import type { MoveTables, Probe } from "./compiled-rules.js";
import { DOUBLE_STEP, EN_PASSANT, encodeMove, STEP } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { moveTablesOf } from "./move-tables.js";
import { isPassed, passerOf } from "./passed-squares.js";
import type { Position } from "./position.js";
import { isPassedOver, type Route } from "./rays.js";
import { BLOCKED, FROZEN, HAZARD } from "./terrain.js";

// The one judge of whether a piece may go along a route. Move lists, check and whyNot all ask it.

/**
 * `move`: a move under all the rules. `unprohibited`: the same with the prohibitions lifted, which
 * tells stalemate from a pass. `attack`: whether the piece could capture whatever is on the square.
 */
export type Judging = "move" | "unprohibited" | "attack";

export function isPathClear(pos: Position, { ray, index }: Route): boolean {
  const { mem } = pos;
  const { squares } = ray;
  const terrain = pos.terrain.at;
  let screens = 0;
  for (let at = 0; at < index; at++) {
    if (terrain[squares[at]] & BLOCKED) return false;
    if (mem[squares[at]] !== 0) screens++;
  }
  if (ray.leg.hop === "none") return screens === 0;
  return screens === 1 && (ray.leg.hop === "cannon" || mem[squares[index - 1]] !== 0);
}

/** The first mine or pit that would stop the piece short of its target, or NO_SQUARE. */
export function hazardOn(pos: Position, cell: number, { ray, index }: Route): number {
  if (!(pos.terrain.any & HAZARD) || pos.isRoyal(cell)) return NO_SQUARE;
  for (let at = 0; at < index; at++) {
    const square = ray.squares[at];
    if (pos.terrain.at[square] & HAZARD && pos.mem[square] === 0) return square;
  }
  return NO_SQUARE;
}

function takesEnPassant(pos: Position, from: number, route: Route): boolean {
  const { mem } = pos;
  const to = route.ray.squares[route.index];
  if (!route.ray.leg.enPassant || !isPassed(pos, to) || mem[to] !== 0) return false;
  const victim = mem[passerOf(pos, to)];
  if (victim === 0 || victim & mem[from] & SIDE_BITS) return false;
  return !moveTablesOf(pos, mem[from], from).traits.blocked.has("en-passant");
}

export function routeMove(pos: Position, from: number, route: Route): number {
  const doubleStep = route.ray.doubleStep && route.index === 1;
  const kind = takesEnPassant(pos, from, route) ? EN_PASSANT : doubleStep ? DOUBLE_STEP : STEP;
  return encodeMove(from, route.ray.squares[route.index], kind);
}

export function isUncapturable(pos: Position, square: number): boolean {
  if (pos.terrain.at[square] & FROZEN) return true;
  return pos.rules.prohibits && moveTablesOf(pos, pos.mem[square], square).traits.uncapturable;
}

/** Whether the piece may not move at all. */
export function isHeld(pos: Position, square: number, { restricted, traits }: MoveTables): boolean {
  return (pos.terrain.at[square] & FROZEN) !== 0 || (restricted && traits.blocked.has("all"));
}

function blockedType(pos: Position, moveTables: MoveTables, probe: Probe): Refusal | null {
  const { blocked } = moveTables.traits;
  if (blocked.has("all")) return "immobile";
  if (probe.victim !== NO_SQUARE && blocked.has("capture")) return "cannot-capture";
  const { geometry } = pos;
  const side = sideOf(probe.cell);
  const gain = geometry.rankFor(side, probe.to) - geometry.rankFor(side, probe.from);
  const leg = probe.route?.ray.leg;
  const leaps = leg !== undefined && !leg.lame && Math.max(Math.abs(leg.dx), Math.abs(leg.dy)) > 1;
  const forbidden =
    (probe.victim === NO_SQUARE && blocked.has("quiet")) ||
    blocked.has(gain > 0 ? "forward" : gain < 0 ? "backward" : "sideways") ||
    (leaps && blocked.has("leap")) ||
    (!leaps && geometry.distance(probe.from, probe.to, true) > 1 && blocked.has("slide"));
  return forbidden ? "forbidden" : null;
}

export function mayProhibit(pos: Position): boolean {
  return pos.rules.prohibits || (pos.terrain.any & FROZEN) !== 0;
}

/** The prohibitions, which every move passes whatever granted it. */
export function prohibitionOf(pos: Position, probe: Probe, judging: Judging): Refusal | null {
  const lifted = judging === "unprohibited";
  if (!lifted && probe.from !== NO_SQUARE) {
    if (pos.terrain.at[probe.from] & FROZEN) return "frozen";
    const moveTables = moveTablesOf(pos, probe.cell, probe.from);
    const refusal = moveTables.restricted ? blockedType(pos, moveTables, probe) : null;
    if (refusal) return refusal;
    const defended = probe.victim !== NO_SQUARE && pos.mem[probe.victim] !== 0;
    if (defended && isUncapturable(pos, probe.victim)) return "immune";
  }
  for (const prohibition of pos.rules.prohibitions) {
    if ((!lifted || prohibition.stalemates) && prohibition.forbids(pos, probe)) return "forbidden";
  }
  return null;
}

function victimRefusal(
  pos: Position,
  cell: number,
  moveTables: MoveTables,
  at: number,
): Refusal | null {
  const victim = pos.mem[at];
  if (victim & cell & SIDE_BITS) {
    return moveTables.traits.capturesOwn && !pos.isRoyal(victim) ? null : "own-piece";
  }
  return victim & pos.rules.checkedSides && pos.isRoyal(victim) ? "royal" : null;
}

function mustSlideOn(
  pos: Position,
  from: number,
  moveTables: MoveTables,
  { ray, index }: Route,
  judging: Judging,
): boolean {
  if (index + 1 >= ray.squares.length || isPassedOver(ray, index + 1)) return false;
  return stepRefusal(pos, from, moveTables, { ray, index: index + 1 }, judging) === null;
}

function stepRefusal(
  pos: Position,
  from: number,
  moveTables: MoveTables,
  route: Route,
  judging: Judging,
): Refusal | null {
  const { leg, squares } = route.ray;
  const cell = pos.mem[from];
  const to = squares[route.index];
  if (leg.initial && cell & MOVED) return "cannot-reach";
  let victim = judging === "attack" || pos.mem[to] !== 0 ? to : NO_SQUARE;
  if (victim === NO_SQUARE && takesEnPassant(pos, from, route)) victim = passerOf(pos, to);
  if (victim === NO_SQUARE && !leg.moves) return "cannot-reach";
  if (!isPathClear(pos, route)) return "path-blocked";
  if (victim !== NO_SQUARE) {
    const refusal = judging === "attack" ? null : victimRefusal(pos, cell, moveTables, victim);
    if (refusal) return refusal;
    if (!leg.captures) return "path-blocked";
  }
  if (pos.terrain.at[to] & BLOCKED) return "square-blocked";
  if (!mayProhibit(pos)) return null;
  const move = judging === "attack" ? null : routeMove(pos, from, route);
  return prohibitionOf(pos, { cell, from, to, route, victim, move }, judging);
}

/** Why the piece may not take this route, or null. King safety is judged elsewhere. */
export function routeRefusal(
  pos: Position,
  from: number,
  moveTables: MoveTables,
  route: Route,
  judging: Judging,
): Refusal | null {
  const refusal = stepRefusal(pos, from, moveTables, route, judging);
  if (refusal || !moveTables.slidesFully || judging === "attack") return refusal;
  const stopsShort = pos.mem[route.ray.squares[route.index]] === 0;
  return stopsShort && mustSlideOn(pos, from, moveTables, route, judging) ? "must-slide-on" : null;
}

export function routesOf(
  pos: Position,
  moveTables: MoveTables,
  from: number,
  to: number,
): readonly Route[] {
  return moveTables.movement.routes[to * pos.geometry.size + from] ?? [];
}

/** The route that a piece takes: the first open one, but one without a hazard if there is one. */
export function bestRoute(
  pos: Position,
  from: number,
  to: number,
  moveTables: MoveTables,
  judging: Judging,
): Route | null {
  let best: Route | null = null;
  for (const route of routesOf(pos, moveTables, from, to)) {
    if (routeRefusal(pos, from, moveTables, route, judging) !== null) continue;
    if (hazardOn(pos, pos.mem[from], route) === NO_SQUARE) return route;
    best ??= route;
  }
  return best;
}
