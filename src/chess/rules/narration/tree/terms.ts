import { isJsonObject, isList, type Json, type JsonObject } from "../../../../kit/json.js";
import { parseBetza } from "../../../board/betza.js";
import { givenOrDefault, wantedBy } from "../../compiler/rule-tree.js";
import { ATTRIBUTES } from "../../language/attributes.js";
import { EVENT_FACTS } from "../../language/event-facts.js";
import { resolveNested, resolveValue } from "../../language/families.js";
import {
  type Family,
  type Field,
  type FieldSpec,
  itemsOf,
  type Shape,
  type ValueType,
} from "../../language/fields.js";
import { LIMITS } from "../../language/limits.js";
import { operationOf } from "../../language/operations.js";
import { converted, firstOf, isLine, isPlaced } from "./conversions.js";
import { literalTerm, pieceTypeTerm, squareTerm } from "./literals.js";
import { readingOf } from "./readings.js";
import { enemyOf, PLAYER, relativeTo, sideOf } from "./sides.js";
import {
  bindingNamed,
  defaultSide,
  nameTerm,
  referenceTo,
  type Telling,
  textTerm,
  withBinding,
  wordsIn,
} from "./telling.js";
import {
  membersOf,
  type Param,
  type Quantifier,
  type Term,
  term,
  termAt,
  termsIn,
  UNKNOWN,
} from "./term.js";

// Values, conditions and filters as terms. They are one walk, because each holds the others.

/** The parameters of one form or primitive, and where it stands. */
export interface Holder {
  readonly key: string;
  readonly raw: JsonObject;
  readonly telling: Telling;
  /** What a filter among its fields tests. */
  readonly candidate?: ValueType;
  /** How the holder's own results are read. */
  readonly reading?: Quantifier;
}

export const MOVER = term("fact.mover", {}, "piece");
const FACTS_THAT_ARE_LISTS = ["path", "columns", "rows"];

/** A side in the shortest words that cannot be taken for another. */
export function toldSide(told: Term, { asked, own, crowded, bindings }: Telling): Term {
  const isClear = !crowded && !bindings.some(({ type }) => type === "piece" || type === "color");
  return (
    (asked && relativeTo(told, asked, "asked", "not-asked")) ??
    (own && isClear ? relativeTo(told, own, "its", "its-enemy") : null) ??
    told
  );
}

function as(value: Term, wants: ValueType, telling: Telling): Term {
  const fitting = converted(value, wants);
  return fitting.type === "color" ? toldSide(fitting, telling) : fitting;
}

/** A side as it is apart from the sentence that it stands in. */
export function plainSide(told: Term): Term {
  return told.key === "side.enemy" || !told.params.side ? told : termAt(told, "side");
}

export function valueTerm(
  raw: Json,
  wants: ValueType,
  outer: Telling,
  reading: Quantifier = "each",
): Term {
  if (raw === null || outer.depth > 2 * LIMITS.valueNesting) return UNKNOWN;
  const telling = { ...outer, depth: outer.depth + 1 };
  if (isJsonObject(raw)) return as(formTerm(raw, wants, telling, reading), wants, telling);
  if (!isList(raw)) return as(literalTerm(raw, wants, telling, reading), wants, telling);
  const items = raw.flatMap((item) => membersOf(valueTerm(item, wants, telling, reading)));
  if (items.length === 1) return items[0];
  const type = items.every((item) => item.type === items[0].type) ? items[0]?.type : "any";
  return term("list", { items }, type ?? wants, reading);
}

function formTerm(raw: JsonObject, wants: ValueType, telling: Telling, reading: Quantifier): Term {
  const resolved = resolveValue(raw);
  if (!resolved) return UNKNOWN;
  const { form, params } = resolved;
  const holder = { key: `value.${form.name}`, raw: params, telling, reading };
  if (form.name === "$var") {
    const binding = bindingNamed(params.name, telling);
    if (binding) return referenceTo(binding, telling, reading);
    return term("named", { name: nameTerm(params.name, telling) }, "any");
  }
  if (form.name === "ctx-event") return factTerm(String(params.fact), telling, reading);
  if (form.name === "calc") return operationTerm(holder, wants);
  if (form.name === "ctx-attr") return attributeTerm(holder);
  const given = paramsOf(form.shape, holder);
  const parts = Object.values(given).flatMap(termsIn);
  const isMapped = (name: string): boolean =>
    readingOf(holder.key, name, "any") === "mapped" && !!termsIn(given[name])[0]?.quantifier;
  const keepsOne = termAt(parts[0] ?? UNKNOWN, "limit").params.value === 1;
  const several = form.name === "select" ? !keepsOne : Object.keys(given).some(isMapped);
  const typeOf = (): ValueType => termsIn(given.yes)[0]?.type ?? parts[0]?.type ?? "any";
  const type = form.yields?.(params, { typeOf, attribute: () => null });
  if (form.name === "offset") given.color = forwardSide(given, telling);
  return term(holder.key, given, type, several ? reading : undefined);
}

function factTerm(fact: string, telling: Telling, reading: Quantifier): Term {
  if (fact === "player") return telling.player;
  const type = EVENT_FACTS.get(fact)?.type;
  if (!type) return UNKNOWN;
  return term(`fact.${fact}`, {}, type, FACTS_THAT_ARE_LISTS.includes(fact) ? reading : undefined);
}

/** Whose forward an offset follows: the one named, a piece's own, or else the default. */
function forwardSide(given: Record<string, Param>, telling: Telling): Term {
  const [color] = termsIn(given.color);
  const froms = termsIn(given.from).flatMap(membersOf);
  const isPiece = (from: Term): boolean => termAt(from, "value").type === "piece";
  if (color) return color;
  if (froms.every(isPiece)) return term("side.each-own", {}, "color");
  const otherwise = toldSide(defaultSide(telling), telling);
  const mayBePiece = froms.some((from) => isPiece(from) || from.type === "any");
  return mayBePiece ? term("side.each-own", { otherwise }, "color") : otherwise;
}

function operationTerm(holder: Holder, wants: ValueType): Term {
  const { raw, telling, reading } = holder;
  const operation = operationOf(raw.op);
  if (!operation) return UNKNOWN;
  const key = `operation.${raw.op}`;
  const takes = operation.yields === null ? wants : operation.takes;
  const args = itemsOf(raw.args).map((arg) => read(arg, takes, { ...holder, key }, "args"));
  const [first = UNKNOWN] = args;
  if (raw.op === "first") return firstOf(first);
  if (raw.op === "other-color") return toldSide(enemyOf(plainSide(first)), telling);
  const isMapped = readingOf(key, "args", takes) === "mapped" && first.quantifier;
  return term(key, { args }, operation.yields ?? first.type, isMapped ? reading : undefined);
}

/** An attribute, a counter or a memory, by itself. */
export function attributeName(name: Json | undefined, telling: Telling): Term {
  const known = ATTRIBUTES.get(String(name));
  if (known) return term(`attribute.${known.name}`, { of: known.of }, known.type);
  const of = telling.counters.get(String(name));
  const type = of ? "number" : (telling.memories.get(String(name))?.type ?? "any");
  return term(of ? "counter" : "memory", { name: nameTerm(name, telling), of }, type);
}

function attributeTerm(holder: Holder): Term {
  const { raw, telling, reading } = holder;
  const { key, params, type } = attributeName(raw.attr, telling);
  if (key === "memory") {
    const { several, ordinary } = telling.memories.get(String(raw.attr)) ?? {};
    return term(key, { ...params, ordinary }, type, several ? reading : undefined);
  }
  if (params.of === "game" || params.of === "rule") return term(key, params, type);
  const given = read(raw.entity ?? null, "entity", holder, "entity");
  if (raw.attr === "Position") return converted(given, "square");
  if (raw.attr === "Color" && given.type !== "marker")
    return given.type === "color" ? given : sideOf(converted(given, "piece"));
  // A square is never alive, whatever stands on it.
  const isAsGiven = raw.attr === "Alive" || (raw.attr === "Color" && given.type === "marker");
  const entity = isAsGiven ? given : as(given, params.of as ValueType, telling);
  return term(key, { ...params, entity }, type, entity.quantifier);
}

function read(raw: Json, wants: ValueType, holder: Holder, name: string): Term {
  const { key, telling, reading: outer = "each" } = holder;
  const reading = readingOf(key, name, wants);
  if (reading === "first") return firstOf(valueTerm(raw, wants, telling));
  return valueTerm(raw, wants, telling, reading === "mapped" ? outer : reading);
}

/** The type in which the engine compares values of two types. */
function sharedType(one: Term, other: Term, isOrdering: boolean): ValueType {
  const types = [one.type, other.type];
  if (isOrdering && types.some(isPlaced)) return "number";
  if (one.type === other.type) return one.type ?? "any";
  if (types.some(isPlaced)) return "square";
  return types.some(isLine) ? "number" : "any";
}

/** Two values that are compared. A literal is read as whatever the other one is. */
function pairOf(holder: Holder, names: readonly [string, string]): Record<string, Term> {
  const { raw, telling } = holder;
  const loose = names.map((name) => read(raw[name] ?? null, "any", holder, name));
  const [one, other] = names.map((name, index) => {
    const { type = "any" } = loose[1 - index];
    const isLiteral = itemsOf(raw[name]).every((item) => typeof item !== "object");
    const follows = isLine(type) || type === "piece-type";
    return isLiteral && follows ? read(raw[name] ?? null, type, holder, name) : loose[index];
  });
  const isOrdering = raw.op !== undefined && raw.op !== "=" && raw.op !== "!=";
  const type = sharedType(one, other, isOrdering);
  return { [names[0]]: as(one, type, telling), [names[1]]: as(other, type, telling) };
}

/** By default a square is attacked by the enemy of what stands there, and an empty one has no enemy. */
function attackedParams(given: Record<string, Param>, telling: Telling): Record<string, Param> {
  const isLiving = (place: Term): boolean =>
    termAt(place, "value").type === "piece" && !hasFallen(termAt(place, "value"), telling);
  if (given.by || termsIn(given.square).flatMap(membersOf).every(isLiving)) return given;
  return { ...given, ifEmpty: toldSide(enemyOf(defaultSide(telling)), telling) };
}

function hasFallen({ key }: Term, { trigger }: Telling): boolean {
  const isAboutDeath = trigger === "on-death" || trigger === "on-captured";
  if (key === "keyword.defender") return isAboutDeath || trigger === "on-capture";
  return key === "keyword.self" && isAboutDeath;
}

function conditionTerm(shape: Shape, holder: Holder): Term {
  const { key, raw, telling } = holder;
  if (key === "condition.compare")
    return term(key, { op: String(raw.op), ...pairOf(holder, ["left", "right"]) });
  if (key === "condition.contains") return term(key, pairOf(holder, ["list", "value"]));
  if (key === "condition.attr-eq") {
    const left = attributeTerm(holder);
    const right = read(raw.value ?? null, wantedBy("attribute", raw), holder, "value");
    return term("condition.compare", { op: "=", left: as(left, "any", telling), right });
  }
  const given = paramsOf(shape, holder);
  if (key === "condition.rps-eval") {
    const hasAttacker = /^on-(capture|damaged|check)/.test(telling.trigger ?? "");
    const mayHave = !hasAttacker && telling.self !== null;
    return term(key, { ...given, attacker: !hasAttacker && defaultSide(telling), mayHave });
  }
  return term(key, key === "condition.attacked" ? attackedParams(given, telling) : given);
}

/** The side that a filter's `relation` picks out. */
function relationSide(relation: Json, telling: Telling): Term {
  const { ally, self, own, asked } = telling;
  const friend = ally ?? (self ? own : null) ?? asked ?? defaultSide(telling);
  return toldSide(relation === "ally" ? friend : enemyOf(friend), telling);
}

const FILTER_KEYS: Readonly<Partial<Record<string, string>>> = {
  "piece-filter": "pieces",
  "marker-filter": "markers",
};

export function nestedTerm(family: Family, raw: Json, outer: Telling): Term {
  const resolved = resolveNested(family, raw);
  if (!resolved || outer.depth > 2 * LIMITS.valueNesting) return UNKNOWN;
  const telling = { ...outer, depth: outer.depth + 1 };
  const { form, params } = resolved;
  const group = family === "condition" || family === "lifetime" ? family : "filter";
  const key = `${group}.${FILTER_KEYS[form.name] ?? form.name}`;
  if (group === "condition") return conditionTerm(form.shape, { key, raw: params, telling });
  const candidate =
    key === "filter.pieces" ? "piece" : key === "filter.markers" ? "marker" : "square";
  const given = paramsOf(form.shape, { key, raw: params, telling, candidate });
  if (family === "source" && given.filter) return termsIn(given.filter)[0];
  if (form.name === "value")
    return term("filter.squares", { squares: given.squares ?? given.places });
  if (params.relation !== undefined) given.relation = relationSide(params.relation, telling);
  // Inside an inner filter "it" is that filter's candidate, so this one needs its name.
  const inner = given.as ? [params.where, params.orderBy].flatMap(wordsIn) : [];
  const hasInner = inner.includes("where") || inner.includes("orderBy");
  return term(key, { ...given, as: hasInner && given.as });
}

function tellingInField({ sees }: Field<unknown>, { raw, telling, candidate }: Holder): Telling {
  if (sees === "candidate")
    return withBinding(telling, { name: raw.as, type: candidate ?? "piece", role: "candidate" });
  if (sees === "player") return { ...telling, self: null, own: PLAYER, player: PLAYER };
  if (sees !== "move") return telling;
  const own = sideOf(MOVER);
  return { ...telling, self: MOVER, own, player: own };
}

export function betzaTerm(notation: string): Term {
  const parsed = parseBetza(notation);
  if (!parsed.ok) return UNKNOWN;
  return term("moves", { legs: parsed.legs.map((leg) => term("leg", { ...leg })) });
}

function fieldParam(spec: FieldSpec, raw: Json, holder: Holder, name: string): Param {
  const { telling } = holder;
  switch (spec.type) {
    case "value":
      return read(raw, wantedBy(spec.wants, holder.raw), holder, name);
    case "nested":
      return nestedTerm(spec.family, raw, telling);
    case "list":
      return itemsOf(raw).map((item) => fieldParam(spec.of.spec, item, holder, name));
    case "text":
      return textTerm(raw);
    case "name":
      return nameTerm(raw, telling);
    case "attribute":
      return attributeName(raw, telling);
    case "piece-type":
      return pieceTypeTerm(String(raw), telling);
    case "square":
      return squareTerm(String(raw));
    case "betza":
      return betzaTerm(String(raw));
    default:
      return typeof raw === "object" ? UNKNOWN : raw;
  }
}

/** The parameters that are given or have a default, blocks aside. `tellings` overrides some scopes. */
export function paramsOf(
  shape: Shape,
  holder: Holder,
  tellings: Readonly<Partial<Record<string, Telling>>> = {},
): Record<string, Param> {
  const params: Record<string, Param> = {};
  for (const [name, field] of Object.entries(shape)) {
    const raw = givenOrDefault(field, holder.raw[name]);
    if (raw === undefined || field.spec.type === "block") continue;
    const telling = tellingInField(field, { ...holder, telling: tellings[name] ?? holder.telling });
    params[name] = fieldParam(field.spec, raw, { ...holder, telling }, name);
  }
  return params;
}
