import { isJsonObject, isList, type Json, type JsonObject } from "../../../../kit/json.js";
import { givenOrDefault } from "../../compiler/walk.js";
import { resolveNested, resolveValue } from "../../language/families.js";
import {
  type Family,
  type FieldSpec,
  itemsOf,
  type Shape,
  type ValueType,
} from "../../language/fields.js";
import { LIMITS } from "../../language/limits.js";
import { operationOf } from "../../language/operations.js";
import { wantedBy } from "../../language/typing.js";
import { converted, firstOf, isPlaced, sharedType } from "./conversions.js";
import {
  attackerOfEmpty,
  forwardSide,
  plainSide,
  relationSide,
  toldSide,
} from "./implied-sides.js";
import {
  attributeName,
  betzaTerm,
  factTerm,
  literalTerm,
  namesOf,
  pieceTypeTerm,
  squareTerm,
} from "./literals.js";
import { readingOf } from "./readings.js";
import { inField } from "./scopes.js";
import { enemyOf, sideOf } from "./sides.js";
import {
  bindingNamed,
  defaultSide,
  nameTerm,
  referenceTo,
  type Telling,
  textTerm,
  viewpointOf,
  wordOf,
  wordsIn,
} from "./telling.js";
import {
  CANDIDATE_TESTS,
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

function as(value: Term, wants: ValueType, telling: Telling): Term {
  const fitting = converted(value, wants);
  return fitting.type === "color" ? toldSide(fitting, telling) : fitting;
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
  if (form.name === "ctx-event") return factTerm(wordOf(params.fact), telling, reading);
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
  if (form.name === "offset") given.color ??= forwardSide(parts[0] ?? UNKNOWN, telling);
  return term(holder.key, given, type, several ? reading : undefined);
}

function operationTerm(holder: Holder, wants: ValueType): Term {
  const { raw, telling, reading } = holder;
  const operation = operationOf(raw.op);
  if (!operation) return UNKNOWN;
  const key = `operation.${wordOf(raw.op)}`;
  const takes = operation.yields === null ? wants : operation.takes;
  const args = itemsOf(raw.args).map((arg) => read(arg, takes, { ...holder, key }, "args"));
  const [first = UNKNOWN] = args;
  if (raw.op === "first") return firstOf(first);
  if (raw.op === "other-color") return toldSide(enemyOf(plainSide(first)), telling);
  const isMapped = readingOf(key, "args", takes) === "mapped" && first.quantifier;
  return term(key, { args }, operation.yields ?? first.type, isMapped ? reading : undefined);
}

function attributeTerm(holder: Holder): Term {
  const { raw, telling, reading } = holder;
  const { key, params, type } = attributeName(raw.attr, telling, raw.entity === "rule");
  if (key === "memory") {
    const { several, ordinary } = telling.memories.get(wordOf(raw.attr)) ?? {};
    return term(key, { ...params, ordinary }, type, several ? reading : undefined);
  }
  const given = read(raw.entity ?? null, "entity", holder, "entity");
  // The last move may also be that of a side.
  const isSided =
    key.startsWith("attribute.Last") && (given.type === "color" || given.type === "piece");
  if (isSided) return term(key, { entity: as(given, "color", telling) }, type, given.quantifier);
  if (params.of === "game" || params.of === "rule") return term(key, params, type);
  if (raw.attr === "Position" && given.type === "piece")
    return term("square-of", { value: given, squareOnly: true }, "square", given.quantifier);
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

/** Two values that are compared, both as the type in which they are. */
function compared(
  given: Record<string, Param>,
  names: readonly string[],
  telling: Telling,
): Record<string, Param> {
  const [one, other] = names.map((name) => termsIn(given[name])[0] ?? UNKNOWN);
  const type = sharedType(one, other, ![undefined, "=", "!="].includes(given.op as string));
  return { ...given, [names[0]]: as(one, type, telling), [names[1]]: as(other, type, telling) };
}

function conditionTerm(shape: Shape, holder: Holder): Term {
  const { key, telling } = holder;
  if (key === "condition.attr-eq") {
    const { value: right } = paramsOf({ value: shape.value }, holder);
    const left = as(attributeTerm(holder), "any", telling);
    return term("condition.compare", { op: "=", left, right });
  }
  const given = paramsOf(shape, holder);
  if (key === "condition.compare") return term(key, compared(given, ["left", "right"], telling));
  if (key === "condition.contains") return term(key, compared(given, ["list", "value"], telling));
  if (key === "condition.rps-eval") {
    const hasAttacker = /^on-(capture|damaged|check)/.test(telling.trigger ?? "");
    const mayHave = !hasAttacker && telling.self !== null;
    return term(key, { ...given, attacker: !hasAttacker && defaultSide(telling), mayHave });
  }
  if (key !== "condition.attacked" || given.by) return term(key, given);
  return term(key, {
    ...given,
    ifEmpty: attackerOfEmpty(termsIn(given.square)[0] ?? UNKNOWN, telling),
  });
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
  const isNamed =
    given.as !== undefined &&
    CANDIDATE_TESTS.some((name) =>
      wordsIn(params[name]).some((word) => CANDIDATE_TESTS.includes(word)),
    );
  return term(key, {
    ...given,
    as: isNamed && given.as,
    viewpoint: group === "filter" && viewpointOf(telling),
  });
}

function fieldParam(spec: FieldSpec, raw: Json, holder: Holder, name: string): Param {
  const { telling } = holder;
  switch (spec.type) {
    case "value": {
      const wants = wantedBy(spec, holder.raw, namesOf(telling, holder.raw.entity === "rule"));
      // In a comparison the type says how to read a literal, and converts nothing.
      const isLiteral = itemsOf(raw).every((item) => typeof item !== "object");
      const isRead = !spec.comparedWith || (isLiteral && !isPlaced(wants) && wants !== "color");
      return read(raw, isRead ? wants : "any", holder, name);
    }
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
      return pieceTypeTerm(wordOf(raw), telling);
    case "square":
      return squareTerm(wordOf(raw));
    case "betza":
      return betzaTerm(wordOf(raw));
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
    const telling = inField(field, holder.raw, tellings[name] ?? holder.telling, holder.candidate);
    params[name] = fieldParam(field.spec, raw, { ...holder, telling }, name);
  }
  return params;
}
