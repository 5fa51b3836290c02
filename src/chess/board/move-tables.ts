import { boundedCache } from "../../kit/cache.js";
import type { Value } from "../types/state.js";
import { type Leg, legsOf, legWith, MAX_LEGS, UNLIMITED } from "./betza.js";
import { KIND_BITS, type Side, sideOf, typeOf } from "./cell.js";
import {
  IS_ROYAL,
  type MoveTables,
  type PieceRule,
  type SingledOut,
  type Traits,
} from "./compiled-rules.js";
import { type Geometry, MAX_BOARD_SIDE } from "./geometry.js";
import { buildMovement, type Movement } from "./movement.js";
import { KING, USUAL_PROMOTIONS } from "./piece-types.js";
import type { Position } from "./position.js";
import { NO_WALKS, promotionTables, walksWithoutPromotion } from "./promotion-tables.js";
import { regionMask } from "./zone.js";

/** All that a movement table is built from, and so also its key in the cache. */
interface Recipe {
  readonly side: Side;
  readonly pawn: boolean;
  /** Betza notations, each with whether it is that of a pawn. */
  readonly parts: readonly (readonly [string, boolean])[];
  readonly rangeBonus: number;
  readonly extraReach: number;
  readonly doubleSteps: boolean;
  readonly maxDistance: number;
  readonly edges: Traits["edges"];
  /** The piece's local moves and regions, as JSON. */
  readonly places: string;
}

/** A piece takes no more from `add-direction` than this, so that its tables stay small. */
export const MAX_EXTRA_NOTATIONS = 16;

const movements = boundedCache<Movement>(400);

function leapsWithin(distance: number): Leg[] {
  const [step] = legsOf("W");
  const legs: Leg[] = [];
  for (let dy = -distance; dy <= distance; dy++) {
    for (let dx = -distance; dx <= distance; dx++) {
      if (dx !== 0 || dy !== 0) legs.push(legWith(step, { dx, dy }));
    }
  }
  return legs;
}

function isStretched({ dx, dy, lame, range }: Leg, bonus: number): boolean {
  const steps = Math.abs(dx) <= 1 && Math.abs(dy) <= 1 && !lame;
  return steps && (bonus < 0 || (bonus > 0 && range !== UNLIMITED));
}

function recipeLegs(geometry: Geometry, recipe: Recipe): Leg[] {
  const longest = Math.max(geometry.files, geometry.ranks) - 1;
  const stretched = (leg: Leg): Leg => {
    if (!isStretched(leg, recipe.rangeBonus)) return leg;
    return legWith(leg, { range: Math.max(1, Math.min(leg.range, longest) + recipe.rangeBonus) });
  };
  const legs = recipe.parts.flatMap(([notation, ofPawn]) =>
    legsOf(notation)
      // A pawn's first-move step is not lent to other pieces.
      .filter((leg) => !(ofPawn && leg.initial && !recipe.pawn))
      .filter((leg) => recipe.doubleSteps || !(recipe.pawn && (leg.initial || leg.lame)))
      .map((leg) =>
        ofPawn && recipe.pawn && leg.captures ? legWith(leg, { enPassant: true }) : leg,
      )
      .map(stretched),
  );
  legs.splice(MAX_LEGS);
  if (recipe.extraReach < 1) return legs;
  return [...legs, ...leapsWithin(Math.min(longest, 1 + recipe.extraReach))];
}

/** More than a board's side changes nothing, and would only fill the cache with equal tables. */
function squaresOf(value: Value | undefined): number {
  return typeof value === "number" ? Math.max(-MAX_BOARD_SIDE, Math.min(MAX_BOARD_SIDE, value)) : 0;
}

/** The types whose moves a piece has. */
export function modelsOf(
  types: Position["types"],
  cell: number,
  { attributes }: Traits,
): Position["types"] {
  const named = (id: unknown): Position["types"] => types.filter((type) => type.id === id);
  const own = named(attributes.MovesAs)[0] ?? types[typeOf(cell)];
  return [own, ...[attributes.MovesAlsoAs].flat().flatMap(named)];
}

function movementFor(pos: Position, cell: number, traits: Traits): Movement {
  const own = pos.types[typeOf(cell)];
  const { RangeBonus, KingExtraReach } = traits.attributes;
  const models = modelsOf(pos.types, cell, traits);
  const kingly = typeOf(cell) === KING || (pos.rules.roles[cell & KIND_BITS] & IS_ROYAL) !== 0;
  const notations = [...models.map(({ betza }) => betza), ...traits.extraMoves];
  const bonus = squaresOf(RangeBonus);
  const { regions } = traits;
  const localMoves = traits.localMoves.slice(0, MAX_EXTRA_NOTATIONS);
  const recipe: Recipe = {
    side: sideOf(cell),
    pawn: own.pawn,
    parts: [
      ...models.map((type) => [type.betza, type.pawn] as const),
      ...[...new Set(traits.extraMoves)]
        .slice(0, MAX_EXTRA_NOTATIONS)
        .map((notation) => [notation, false] as const),
    ],
    rangeBonus: notations.some((notation) =>
      legsOf(notation).some((leg) => isStretched(leg, bonus)),
    )
      ? bonus
      : 0,
    extraReach: kingly ? squaresOf(KingExtraReach) : 0,
    doubleSteps: !traits.blocked.has("double-step"),
    maxDistance: traits.maxDistance,
    edges: traits.edges,
    places: localMoves.length + regions.length === 0 ? "" : JSON.stringify([localMoves, regions]),
  };
  return movements(`${pos.geometry.key}|${Object.values(recipe).join("|")}`, () =>
    buildMovement(pos.geometry, {
      ...recipe,
      localMoves,
      regions,
      legs: recipeLegs(pos.geometry, recipe),
    }),
  );
}

function usualTraits(pos: Position, cell: number): Traits {
  const { geometry } = pos;
  return {
    attributes: {},
    extraMoves: [],
    localMoves: [],
    regions: [],
    maxDistance: UNLIMITED,
    edges: "solid",
    blocked: new Set(),
    uncapturable: false,
    indestructible: false,
    capturesOwn: false,
    pushes: false,
    promotes: pos.types[typeOf(cell)].pawn,
    promotionZone: (square, side) => geometry.rankFor(side, square) === geometry.ranks - 1,
    promotions: USUAL_PROMOTIONS,
    promotionIsOptional: false,
    pairPromotion: null,
    needsExit: false,
    captureResult: null,
    shields: [],
    reflectPercent: 0,
  };
}

function dropsDirections({ types }: Position, cell: number, traits: Traits): boolean {
  const extras = [...new Set(traits.extraMoves)];
  const notations = [...modelsOf(types, cell, traits).map(({ betza }) => betza), ...extras];
  const most = Math.max(extras.length, traits.localMoves.length);
  return most > MAX_EXTRA_NOTATIONS || notations.flatMap(legsOf).length > MAX_LEGS;
}

function buildMoveTables(
  pos: Position,
  cell: number,
  rules: readonly PieceRule[],
  readings: readonly Value[],
): MoveTables {
  const traits = usualTraits(pos, cell);
  for (const [index, rule] of rules.entries()) {
    if (readings[index] !== null) rule.apply(traits, readings[index]);
  }
  const movement = movementFor(pos, cell, traits);
  const promotion = promotionTables(pos, cell, traits, movement);
  const { MovesAs, SlideMustBeMaxDistance } = traits.attributes;
  const slidesFully = SlideMustBeMaxDistance === true;
  const movesAsItself = !MovesAs || MovesAs === pos.types[typeOf(cell)].id;
  const restricted = [...traits.blocked].some(
    (type) => type !== "castle" && type !== "double-step" && type !== "en-passant",
  );
  const walkable = !movement.hops && !traits.capturesOwn;
  const hindered = slidesFully || restricted;
  const plain = walkable && !hindered && !movement.overlaps && !traits.pushes;
  return {
    traits,
    movement,
    threatens: movement.threatens,
    promotesOn: promotion.promotesOn,
    flip: promotion.flip,
    deadEnds: promotion.deadEnds,
    transforms: promotion.transforms,
    region: regionMask(pos.geometry, traits.regions, sideOf(cell)),
    plainWalks: plain ? walksWithoutPromotion(movement, promotion) : NO_WALKS,
    royal: pos.isRoyal(cell),
    slidesFully,
    castles: movesAsItself && !traits.blocked.has("castle"),
    takesEnPassant: movement.takesEnPassant,
    hops: movement.hops,
    restricted,
    walkable,
    overlaps: movement.overlaps,
    hindered,
    dropsDirections: dropsDirections(pos, cell, traits),
  };
}

const MAX_KNOWN_TABLES = 4000;

function knownMoveTables(
  pos: Position,
  cell: number,
  rules: readonly PieceRule[],
  readings: readonly Value[],
): MoveTables {
  // Most pieces are touched by no rule, and a number is much the quicker key.
  let key: string | number = (cell & KIND_BITS) * 2 + (pos.isRoyal(cell) ? 1 : 0);
  for (let index = 0; index < rules.length; index++)
    if (readings[index] !== null) key = `${key} ${rules[index].key}=${readings[index]}`;
  const known = pos.knownMoveTables.get(key);
  if (known) return known;
  const moveTables = buildMoveTables(pos, cell, rules, readings);
  if (pos.knownMoveTables.size >= MAX_KNOWN_TABLES) pos.knownMoveTables.clear();
  // A capture's result belongs to one activation of its rule.
  if (moveTables.traits.captureResult === null) pos.knownMoveTables.set(key, moveTables);
  return moveTables;
}

/** Under only the rules that are about the piece's whole kind. */
function tablesOfKind(
  pos: Position,
  cell: number,
  square: number,
  rules: readonly PieceRule[],
): MoveTables {
  const readings = rules.map((rule) =>
    rule.depends === "kind" ? rule.read(pos, cell, square) : null,
  );
  return knownMoveTables(pos, cell, rules, readings);
}

function moveTablesWithoutFuel(
  pos: Position,
  cell: number,
  square: number,
  entry: SingledOut,
): MoveTables {
  const moveTables = entry.moveTablesByKey.get("-") ?? tablesOfKind(pos, cell, square, entry.rules);
  entry.moveTablesByKey.set("-", moveTables);
  pos.starved ??= entry.rules[entry.rules.length - 1].origin;
  return moveTables;
}

/** Files the piece's kind as one with tables of its own, or else as one that rules single out. */
function sortKind(pos: Position, cell: number, square: number): SingledOut | MoveTables {
  const kind = cell & KIND_BITS;
  const rules = pos.rules.pieceRules.filter((rule) => rule.concerns(pos, cell, square));
  if (rules.every((rule) => rule.depends === "kind")) {
    pos.rules.moveTablesByKind[kind] = tablesOfKind(pos, cell, square, rules);
    return pos.rules.moveTablesByKind[kind];
  }
  const entry: SingledOut = {
    rules,
    isLocal: rules.every((rule) => rule.depends !== "position"),
    moveTablesByKey: new Map(),
    recent: new Array(pos.geometry.size).fill(undefined),
  };
  pos.rules.singledOut.set(kind, entry);
  return entry;
}

/** With `widest`, a rule that looks at the whole position is not asked, but taken at its most generous. */
function readTables(
  pos: Position,
  cell: number,
  square: number,
  entry: SingledOut,
  widest: boolean,
): MoveTables {
  const readings: Value[] = [];
  let key = "";
  for (const rule of entry.rules) {
    const isAssumed = widest && rule.depends === "position";
    const reading = isAssumed ? (rule.widest?.(pos) ?? null) : rule.read(pos, cell, square);
    if (reading !== null && rule.depends !== "kind") key += `${readings.length}=${reading};`;
    readings.push(reading);
  }
  let moveTables = entry.moveTablesByKey.get(key);
  if (!moveTables) {
    moveTables = knownMoveTables(pos, cell, entry.rules, readings);
    entry.moveTablesByKey.set(key, moveTables);
  }
  return moveTables;
}

function singledOutTables(
  pos: Position,
  cell: number,
  square: number,
  widest: boolean,
): MoveTables {
  const entry = pos.rules.singledOut.get(cell & KIND_BITS) ?? sortKind(pos, cell, square);
  if (!("isLocal" in entry)) return entry;
  if (!widest && !entry.isLocal) {
    pos.fuel -= 2 + entry.rules.length;
    if (pos.fuel <= 0) return moveTablesWithoutFuel(pos, cell, square, entry);
    return readTables(pos, cell, square, entry, false);
  }
  const recent = entry.recent[square];
  if (recent?.cell === cell && pos.shortcuts) return recent.moveTables;
  const moveTables = readTables(pos, cell, square, entry, true);
  if (pos.mem[square] === cell) entry.recent[square] = { cell, moveTables };
  return moveTables;
}

/** What a piece can do under the rules in force. */
export function moveTablesOf(pos: Position, cell: number, square: number): MoveTables {
  return pos.rules.moveTablesByKind[cell & KIND_BITS] ?? singledOutTables(pos, cell, square, false);
}

/**
 * Tables with every line that the piece has, and perhaps more. Unless the rules are volatile they
 * hold wherever the other pieces stand, and so are much quicker to get than its own.
 */
export function linesOf(pos: Position, cell: number, square: number): MoveTables {
  const { moveTablesByKind, volatile } = pos.rules;
  return (
    moveTablesByKind[cell & KIND_BITS] ??
    singledOutTables(pos, cell, square, !volatile && pos.shortcuts)
  );
}
