import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { SQUARE_NAME } from "../../board/geometry.js";
import { ATTRIBUTES } from "./attributes.js";
import { resolveValue } from "./families.js";
import type { AttributeInfo, FieldSpec, ValueType } from "./fields.js";
import { LIMITS } from "./limits.js";
import { KEYWORDS } from "./literals.js";

// One account of a value's type, for the validator, the compiler, narration and the builder.

/** What the names that are in scope stand for. Each but `binding` has a default that knows no rule. */
export interface Names {
  binding(name: string): ValueType | undefined;
  /** For `it`, whose type is that of the filter's candidates. */
  keyword?(name: string): ValueType | undefined;
  attribute?(name: Json | undefined): AttributeInfo | null;
  isPieceType?(word: string): boolean;
}

/** `any` where it cannot be told. A word that means nothing else is a `text`. */
export function typeOf(raw: Json | undefined, names: Names, depth = 0): ValueType {
  if (typeof raw === "number") return "number";
  if (typeof raw === "boolean") return "boolean";
  if (typeof raw === "string") {
    if (SQUARE_NAME.test(raw)) return "square";
    if (names.isPieceType?.(raw)) return "piece-type";
    return names.keyword?.(raw) ?? KEYWORDS.get(raw)?.type ?? "text";
  }
  if (depth > LIMITS.valueNesting) return "any";
  if (isList(raw)) return typeOf(raw[0], names, depth + 1);
  if (!isJsonObject(raw)) return "any";
  if (typeof raw.$var === "string") return names.binding(raw.$var) ?? "any";
  const resolved = resolveValue(raw);
  const known = {
    typeOf: (inner: Json | undefined) => typeOf(inner, names, depth + 1),
    attribute: (name: Json | undefined) =>
      names.attribute?.(name) ?? ATTRIBUTES.get(String(name)) ?? null,
  };
  return resolved?.form.yields?.(resolved.params, known) ?? "any";
}

/** A number, or a word whose meaning depends on what it stands beside, such as `h` or `last`. */
function isPlain(raw: Json | undefined): boolean {
  if (isList(raw)) return raw.every(isPlain);
  return typeof raw === "number" || (typeof raw === "string" && !KEYWORDS.has(raw));
}

/** The type that a value field wants, given the parameters beside it. */
export function wantedBy(
  { wants, comparedWith }: Extract<FieldSpec, { type: "value" }>,
  params: JsonObject,
  names: Names,
): ValueType {
  if (wants === "attribute")
    return (names.attribute?.(params.attr) ?? ATTRIBUTES.get(String(params.attr)))?.type ?? "any";
  if (!comparedWith) return wants;
  // In "its rank is 4" the 4 is a rank, whichever side it stands on.
  const { own, other, follows } = comparedWith;
  const isLed = isPlain(params[other])
    ? follows && isPlain(params[own])
    : follows || isPlain(params[own]);
  const type = isLed ? typeOf(params[other], names) : wants;
  return type === "text" && isPlain(params[other]) ? wants : type;
}
