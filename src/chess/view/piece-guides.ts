import { UNLIMITED } from "../board/betza.js";
import { BLACK, forwardOf, KIND_BITS, makeCell, type Side, WHITE } from "../board/cell.js";
import type { MoveTables } from "../board/compiled-rules.js";
import { modelsOf, moveTablesOf } from "../board/move-tables.js";
import { USUAL_TYPES } from "../board/piece-types.js";
import { handSlot, type Position } from "../board/position.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";
import type { Color, PieceType, SquareName } from "../types/basics.js";
import { type Diagram, diagramsOf } from "./movement-diagrams.js";

/** How a type of piece moves under the rules in force, for a page of rules. */
export interface PieceGuide {
  readonly type: PieceType;
  readonly color: Color;
  /** The other side has it too, and moves it alike. */
  readonly isShared: boolean;
  /** It is a usual piece, under its usual name, that no rule has changed. */
  readonly isUsual: boolean;
  readonly diagrams: readonly Diagram[];
  /** Its moves in Betza notation; null where a rule has changed their length. */
  readonly betza: string | null;
  /** Those that it has only from some squares. */
  readonly localBetza: string;
  /** The squares that it keeps to; null for the whole board. */
  readonly region: readonly SquareName[] | null;
  /** The ids of the types that it may become. */
  readonly promotions: readonly string[];
}

function promotionsOf({ flip, promotesOn, traits }: MoveTables): number[] {
  return [...(flip ? [flip.type] : []), ...(promotesOn ? traits.promotions : [])];
}

/** A rule may look at a piece's square, so one on the board speaks for its type. */
function specimen(
  pos: Position,
  side: Side,
  type: number,
): { tables: MoveTables; isThere: boolean } {
  const kind = makeCell(type, side, 0);
  const found = pos.geometry.squares.find((square) => (pos.mem[square] & KIND_BITS) === kind);
  return {
    tables: moveTablesOf(
      pos,
      found === undefined ? kind : pos.mem[found],
      found ?? pos.geometry.squares[0],
    ),
    isThere: found !== undefined || pos.mem[handSlot(side, type)] > 0,
  };
}

/** The tables of the types that a side has, and of those that they can become. */
function armyOf(pos: Position, side: Side): Map<number, MoveTables> {
  const all = pos.types.map((_, type) => specimen(pos, side, type));
  const army = new Map(
    all.flatMap(({ tables, isThere }, type) => (isThere ? [[type, tables]] : [])),
  );
  for (const tables of army.values())
    for (const type of promotionsOf(tables)) army.set(type, all[type].tables);
  return army;
}

function guideOf(
  pos: Position,
  side: Side,
  index: number,
  tables: MoveTables,
): PieceGuide & { readonly key: string } {
  const { geometry, types } = pos;
  const { traits, movement, region } = tables;
  const type = types[index];
  const squares = geometry.squares.filter((square) => region?.[square] !== 0);
  const { diagrams, directions } = diagramsOf(geometry, movement, squares, forwardOf(side));
  const { RangeBonus, KingExtraReach } = traits.attributes;
  const isStretched = Boolean(RangeBonus || KingExtraReach) || traits.maxDistance !== UNLIMITED;
  const models = modelsOf(types, makeCell(index, side, 0), traits);
  const betza = isStretched
    ? null
    : [...models.map((model) => model.betza), ...new Set(traits.extraMoves)].join("");
  const localBetza = traits.localMoves.map((local) => local.betza).join("");
  const usual = USUAL_TYPES.at(index);
  const isPlain = !region && localBetza === "" && traits.edges === "solid" && !tables.flip;
  return {
    type,
    color: side === WHITE ? "white" : "black",
    isShared: false,
    isUsual:
      isPlain &&
      usual?.betza === betza &&
      usual.name === type.name &&
      usual.picture === type.picture,
    diagrams,
    betza,
    localBetza,
    region: region && squares.map((square) => geometry.names[square]),
    promotions: promotionsOf(tables).map((other) => types[other].id),
    key: directions.join(" "),
  };
}

function guidesIn(pos: Position): PieceGuide[] {
  const sides = [WHITE, BLACK] as const;
  const armies = sides.map((side) => armyOf(pos, side));
  return pos.types.flatMap((_, type) => {
    const isInPlay = armies.some((army) => army.has(type));
    // A type that a rule adds and nobody has yet may still come by an effect.
    if (!isInPlay && type >= USUAL_TYPES.length)
      return { ...guideOf(pos, WHITE, type, specimen(pos, WHITE, type).tables), isShared: true };
    const guides = sides.flatMap((side, at) => {
      const tables = armies[at].get(type);
      return tables ? guideOf(pos, side, type, tables) : [];
    });
    return guides.length > 1 && guides[0].key === guides[1].key
      ? { ...guides[0], isShared: true }
      : guides;
  });
}

/**
 * A guide for each type in a game, and one for each side where they move it differently. The king
 * comes first, then the others by their worth, each followed by its promoted side.
 */
export function pieceGuidesOf(source: StateOrEngine): PieceGuide[] {
  const guides = withEngine(source, (engine) => engine.inspect(guidesIn));
  const family = ({ type }: PieceGuide): PieceType =>
    guides.find((other) => other.type.id === type.promotedFrom)?.type ?? type;
  const worth = ({ id, value }: PieceType): number => (id === "king" ? Number.MAX_VALUE : value);
  const families = [...new Set(guides.map(family))].sort((a, b) => worth(b) - worth(a));
  return families.flatMap((type) => guides.filter((guide) => family(guide) === type));
}
