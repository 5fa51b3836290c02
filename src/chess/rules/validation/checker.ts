import { isJsonObject, isList, type Json } from "../../../kit/json.js";
import { SQUARE_NAME } from "../../board/geometry.js";
import type { Problem } from "../../types/basics.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { resolveValue } from "../language/families.js";
import {
  type AttributeInfo,
  type Inspection,
  itemsOf,
  type ValueType,
} from "../language/fields.js";
import { LIMITS } from "../language/limits.js";
import { KEYWORDS } from "../language/literals.js";

export interface Binding {
  readonly type: ValueType;
  /** The piece types that it is known to be among; empty when nothing is known. */
  readonly pieceTypes: readonly string[];
}

/** What is in scope at one spot in a rule. `self` and `it` are among the keywords. */
export interface Spot {
  readonly path: string;
  readonly bindings: ReadonlyMap<string, Binding>;
  readonly keywords: ReadonlyMap<string, Binding>;
  readonly trigger: string | null;
  /** Whether `ctx-event` has anything to read. */
  readonly hasEvent: boolean;
  readonly nesting: number;
  readonly choices: number;
  readonly valueNesting: number;
}

export const ROOT: Spot = {
  path: "",
  bindings: new Map(),
  keywords: new Map(),
  trigger: null,
  hasEvent: false,
  nesting: 0,
  choices: 0,
  valueNesting: 0,
};

export function pathTo(path: string, key: string | number): string {
  if (typeof key === "number") return `${path}[${key}]`;
  return path === "" || key === "" ? path + key : `${path}.${key}`;
}

export function at(spot: Spot, key: string | number): Spot {
  return { ...spot, path: pathTo(spot.path, key) };
}

export function withKeywords(
  spot: Spot,
  type: ValueType,
  names: readonly string[],
  pieceTypes: readonly string[] = [],
): Spot {
  const added = names.map((name, index): [string, Binding] => [
    name,
    { type, pieceTypes: index === 0 ? pieceTypes : [] },
  ]);
  return { ...spot, keywords: new Map([...spot.keywords, ...added]) };
}

export function withBinding(spot: Spot, name: Json | undefined, binding: Binding): Spot {
  return typeof name === "string"
    ? { ...spot, bindings: new Map([...spot.bindings, [name, binding]]) }
    : spot;
}

const MAX_PROBLEMS = 200;

/** Gathers the problems of one rule, and answers questions about the names that it may use. */
export class Checker {
  readonly problems: Problem[] = [];
  readonly pieceTypes: Set<string>;
  /** Those of `pieceTypes` that what has been checked so far names. */
  readonly typesNamed = new Set<string>();
  readonly declared = new Map<string, AttributeInfo>();
  nodes = 0;

  constructor(pieceTypes: Iterable<string>) {
    this.pieceTypes = new Set(pieceTypes);
  }

  /** No further mistake will be listed, so none need be looked for. */
  get isFull(): boolean {
    return this.problems.length >= MAX_PROBLEMS;
  }

  report(code: string, path: string, message: string): void {
    if (!this.isFull || code === "too-many" || code === "too-large")
      this.problems.push({ code: `descriptor.primitives.${code}`, path, message });
  }

  attribute(name: Json | undefined): AttributeInfo | null {
    return typeof name === "string"
      ? (ATTRIBUTES.get(name) ?? this.declared.get(name) ?? null)
      : null;
  }

  /** `any` where it cannot be told, so that one mistake is reported once. */
  typeOf(raw: Json | undefined, spot: Spot): ValueType {
    if (typeof raw === "number") return "number";
    if (typeof raw === "boolean") return "boolean";
    if (typeof raw === "string") {
      if (SQUARE_NAME.test(raw)) return "square";
      const keyword = spot.keywords.get(raw) ?? KEYWORDS.get(raw);
      return keyword?.type ?? (this.pieceTypes.has(raw) ? "piece-type" : "text");
    }
    if (spot.valueNesting > LIMITS.valueNesting) return "any";
    const deeper = { ...spot, valueNesting: spot.valueNesting + 1 };
    if (isList(raw)) return this.typeOf(raw[0], deeper);
    if (!isJsonObject(raw)) return "any";
    if (typeof raw.$var === "string") return spot.bindings.get(raw.$var)?.type ?? "any";
    const resolved = resolveValue(raw);
    return resolved?.form.yields?.(resolved.params, this.inspection(deeper)) ?? "any";
  }

  /** For a target or a piece filter. */
  pieceTypesOf(raw: Json | undefined, spot: Spot): readonly string[] {
    if (typeof raw === "string") return spot.keywords.get(raw)?.pieceTypes ?? [];
    if (!isJsonObject(raw)) return [];
    if (typeof raw.$var === "string") return spot.bindings.get(raw.$var)?.pieceTypes ?? [];
    return itemsOf(raw.pieceType).filter((type) => typeof type === "string");
  }

  inspection(spot: Spot): Inspection {
    return {
      trigger: spot.trigger,
      typeOf: (raw) => this.typeOf(raw, spot),
      pieceTypesOf: (raw) => this.pieceTypesOf(raw, spot),
      attribute: (name) => this.attribute(name),
      report: (code, key, message) => this.report(code, pathTo(spot.path, key), message),
    };
  }
}
