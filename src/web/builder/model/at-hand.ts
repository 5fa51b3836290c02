import type { PrimitiveNode } from "../../../chess/index.js";
import {
  type Holder,
  type Place,
  type Primitive,
  placeInBlock,
  placeInField,
  type ValueType,
} from "../../../chess/rules/authoring.js";
import { isJsonObject, type Json, type JsonObject } from "../../../kit/json.js";

// What a new block is most likely to be about: the nearest piece, square or side that is still there.

interface Site extends Place {
  /** The parameters of the block that made each binding. */
  readonly binders?: ReadonlyMap<string, JsonObject>;
  /** How deep the fields lie of the filter that picks a top-level block's own piece. */
  readonly ownFilterDepth?: number;
}

export function placeOfField(holder: Holder, key: string, params: JsonObject, outer: Site): Site {
  const place = placeInField(holder, holder.shape[key], params, outer);
  const isOwnFilter = holder.kind !== undefined && key === "filter" && outer.spot.nesting === 1;
  return isOwnFilter ? { ...place, ownFilterDepth: place.spot.valueNesting + 1 } : place;
}

/** There "its side" would be true of every piece, and "the enemy" of none. */
export function isInOwnFilter({ spot, ownFilterDepth }: Site): boolean {
  return ownFilterDepth !== undefined && spot.valueNesting <= ownFilterDepth;
}

export function placeInside(
  definition: Primitive,
  node: PrimitiveNode,
  key: string,
  outer: Site,
): Site {
  const { params = {} } = node;
  const binders = new Map(outer.binders);
  if (key === "then" && typeof params.bind === "string") binders.set(params.bind, params);
  return { ...placeInBlock(definition, node, key, outer), binders };
}

function binderOf(value: Json | undefined, { binders }: Site): JsonObject {
  return (isJsonObject(value) && binders?.get(String(value.$var))) || {};
}

/** Whether a binding is of squares that were picked for being empty. */
export function isVacant(value: Json | undefined, place: Site): boolean {
  const { from, filter: own } = binderOf(value, place);
  const filter = isJsonObject(from) ? from.filter : own;
  return isJsonObject(filter) && (filter.open === true || filter.value === false);
}

/** The answers that a binding's question offers. */
export function answersOf(value: Json | undefined, { spot }: Place): readonly string[] {
  return (isJsonObject(value) && spot.bindings.get(String(value.$var))?.words) || [];
}

/** Whether a place is about a piece that did something, or about a move being tested. */
export function hasActor({ spot }: Place): boolean {
  return spot.keywords.has("attacker");
}

export function hasMove({ spot }: Place): boolean {
  return spot.event?.facts.includes("from") === true;
}

export interface Thing {
  readonly value: Json;
  readonly type: ValueType;
}

/** A filter's candidate and the bindings in scope, the innermost first. */
export function boundThings({ spot }: Place, ...types: ValueType[]): Thing[] {
  const candidate = spot.keywords.get("it");
  const bindings = [...spot.bindings].reverse();
  return [
    ...(candidate ? [{ value: "it", type: candidate.type }] : []),
    ...bindings.map(([name, { type }]) => ({ value: { $var: name }, type })),
  ].filter(({ type }) => types.includes(type));
}

export function bound(place: Place, ...types: ValueType[]): Json | undefined {
  return boundThings(place, ...types)[0]?.value;
}

/** Where it is not just `self`: the pieces of a trigger that an effect can still reach. No king is among them. */
const WITHIN_REACH: Readonly<Record<string, readonly string[]>> = {
  "on-captured": ["attacker"],
  "on-death": [],
  "on-damaged": ["attacker"],
  "on-check-received": ["attacker"],
};

/** The living pieces at hand, the nearest first. */
export function livingPieces(place: Place): Json[] {
  const ofTrigger = hasActor(place) ? (WITHIN_REACH[place.spot.trigger ?? ""] ?? ["self"]) : [];
  return [...boundThings(place, "piece").map(({ value }) => value), ...ofTrigger];
}

/** In these the trigger's own filter already says what `self` is, so a test is about the other piece. */
const OTHER_PIECE: Readonly<Record<string, string>> = {
  "on-capture": "defender",
  "on-captured": "attacker",
  "on-damaged": "attacker",
  "on-check-received": "attacker",
};

/** A piece, living or dead, whose type is not known beforehand and so is worth testing. */
export function unknownPiece(place: Place): Json | undefined {
  const { names, spot } = place;
  const own = spot.trigger === "on-promotion" ? [] : [OTHER_PIECE[spot.trigger ?? ""] ?? "self"];
  const nearest = bound(place, "piece") ?? (hasActor(place) ? own[0] : undefined);
  return names.pieceTypesOf(nearest, spot).length === 0 ? nearest : undefined;
}

/** The side that a place is about, if it has one. */
export function ownSide(place: Place): Json | undefined {
  return bound(place, "color") ?? (place.spot.hasSide ? "its-side" : bound(place, "piece"));
}

export function enemySide(place: Place): Json | undefined {
  const side = ownSide(place);
  return side === "its-side" ? "its-enemy" : side && enemyOf(side);
}

export function enemyOf(side: Json): Json {
  return { calc: { op: "other-color", args: [side] } };
}

/** The square of the nearest thing that has one. */
export function nearestSquare(place: Place): Json | undefined {
  return bound(place, "square", "marker", "piece") ?? (hasActor(place) ? "self" : undefined);
}

/** As `nearestSquare`, passing over those that are known to be empty. */
export function nearestStand(place: Place): Json | undefined {
  const things = boundThings(place, "square", "marker", "piece");
  const taken = things.find(({ value }) => !isVacant(value, place));
  return taken?.value ?? (hasActor(place) ? "self" : undefined);
}

/** The square ahead of another, or behind it in the triggers that are about the far rank. */
export function stepFrom(from: Json, { spot }: Place): JsonObject {
  const isAtFarRank = spot.trigger === "on-promotion" || spot.trigger === "on-moved-onto-square";
  return { from, forward: isAtFarRank ? -1 : 1 };
}
