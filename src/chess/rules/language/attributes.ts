import { pieceAttribute, sharedAttribute } from "../../board/attributes.js";
import { colorOf, forwardOf, MOVED, type Side, sideFor, typeOf } from "../../board/cell.js";
import type { Obligation } from "../../board/compiled-rules.js";
import { fromOf, hasMover } from "../../board/encoded-move.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { KING } from "../../board/piece-types.js";
import { isIndestructible, isPromoted } from "../../board/pieces.js";
import { checksSlot, handSizeSlot, PLY, type Position, TURNS } from "../../board/position.js";
import type { Rule } from "../../types/rule.js";
import type { LastMove, Scalar, Value } from "../../types/state.js";
import { askInCheck } from "./attack-questions.js";
import type { Context } from "./context.js";
import type { AttributeInfo, ValueType } from "./fields.js";
import { cellAsSeen } from "./mover.js";
import {
  fallenPiece,
  isMarker,
  isPiece,
  isPresent,
  pieceValue,
  squareValue,
  toCell,
  toColor,
  toSquare,
} from "./values.js";

type Reader = (ctx: Context, entity: Scalar) => Value;

export interface Attribute extends AttributeInfo {
  readonly read: Reader;
  /** Its value until a rule changes it. */
  readonly start?: Value;
  readonly shapesMovement?: boolean;
  /** What it obliges the side to move to do, while a rule has set it. */
  readonly obligation?: Obligation;
}

function ofPiece(read: (pos: Position, cell: number) => Value): Reader {
  return (ctx, entity) => {
    const cell = cellAsSeen(ctx, entity);
    return cell === 0 ? null : read(ctx.pos, cell);
  };
}

function ofSquare(read: (pos: Position, square: number) => Value): Reader {
  return ({ pos }, entity) => {
    const square = toSquare(pos, entity);
    return square === NO_SQUARE ? null : read(pos, square);
  };
}

function ofSide(read: (pos: Position, side: Side) => Value): Reader {
  return ({ pos }, entity) => {
    const color = toColor(pos, entity);
    return color === null ? null : read(pos, sideFor(color));
  };
}

function readLayered(pos: Position, entity: Scalar, name: string, start: Value): Value {
  const cell = toCell(pos, entity);
  if (cell === 0) return null;
  if (isPiece(entity) && !isPresent(pos, entity)) {
    return fallenPiece(pos, entity.piece)?.attributes[name] ?? start;
  }
  return pieceAttribute(pos, name, cell, toSquare(pos, entity)) ?? start;
}

function layered(
  name: string,
  type: ValueType,
  words: string,
  start: Value,
  moves = true,
): Attribute {
  const read: Reader = ({ pos }, entity) => readLayered(pos, entity, name, start);
  return { name, of: "piece", type, words, change: "layered", start, shapesMovement: moves, read };
}

function intrinsic(name: string, type: ValueType, words: string, read: Reader): Attribute {
  return { name, of: "piece", type, words, change: "intrinsic", read };
}

function fact(
  of: Attribute["of"],
  name: string,
  type: ValueType,
  words: string,
  read: Reader,
): Attribute {
  return { name, of, type, words, change: "never", read };
}

const readColor: Reader = (ctx, entity) => {
  if (isMarker(entity)) return entity.owner;
  const cell = cellAsSeen(ctx, entity);
  return cell === 0 ? toColor(ctx.pos, entity) : colorOf(cell);
};

const readPliesLeft: Reader = ({ pos, scope }) => {
  const own = pos.extras.rules.find((rule) => rule.origin.instance === scope.origin.instance);
  return own?.until == null ? null : own.until - pos.mem[PLY];
};

/** Of the game, or of the side that the entity is or belongs to. */
function ofLastMove(read: (move: LastMove) => Value): Reader {
  return ({ pos }, entity) => {
    const side = toColor(pos, entity);
    const move = pos.extras.lastMoves.findLast(({ player }) => side === null || player === side);
    return move ? read(move) : null;
  };
}

const homeRow = (pos: Position, side: Side): number => pos.geometry.rankFor(side, 0);

export function onlyKingMayMove(pos: Position): boolean {
  return sharedAttribute(pos, "BlockAllExceptKing", "game") === true;
}

function isKingMove(pos: Position, move: number): boolean {
  if (!hasMover(move)) return false;
  const cell = pos.mem[fromOf(move)];
  const { types } = pos.rules.royalty[colorOf(pos.turn)];
  return pos.isRoyal(cell) || (types.length === 0 && typeOf(cell) === KING);
}

// biome-ignore format: a table reads best with one row a line
const BUILT_IN: readonly Attribute[] = [
  intrinsic("PieceType", "piece-type", "type", ofPiece((pos, cell) => pos.types[typeOf(cell)].id)),
  intrinsic("Color", "color", "side", readColor),
  intrinsic("Position", "square", "square", ofSquare((_, square) => squareValue(square))),
  intrinsic("HasMoved", "boolean", "has moved", ofPiece((_, cell) => (cell & MOVED) !== 0)),
  layered("Hp", "number", "hit points", 1, false),
  layered("AttackBonus", "number", "attack bonus", 0, false),
  layered("RangeBonus", "number", "range bonus", 0),
  layered("MovesAs", "piece-type", "way of moving", null),
  layered("MovesAlsoAs", "piece-type", "extra way of moving", null),
  layered("SlideMustBeMaxDistance", "boolean", "must slide as far as it can", false),
  layered("KingExtraReach", "number", "extra reach as a king", 0),
  fact("piece", "Royal", "boolean", "is royal", ofPiece((pos, cell) => pos.isRoyal(cell))),
  fact("piece", "Promoted", "boolean", "was promoted", ofPiece(isPromoted)),
  fact("piece", "Alive", "boolean", "is alive", ({ pos }, entity) => isPiece(entity) && isPresent(pos, entity)),
  fact("piece", "Indestructible", "boolean", "is safe from destruction", ofSquare((pos, square) => pos.mem[square] !== 0 && isIndestructible(pos, square))),
  fact("piece", "Value", "number", "worth in pawns", ofPiece((pos, cell) => Math.round(pos.types[typeOf(cell)].value))),
  fact("square", "Column", "column", "file", ofSquare((pos, square) => pos.geometry.fileOf(square))),
  fact("square", "Row", "row", "rank", ofSquare((pos, square) => pos.geometry.rankOf(square))),
  fact("square", "Shade", "shade", "shade", ofSquare(({ geometry }, square) => ((geometry.fileOf(square) + geometry.rankOf(square)) % 2 === 0 ? "dark" : "light"))),
  fact("square", "Occupant", "piece", "occupant", ofSquare((pos, square) => (pos.mem[square] ? pieceValue(pos.mem[square]) : null))),
  fact("square", "Open", "boolean", "is open", ofSquare((pos, square) => pos.isOpen(square))),
  fact("square", "Blocked", "boolean", "is blocked", ofSquare((pos, square) => pos.isBlocked(square))),
  fact("marker", "MarkerKind", "marker-kind", "kind", (_, entity) => (isMarker(entity) ? entity.kind : null)),
  fact("marker", "Owner", "color", "owner", (_, entity) => (isMarker(entity) ? entity.owner : null)),
  fact("color", "ChecksGiven", "number", "count of checks given", ofSide((pos, side) => pos.mem[checksSlot(side)])),
  fact("color", "InHand", "number", "count of pieces in hand", ofSide((pos, side) => pos.mem[handSizeSlot(side)])),
  fact("color", "InCheck", "boolean", "is in check", ofSide(askInCheck)),
  fact("color", "Forward", "number", "forward direction", ofSide((_, side) => forwardOf(side))),
  fact("color", "HomeRow", "row", "home rank", ofSide(homeRow)),
  fact("color", "FarRow", "row", "far rank", ofSide((pos, side) => pos.geometry.ranks - 1 - homeRow(pos, side))),
  fact("game", "Files", "number", "number of files", ({ pos }) => pos.geometry.files),
  fact("game", "Ranks", "number", "number of ranks", ({ pos }) => pos.geometry.ranks),
  fact("game", "MiddleFile", "column", "middle file", ({ pos }) => Math.floor(pos.geometry.files / 2)),
  fact("game", "Turn", "color", "side to move", ({ pos }) => colorOf(pos.turn)),
  fact("game", "TurnNumber", "number", "turn number", ({ pos }) => pos.mem[TURNS]),
  fact("game", "Ply", "number", "count of plies", ({ pos }) => pos.mem[PLY]),
  fact("game", "LastMover", "piece", "piece that moved last", ofLastMove(({ piece }) => (piece ? { piece } : null))),
  fact("game", "LastFrom", "square", "square that the last move left", ofLastMove(({ from }) => squareValue(from ?? NO_SQUARE))),
  fact("game", "LastTo", "square", "square that the last move went to", ofLastMove(({ to }) => squareValue(to ?? NO_SQUARE))),
  fact("game", "LastWasCapture", "boolean", "last move was a capture", ofLastMove(({ isCapture }) => isCapture === true)),
  fact("rule", "PliesLeft", "number", "count of plies left", readPliesLeft),
  {
    name: "BlockAllExceptKing", of: "game", type: "boolean", change: "layered", start: false,
    words: "lets only the king move",
    read: ({ pos }) => onlyKingMayMove(pos),
    obligation: { refusal: "only-king", originIn: ({ rules }) => rules.modifiers.get("BlockAllExceptKing")?.at(-1)?.origin, testIn: (pos) => (onlyKingMayMove(pos) ? (move) => isKingMove(pos, move) : null) },
  },
];

export const ATTRIBUTES: ReadonlyMap<string, Attribute> = new Map(
  BUILT_IN.map((attribute) => [attribute.name, attribute]),
);

/** These came after the first release, so a rule may have a counter or a memory of that name, which wins. */
export const SHADOWABLE: ReadonlySet<unknown> = new Set([
  "Shade",
  "InHand",
  "LastMover",
  "LastFrom",
  "LastTo",
  "LastWasCapture",
]);

function isShadowed({ rule }: Context, entity: Scalar, name: string): boolean {
  return (
    SHADOWABLE.has(name) &&
    (entity === "rule" || !!rule.counters?.some((counter) => counter.name === name))
  );
}

/** Reads an attribute that the language has, a rule's own counter, or something it remembers. */
export function readAttribute(ctx: Context, entity: Scalar, name: string): Value {
  const known = ATTRIBUTES.get(name);
  if (known && !isShadowed(ctx, entity, name)) return known.read(ctx, entity);
  if (entity === "rule") return ctx.pos.extras.memory[ctx.scope.origin.instance]?.[name] ?? null;
  if (entity === "game" || entity === "white" || entity === "black") {
    return sharedAttribute(ctx.pos, name, entity) ?? 0;
  }
  return readLayered(ctx.pos, entity, name, 0);
}

/** What kind of thing carries an attribute that rules can change, or one of a rule's counters. */
export function ownerOf(rule: Rule, name: string): "piece" | "color" | "game" {
  const counter = rule.counters?.find((one) => one.name === name);
  if (counter) return counter.of ?? "piece";
  return ATTRIBUTES.get(name)?.of === "game" ? "game" : "piece";
}
