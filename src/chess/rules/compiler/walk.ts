import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { type Resolved, resolveNested, resolveValue } from "../language/families.js";
import { type Field, type FieldSpec, itemsOf, type Shape } from "../language/fields.js";

/** A word, a number or a form that stands directly in a parameter. */
export interface Part {
  readonly key: string;
  readonly field: Field<unknown>;
  readonly spec: FieldSpec;
  readonly raw: Json;
  /** Null for a literal. */
  readonly resolved: Resolved | null;
}

export function givenOrDefault(field: Field<unknown>, given: Json | undefined): Json | undefined {
  return given === undefined ? field.fallback : given;
}

function partsIn(key: string, field: Field<unknown>, spec: FieldSpec, raw: Json): Part[] {
  if (spec.type === "list")
    return itemsOf(raw).flatMap((item) => partsIn(key, field, spec.of.spec, item));
  if (spec.type === "nested")
    return [{ key, field, spec, raw, resolved: resolveNested(spec.family, raw) }];
  if (spec.type === "block") return [];
  if (spec.type === "value" && isList(raw))
    return raw.flatMap((item) => partsIn(key, field, spec, item));
  const resolved = spec.type === "value" && isJsonObject(raw) ? resolveValue(raw) : null;
  return [{ key, field, spec, raw, resolved }];
}

/** What some parameters of a valid rule hold, one level down, with lists taken apart. */
export function partsOf(shape: Shape, params: JsonObject): Part[] {
  const parts: Part[] = [];
  for (const key in shape) {
    const raw = givenOrDefault(shape[key], params[key]);
    if (raw !== undefined)
      for (const part of partsIn(key, shape[key], shape[key].spec, raw)) parts.push(part);
  }
  return parts;
}
