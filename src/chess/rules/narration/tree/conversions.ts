import type { ValueType } from "../../language/fields.js";
import { sideOf } from "./sides.js";
import { type Term, term } from "./term.js";

// A value may stand where another type is wanted. The tree spells out what is then made of it.

function wrap(key: string, value: Term, type: ValueType): Term {
  return term(key, { value }, type, value.quantifier);
}

export function isLine(type: ValueType | undefined): type is "column" | "row" {
  return type === "column" || type === "row";
}

export function isPlaced(type: ValueType | undefined): boolean {
  return type === "piece" || type === "square" || type === "marker";
}

export function converted(value: Term, wants: ValueType): Term {
  const { type = "any" } = value;
  if (type === wants || type === "any") return value;
  if (wants === "color" && type === "piece") return sideOf(value);
  if (wants === "square" && isPlaced(type)) return wrap("square-of", value, wants);
  if (wants === "piece" && (isPlaced(type) || type === "number"))
    return wrap("piece-on", converted(value, "square"), wants);
  if (wants === "number" && isLine(type)) return wrap("line-number", value, wants);
  if (wants === "number" && isPlaced(type))
    return wrap("square-number", converted(value, "square"), wants);
  if (isLine(wants) && (type === "number" || isLine(type)))
    return wrap("numbered-line", converted(value, "number"), wants);
  return wants === "square" && type === "number" ? wrap("numbered-square", value, wants) : value;
}

/** Where one thing is wanted and several are given, the first is taken. */
export function firstOf(value: Term): Term {
  return value.quantifier ? term("first", { source: value }, value.type) : value;
}

/** The type in which the engine compares values of two types. */
export function sharedType(one: Term, other: Term, isOrdering: boolean): ValueType {
  const types = [one.type, other.type];
  if (isOrdering && types.some(isPlaced)) return "number";
  if (one.type === other.type) return one.type ?? "any";
  if (types.some(isPlaced)) return "square";
  return types.some(isLine) ? "number" : "any";
}
