import type { JsonObject } from "../../kit/json.js";
import { catalogPieceTypes } from "../catalog/shipped.js";
import type { Problem } from "../types/basics.js";
import type { PrimitiveNode } from "../types/rule.js";
import type { Field, FieldSpec, Inspection, Shape, ValueType } from "./language/fields.js";
import { wantedBy } from "./language/typing.js";
import { tellingInside } from "./narration/tree/primitives.js";
import { topTelling } from "./narration/tree/sentences.js";
import type { Telling } from "./narration/tree/telling.js";
import type { Primitive } from "./primitives/definition.js";
import { PRIMITIVES } from "./primitives/index.js";
import { checkParams, scopeInside } from "./validation/check-fields.js";
import { spotInBlock, spotOfField, spotOfParams } from "./validation/check-primitives.js";
import { Checker, ROOT, type Spot } from "./validation/checker.js";
import { checkHeader } from "./validation/header.js";

// All that an editor of rules needs from the language: its tables, and what is in scope where.
// Everything defined here is safe on a rule that is unfinished or wrong.

export { type Leg, parseBetza, UNLIMITED } from "../board/betza.js";
export { FILE_LETTERS, MAX_BOARD_SIDE, SQUARE_NAME } from "../board/geometry.js";
export { USUAL_TYPES } from "../board/piece-types.js";
export { blocksOf, everyPrimitive } from "./compiler/rule-tree.js";
export { ATTRIBUTES } from "./language/attributes.js";
export { spaced } from "./language/english.js";
export { EVENT_FACTS } from "./language/event-facts.js";
export { VALUE_FORMS } from "./language/expressions.js";
export { KINDLESS, KINDS, resolveNested, resolveValue } from "./language/families.js";
export type { Family, Field, FieldSpec, Form, Shape, ValueType } from "./language/fields.js";
export { fits, itemsOf } from "./language/fields.js";
export { LIMITS } from "./language/limits.js";
export { KEYWORDS, LAST } from "./language/literals.js";
export { sayBetza, sayBinding, sayPieces, sentenceOf } from "./narration/narrate.js";
export type { Category, Primitive } from "./primitives/definition.js";
export { PRIMITIVES } from "./primitives/index.js";
export { isName } from "./validation/check-literals.js";
export { misplacement } from "./validation/check-primitives.js";
export { CARD_FIELDS, COUNTER_FIELDS, MAX_DESCRIPTION } from "./validation/header.js";
export { unevenParts } from "./validation/validate.js";

/** One place in a rule: what may be named there, and what it is called in English. */
export interface Place {
  /** Knows the piece types, counters and memories of the whole rule. */
  readonly names: Checker;
  readonly spot: Spot;
  readonly telling: Telling;
}

/** Anything with parameters: a primitive, a value form, a condition, a filter. */
export interface Holder {
  readonly name?: string;
  readonly kind?: string;
  readonly shape: Shape;
  check?(raw: JsonObject, inspect: Inspection): void;
}

/** The place of a rule's top-level primitives. */
export function topPlace(rule: JsonObject): Place {
  const names = new Checker(catalogPieceTypes());
  checkHeader(names, rule);
  return { names, spot: { ...ROOT, nesting: 1 }, telling: topTelling(rule) };
}

export function placeOfParams(definition: Primitive, place: Place): Place {
  return { ...place, spot: spotOfParams(definition, place.spot) };
}

export function placeInBlock(
  definition: Primitive,
  node: PrimitiveNode,
  key: string,
  { names, spot, telling }: Place,
): Place {
  const inside = spotInBlock(names, definition, node.params ?? {}, key, spot);
  return {
    names,
    spot: { ...inside, nesting: spot.nesting + 1 },
    telling: tellingInside(node, key, telling),
  };
}

function candidateOf({ name, kind }: Holder): ValueType {
  if (kind !== undefined || name === "piece-filter") return "piece";
  return name === "marker-filter" ? "marker" : "square";
}

function keyOf({ shape }: Holder, field: Field<unknown>): string {
  return Object.keys(shape).find((key) => shape[key] === field) ?? "";
}

function spotIn(holder: Holder, params: JsonObject, key: string, names: Checker, spot: Spot): Spot {
  const definition = PRIMITIVES.get(holder.kind ?? "");
  return definition ? spotOfField(names, definition, params, key, spot) : spot;
}

export function placeInField(
  holder: Holder,
  field: Field<unknown>,
  params: JsonObject,
  place: Place,
): Place {
  const spot = scopeInside(
    field,
    params,
    spotIn(holder, params, keyOf(holder, field), place.names, place.spot),
    candidateOf(holder),
  );
  return { ...place, spot: { ...spot, valueNesting: spot.valueNesting + 1 } };
}

/** The type that a value field wants, given the parameters beside it. */
export function wantedAt(
  spec: Extract<FieldSpec, { type: "value" }>,
  params: JsonObject,
  { names, spot }: Place,
): ValueType {
  return wantedBy(spec, params, names.namesAt(spot));
}

/** The words that a value of some type can be here, where they are few. */
export function wordsOfType(type: ValueType, { names, spot }: Place): readonly string[] | null {
  return names.wordsOfType(type, spot);
}

/** What is wrong with some parameters, nested blocks aside. Each path starts with a parameter's key. */
export function problemsOf(holder: Holder, params: JsonObject, { names, spot }: Place): Problem[] {
  const here = { ...spot, path: "" };
  names.problems.length = 0;
  checkParams(names, holder.shape, params, here, {
    candidate: candidateOf(holder),
    spotFor: (key, inner) => spotIn(holder, params, key, names, inner),
  });
  holder.check?.(params, names.inspection(here));
  return [...names.problems];
}
