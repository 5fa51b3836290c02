import {
  type CompiledRules,
  type Geometry,
  isPathClear,
  KIND_BITS,
  type MoveTables,
  moveTablesOf,
  ON_SQUARE,
  type Position,
  type Route,
  type Side,
  sideOf,
  typeOf,
  USUAL_TYPES,
  withType,
} from "../../chess/search/index.js";
import { type AttackLines, attackLinesOf } from "./attack-lines.js";
import { HEAVY, LEAPER, ONE_SHADE, PAWN_LIKE, QUEENLY, ROYAL } from "./terms.js";

// What a piece is worth, worked out from how it moves. Scores are in hundredths of a pawn.

/** The chance that a square on a piece's way is empty, in a typical position. */
const EMPTY = 0.68;
const CAPTURE_SHARE = 2 / 3;
const PAWN_WORTH = 100;
const PAWN_MOBILITY = 2.5;
const HEAVY_MOBILITY = 6.8;
const QUEENLY_MOBILITY = 10;
/** The step of the `reach` term for a piece that reaches its usual number of squares. */
const USUAL_REACH_STEP = 5.3;
/** A piece that these are forbidden to still plays much as it did. */
const RARE_MOVES: readonly string[] = ["castle", "double-step", "en-passant"];

/** About what making one table takes, in steps of fuel. */
const TABLE_STEPS = 2000;

type Movement = MoveTables["movement"];

export interface PieceTable extends AttackLines {
  readonly side: Side;
  readonly worth: number;
  /** One of the kinds in terms.ts. */
  readonly kind: number;
  /** Turns a number of squares reached into 256ths of a step of the `reach` term. */
  readonly reachScale: number;
  /** By square. */
  readonly movements: readonly Movement[];
  /** What its best promotion adds to its worth. */
  readonly promotionGain: number;
  /** How many ranks it has to go from its own first rank to promote. */
  readonly promotionRank: number;
  readonly capture: MoveTables["traits"]["captureResult"];
  /** It is a piece of ordinary chess, and moves as it does there. */
  readonly isUsual: boolean;
  /** By square, as they are asked for: see `squaresBearingOn`. */
  readonly bearers: (Uint8Array | undefined)[];
}

function usefulness({ ray, index }: Route): number {
  const { leg } = ray;
  if (leg.initial) return 0;
  const clear =
    leg.hop === "none"
      ? EMPTY ** index
      : (leg.hop === "cannon" ? index : Math.min(index, 1)) * (1 - EMPTY) * EMPTY ** (index - 1);
  return clear * ((leg.moves ? 1 - CAPTURE_SHARE : 0) + (leg.captures ? CAPTURE_SHARE : 0));
}

function mobilityOf(
  { size }: Geometry,
  squares: readonly number[],
  movements: readonly Movement[],
): number {
  let total = 0;
  for (const from of squares) {
    const { targets, routes } = movements[from];
    for (const to of targets[from])
      total += Math.max(...(routes[to * size + from] ?? []).map(usefulness));
  }
  return total / Math.max(1, squares.length);
}

function isColourBound(geometry: Geometry, movements: readonly Movement[]): boolean {
  const shade = (square: number): number => (geometry.fileOf(square) + geometry.rankOf(square)) % 2;
  return movements.every(({ targets }, from) =>
    targets[from].every((to) => shade(to) === shade(from)),
  );
}

/** Whether it only ever takes one step, and never back. */
function plods(geometry: Geometry, side: Side, movements: readonly Movement[]): boolean {
  return movements.every(({ targets }, from) =>
    targets[from].every(
      (to) =>
        geometry.areNeighbours(from, to) &&
        geometry.rankFor(side, to) >= geometry.rankFor(side, from),
    ),
  );
}

function kindOfOfficer(mobility: number, oneShade: boolean): number {
  if (mobility >= QUEENLY_MOBILITY) return QUEENLY;
  if (oneShade) return ONE_SHADE;
  return mobility >= HEAVY_MOBILITY ? HEAVY : LEAPER;
}

function movesAsUsual({ traits }: MoveTables): boolean {
  return (
    Object.keys(traits.attributes).length + traits.extraMoves.length === 0 &&
    traits.localMoves.length + traits.regions.length === 0 &&
    traits.edges === "solid" &&
    traits.maxDistance >= 7 &&
    [...traits.blocked].every((type) => RARE_MOVES.includes(type))
  );
}

function tablesBySquare(pos: Position, cell: number): MoveTables[] {
  return pos.geometry.names.map((_, square) => moveTablesOf(pos, cell, square));
}

function appraise(pos: Position, cell: number): Pick<PieceTable, "kind" | "worth" | "reachScale"> {
  const { geometry } = pos;
  const bySquare = tablesBySquare(pos, cell);
  const movements = bySquare.map(({ movement }) => movement);
  const region = geometry.squares.filter((square) => bySquare[square].region?.[square] !== 0);
  const mobility = mobilityOf(geometry, region, movements);
  const oneShade = isColourBound(geometry, movements);
  const isPawn =
    pos.isPawn(cell) || (mobility < PAWN_MOBILITY && plods(geometry, sideOf(cell), movements));
  const kind = pos.isRoyal(cell) ? ROYAL : isPawn ? PAWN_LIKE : kindOfOfficer(mobility, oneShade);
  const byMobility = Math.round((56 * mobility + mobility * mobility) * (oneShade ? 0.92 : 1));
  return {
    kind,
    worth: kind === ROYAL ? 0 : Math.max(kind === PAWN_LIKE ? PAWN_WORTH : 0, byMobility),
    reachScale: Math.round((256 * USUAL_REACH_STEP) / Math.max(1, mobility)),
  };
}

function tableOf(pos: Position, cell: number): PieceTable {
  const { geometry, types } = pos;
  const side = sideOf(cell);
  const bySquare = tablesBySquare(pos, cell);
  const movements = bySquare.map(({ movement }) => movement);
  const { kind, worth, reachScale } = appraise(pos, cell);
  const { promotesOn, flip, traits } = bySquare[geometry.squares[geometry.squares.length >> 1]];
  const zone = geometry.squares.filter((square) => (flip?.zone ?? promotesOn)?.[square]);
  const promoted = zone.length === 0 ? [] : flip ? [flip.type] : traits.promotions;
  const { starts, steps } = attackLinesOf(movements, kind === PAWN_LIKE);
  return {
    side,
    worth,
    kind,
    reachScale,
    movements,
    starts,
    steps,
    promotionGain: Math.max(
      0,
      ...promoted.map((type) => appraise(pos, withType(cell, type)).worth - worth),
    ),
    promotionRank: Math.min(geometry.ranks - 1, ...zone.map((to) => geometry.rankFor(side, to))),
    capture: traits.captureResult,
    isUsual: types[typeOf(cell)] === USUAL_TYPES[typeOf(cell)] && bySquare.every(movesAsUsual),
    bearers: movements.map(() => undefined),
  };
}

/** The squares from which the piece attacks the target on an empty board. */
export function squaresBearingOn({ bearers, movements }: PieceTable, target: number): Uint8Array {
  const row = target * movements.length;
  bearers[target] ??= Uint8Array.from(movements.keys()).filter(
    (from) => movements[from].threatens[row + from] & ON_SQUARE,
  );
  return bearers[target];
}

/** Whether the piece, if it stood on `from`, would have a clear way to capture on `to`. */
export function wouldAttack(pos: Position, table: PieceTable, from: number, to: number): boolean {
  const slot = to * table.movements.length + from;
  const { threatens, routes } = table.movements[from];
  if (!(threatens[slot] & ON_SQUARE)) return false;
  const ways = routes[slot] as readonly Route[];
  for (let way = 0; way < ways.length; way++)
    if (ways[way].ray.leg.captures && isPathClear(pos, ways[way])) return true;
  return false;
}

/** By KIND_BITS. Each is made when its piece is first met. */
export class PieceTables {
  private readonly tables: (PieceTable | undefined)[];

  /** Pieces are valued under `rules`, whatever is in force when they are met. */
  constructor(private readonly rules: CompiledRules) {
    this.tables = new Array(rules.roles.length).fill(undefined);
  }

  of(pos: Position, cell: number): PieceTable {
    return this.tables[cell & KIND_BITS] ?? this.add(pos, cell & KIND_BITS);
  }

  private add(pos: Position, kind: number): PieceTable {
    pos.watch?.(TABLE_STEPS);
    const mark = pos.mark();
    pos.replace({}, this.rules);
    pos.refuel();
    const table = tableOf(pos, kind);
    pos.undo(mark);
    this.tables[kind] = table;
    return table;
  }
}
