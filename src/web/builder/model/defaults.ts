import {
  ATTRIBUTES,
  type Family,
  type Field,
  type Holder,
  itemsOf,
  type Place,
  problemsOf,
  type ValueType,
  wantedAt,
  wordsOfType,
} from "../../../chess/rules/authoring.js";
import type { Json, JsonObject } from "../../../kit/json.js";
import { sameJson } from "../../../kit/same-json.js";
import { t } from "../words/messages.js";
import {
  answersOf,
  bound,
  enemySide,
  hasMove,
  livingPieces,
  nearestSquare,
  ownSide,
  placeOfField,
} from "./at-hand.js";
import { withKey } from "./edits.js";
import { BLOCK_STARTERS } from "./example-blocks.js";
import { exampleTests, FORM_STARTERS, fact, pieces } from "./example-values.js";
import { nameOf, ORDERED, RESTARTS } from "./hints.js";

// Values for new blocks and forms. Each field lists candidates, and validation picks among them.

const LITERALS: Readonly<Record<ValueType, readonly Json[]>> = {
  piece: ["d4", "e5"],
  square: ["d4", "e5"],
  marker: [],
  color: ["both", "white"],
  number: [1, 2],
  column: [3],
  row: [4],
  boolean: [true],
  "piece-type": ["knight", "queen"],
  text: [t("example.text")],
  cause: ["move"],
  shade: ["light"],
  "marker-kind": ["mine"],
  duel: [],
  entity: ["game", "rule", "d4", "white"],
  any: [1, "d4", "white", true, "knight"],
};

export function literalFor(type: ValueType): Json {
  return LITERALS[type][0] ?? 1;
}

function atHand(wants: ValueType, place: Place): (Json | undefined)[] {
  const sides = [ownSide(place), enemySide(place)];
  const squares = [nearestSquare(place), hasMove(place) ? fact("from") : undefined];
  if (wants === "piece") return [...livingPieces(place), bound(place, "square")];
  if (wants === "square") return [bound(place, "square", "marker"), ...squares.toReversed()];
  if (wants === "color") return sides;
  if (wants === "entity" || wants === "any") return [...livingPieces(place), squares[0], sides[0]];
  return [bound(place, wants)];
}

export function valueCandidates(wants: ValueType, place: Place): Json[] {
  const literals = wants === "cause" ? (wordsOfType(wants, place) ?? []) : LITERALS[wants];
  return [...atHand(wants, place).filter((value) => value !== undefined), ...literals];
}

function nestedCandidates(family: Family, place: Place): Json[] {
  const marker =
    bound(place, "marker") ?? (place.spot.trigger?.includes("marker") && fact("marker"));
  const candidates: Record<Family, Json[]> = {
    condition: exampleTests(place),
    "piece-filter": [{ pieceType: ["pawn"] }],
    "square-filter": [{ kind: "all" }],
    "marker-filter": [{}],
    "place-filter": [{}],
    "square-set": [{ kind: "centre" }],
    "marker-target": [
      marker ? { id: marker } : { kind: "mine", square: valueCandidates("square", place)[0] },
    ],
    source: [pieces({ pieceType: ["queen"] }, ownSide(place))],
    lifetime: [{ kind: "moves", count: 4 }],
  };
  return candidates[family];
}

export function attributeNames({ names }: Place): string[] {
  return [...names.declared.keys(), ...ATTRIBUTES.keys()];
}

export function freshName(stem: string, { spot, names }: Place): string {
  let name = stem;
  for (let copy = 2; spot.bindings.has(name) || names.attribute(name); copy++)
    name = `${stem}-${copy}`;
  return name;
}

/** A field that takes anything is most likely to want the same as the first such field before it. */
export function likelyType(
  holder: Holder,
  key: string,
  params: JsonObject,
  place: Place,
): ValueType {
  const { spec } = holder.shape[key];
  const wants = spec.type === "value" ? wantedAt(spec, params, place) : "any";
  if (wants !== "any" || spec.type !== "value") return wants;
  const first = Object.keys(holder.shape).find((other) => sameJson(holder.shape[other].spec, spec));
  return first && first !== key ? place.names.typeOf(params[first], place.spot) : "any";
}

export function fieldCandidates(field: Field<unknown>, wants: ValueType, place: Place): Json[] {
  const { spec } = field;
  switch (spec.type) {
    case "value":
      return valueCandidates(
        spec.wants === "any" || spec.wants === "attribute" ? wants : spec.wants,
        place,
      );
    case "nested":
      return nestedCandidates(spec.family, place);
    case "list":
      return fieldCandidates(spec.of, wants, place).flatMap((item) => [[item], [item, item]]);
    case "one-of":
      return [...spec.options];
    case "number":
      return [Math.min(Math.max(1, spec.min), spec.max)];
    case "flag":
      return [field.fallback !== true];
    case "text":
      return [t("example.text").slice(0, spec.maxLength)];
    case "name":
      return [freshName(t("example.name"), place)];
    case "binding":
      return [...place.spot.bindings.keys()].reverse();
    case "attribute":
      return attributeNames(place);
    case "piece-type":
      return [...LITERALS["piece-type"]];
    case "square":
      return [...LITERALS.square];
    case "betza":
      return ["W"];
    case "block":
      return [[]];
  }
}

/** For a value that is compared with the answer to a question: the answers on offer. */
export function answersFor(
  { spec }: Field<unknown>,
  params: JsonObject,
  place: Place,
): readonly string[] {
  const other = spec.type === "value" ? spec.comparedWith?.other : undefined;
  return other === undefined ? [] : answersOf(params[other], place);
}

/** The values to try for a parameter, those that no other parameter has first. */
export function candidatesFor(
  holder: Holder,
  key: string,
  params: JsonObject,
  place: Place,
): Json[] {
  const field = holder.shape[key];
  const inside = placeOfField(holder, key, params, place);
  const answers = answersFor(field, params, place);
  const all = [
    ...answers,
    ...fieldCandidates(field, likelyType(holder, key, params, place), inside),
  ];
  const used = Object.values(params).flatMap(itemsOf);
  const isUsed = (value: Json): boolean =>
    typeof value !== "number" && used.some((other) => sameJson(other, value));
  return [...all.filter((value) => !isUsed(value)), ...all.filter(isUsed)];
}

export function faultyKeys(holder: Holder, params: JsonObject, place: Place): Set<string> {
  return new Set(problemsOf(holder, params, place).map(({ path }) => path.split(/[.[]/)[0]));
}

/** Replaces each faulty parameter, bar those in `keep`, with its first candidate that is not. */
function settled(
  holder: Holder,
  given: JsonObject,
  place: Place,
  keep: ReadonlySet<string> = new Set(),
): JsonObject {
  let params = given;
  // The second round is for parameters that depend on ones after them.
  for (const key of [...Object.keys(holder.shape), ...Object.keys(holder.shape)]) {
    if (keep.has(key) || !faultyKeys(holder, params, place).has(key)) continue;
    // One that no value can mend has nothing left to do.
    const last = holder.shape[key].optional && params[key] !== undefined ? [undefined] : [];
    const tries = [...candidatesFor(holder, key, params, place), ...last].map((value) =>
      withKey(params, key, value),
    );
    params = tries.find((next) => !faultyKeys(holder, next, place).has(key)) ?? params;
  }
  return params;
}

export function startingParams(holder: Holder, place: Place, given: JsonObject = {}): JsonObject {
  const starter = holder.kind ? BLOCK_STARTERS[holder.kind] : FORM_STARTERS[nameOf(holder)];
  return settled(holder, { ...starter?.(place), ...given }, place);
}

/** A value that is compared with another starts afresh when that changes type: "2" is no rank, nor a shade. */
function withTypesFollowed(
  holder: Holder,
  before: JsonObject,
  after: JsonObject,
  key: string,
  place: Place,
): JsonObject {
  let params = after;
  for (const [other, { spec }] of Object.entries(holder.shape)) {
    if (other === key || spec.type !== "value") continue;
    const wants = wantedAt(spec, params, place);
    if (wants === "any" || wants === wantedAt(spec, before, place)) continue;
    const emptied = withKey(params, other, undefined);
    params = withKey(params, other, candidatesFor(holder, other, emptied, place)[0]);
    if ("op" in params && !ORDERED.includes(wants) && params.op !== "!=")
      params = { ...params, op: "=" };
  }
  return params;
}

/** Sets one parameter, and mends those that this alone has broken, as a new attribute does its value. */
export function withParam(
  holder: Holder,
  params: JsonObject,
  key: string,
  value: Json | undefined,
  place: Place,
): JsonObject {
  let next = withKey(params, key, value);
  // The first square of a zone is mirrored, so that the block stays the same for both sides.
  if (key === "squares" && "mirrored" in holder.shape && params.squares === undefined && value)
    next = { ...next, mirrored: true };
  const restarts = RESTARTS[`${nameOf(holder)}.${key}`]?.(next) ?? {};
  for (const [other, fresh] of Object.entries(restarts)) next = withKey(next, other, fresh);
  // What is being typed passes through wrong values, which must not cost the player other settings.
  if (["name", "text", "betza"].includes(holder.shape[key].spec.type)) return next;
  next = withTypesFollowed(holder, params, next, key, place);
  return settled(holder, next, place, new Set([key, ...faultyKeys(holder, params, place)]));
}
