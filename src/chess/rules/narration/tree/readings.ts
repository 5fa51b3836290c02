import type { ValueType } from "../../language/fields.js";
import type { Quantifier } from "./term.js";

/**
 * What a parameter makes of a list. `mapped` gives a result for each item, and leaves the reading
 * to whatever takes those results.
 */
export type Reading = Quantifier | "first" | "mapped";

/** By the key of a term and the name of its parameter, where `readingOf` would otherwise be wrong. */
const READINGS: Readonly<Partial<Record<string, Readonly<Partial<Record<string, Reading>>>>>> = {
  "value.ctx-attr": { entity: "mapped" },
  "value.ctx-build": { col: "mapped", row: "mapped" },
  "value.offset": { from: "mapped", color: "first" },
  "value.if": { yes: "mapped", no: "mapped" },
  "operation.other-color": { args: "mapped" },
  "operation.opposite-square": { args: "mapped" },
  "operation.distance": { args: "first" },
  "condition.attr-eq": { entity: "each", value: "each" },
  "condition.compare": { left: "each", right: "each" },
  "condition.contains": { list: "any", value: "any" },
  "condition.rps-eval": { value: "first" },
  "condition.value": { value: "first" },
  "filter.ranks": { from: "first" },
  "filter.by-id": { id: "each" },
  "filter.by-place": { square: "each" },
  "primitive.for-each-adjacent": { target: "any" },
  "primitive.roll": { among: "any" },
  "primitive.seed-attribute": { value: "first" },
  "primitive.set-piece-attr": { value: "first" },
  "primitive.set-moves-as": { asType: "first" },
  "primitive.set-moves-also-as": { asType: "first" },
  "primitive.place-piece": { pieceType: "first", color: "first", copyOf: "first" },
  "primitive.convert-piece-type": { newType: "first" },
  "primitive.move-crown": { from: "first", to: "first" },
  "primitive.relocate": { to: "first" },
  "primitive.spawn-marker": { owner: "first" },
  "primitive.spawn-marker-pair": { owner: "first" },
  "primitive.end-game": { winner: "first" },
};

/** An effect is done to each item, and a test or a filter is satisfied by any. */
export function readingOf(key: string, name: string, wants: ValueType): Reading {
  const isTest = key.startsWith("condition.") || key.startsWith("filter.");
  return READINGS[key]?.[name] ?? (wants === "number" ? "first" : isTest ? "any" : "each");
}
