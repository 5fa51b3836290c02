import type { Json, JsonObject } from "../../../kit/json.js";
import { MARKER_KINDS } from "../../types/basics.js";
import type { Expiry } from "../../types/state.js";
import type { Context, Expression, PieceFilter, Selection, Test } from "./context.js";
import { MAX_PICTURE_LENGTH } from "./pictures.js";

// A field describes one parameter as data. Validation, compiling, narration, the JSON Schema and
// the reference are all driven by these descriptions.

export const VALUE_TYPES = [
  "piece",
  "square",
  "marker",
  "color",
  "number",
  "column",
  "row",
  "boolean",
  "piece-type",
  "text",
  "cause",
  "shade",
  "marker-kind",
  "duel",
  "entity",
  "any",
] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

export const TYPE_WORDS: Readonly<Record<ValueType, string>> = {
  piece: "a piece",
  square: "a square",
  marker: "a marker",
  color: "a colour",
  number: "a number",
  column: "a file",
  row: "a rank",
  boolean: "true or false",
  "piece-type": "a piece type",
  text: "a text",
  cause: "a cause",
  shade: "a shade",
  "marker-kind": "a kind of marker",
  duel: "the result of rock, paper, scissors",
  entity: "a piece, square, marker, colour, the game or the rule",
  any: "a value",
};

/** The types whose values are words from a short list. */
export const WORDS_OF_TYPE: Readonly<Partial<Record<ValueType, readonly string[]>>> = {
  cause: [
    "move",
    "castle",
    "drop",
    "push",
    "portal",
    "effect",
    "capture",
    "mine",
    "pit",
    "death-square",
    "blast",
    "damage",
  ],
  shade: ["light", "dark"],
  "marker-kind": MARKER_KINDS,
};

/** Whether a word stands for itself here, even if it is a square's name or a keyword. */
export function isTextual(type: ValueType): boolean {
  return type === "text" || Object.hasOwn(WORDS_OF_TYPE, type);
}

/** The kinds of nested JSON that the language has, beside values and primitives. */
export type Family =
  | "condition"
  | "piece-filter"
  | "square-filter"
  | "marker-filter"
  | "place-filter"
  | "square-set"
  | "marker-target"
  | "source"
  | "lifetime";

export type FieldSpec =
  /** `attribute` wants whatever the attribute named beside it holds. */
  | {
      readonly type: "value";
      readonly wants: ValueType | "attribute";
      /** For one side of a comparison: both keys, and whether this side takes the other's type first. */
      readonly comparedWith?: {
        readonly own: string;
        readonly other: string;
        readonly follows: boolean;
      };
    }
  | { readonly type: "nested"; readonly family: Family }
  | { readonly type: "one-of"; readonly options: readonly string[] }
  | { readonly type: "number"; readonly min: number; readonly max: number; readonly whole: boolean }
  | { readonly type: "flag" }
  | { readonly type: "text"; readonly maxLength: number; readonly isPicture?: true }
  /** A single item may stand for a list of one. */
  | { readonly type: "list"; readonly of: Field<unknown>; readonly min: number }
  /** Introduces a name: a binding, a memory or a piece type. */
  | { readonly type: "name" }
  | { readonly type: "binding" }
  | { readonly type: "attribute" }
  | { readonly type: "piece-type" }
  | { readonly type: "square" }
  | { readonly type: "betza" }
  | { readonly type: "block" };

export interface Field<Compiled> {
  readonly spec: FieldSpec;
  readonly help: string;
  readonly optional: boolean;
  readonly fallback?: Json;
  /** What comes into scope inside this field: a filter's candidate, or the move being tested. */
  readonly sees?: "candidate" | "move" | "player";
  /** Never set: it carries the compiled type. */
  readonly compiled?: Compiled;
}

export type Shape = Readonly<Record<string, Field<unknown>>>;
export type Params<S extends Shape> = {
  readonly [Key in keyof S]: S[Key] extends Field<infer Compiled> ? Compiled : never;
};

const SERVES_AS: Partial<Record<ValueType, readonly ValueType[]>> = {
  piece: ["square", "color", "entity"],
  square: ["piece", "entity"],
  marker: ["square", "piece", "entity"],
  color: ["entity"],
  number: ["square", "piece", "column", "row", "entity"],
  column: ["number", "row"],
  row: ["number", "column"],
  "piece-type": ["text", "marker-kind"],
  text: ["cause", "shade", "marker-kind"],
  cause: ["text", "marker-kind"],
  shade: ["text"],
  "marker-kind": ["text", "cause"],
};

/** Whether a value of one type may stand where another is wanted. */
export function fits(type: ValueType, wanted: ValueType): boolean {
  return (
    type === wanted || type === "any" || wanted === "any" || !!SERVES_AS[type]?.includes(wanted)
  );
}

/** A list's items, where a single item may stand for a list of one. */
export function itemsOf(raw: Json | undefined): readonly Json[] {
  return Array.isArray(raw) ? raw : raw === undefined ? [] : [raw];
}

function field<Compiled>(spec: FieldSpec, help: string): Field<Compiled> {
  return { spec, help, optional: false };
}

export function optional<Compiled>(base: Field<Compiled>): Field<Compiled | null> {
  return { ...base, optional: true };
}

export function withDefault<Compiled>(base: Field<Compiled>, fallback: Json): Field<Compiled> {
  return { ...base, optional: true, fallback };
}

export function seeing<Compiled>(
  sees: Field<Compiled>["sees"],
  base: Field<Compiled>,
): Field<Compiled> {
  return { ...base, sees };
}

export function value(wants: ValueType | "attribute", help: string): Field<Expression> {
  return field({ type: "value", wants }, help);
}

/** One side of a comparison, whose type follows from the other's. */
export function operand(
  own: string,
  other: string,
  follows: boolean,
  help: string,
): Field<Expression> {
  return field({ type: "value", wants: "any", comparedWith: { own, other, follows } }, help);
}

interface Nested {
  condition: Test;
  "piece-filter": PieceFilter;
  "square-filter": Selection;
  "marker-filter": Selection;
  "place-filter": Selection;
  "square-set": Selection;
  "marker-target": Selection;
  source: Selection;
  lifetime: (ctx: Context) => Expiry;
}

export function nested<F extends Family>(family: F, help: string): Field<Nested[F]> {
  return field({ type: "nested", family }, help);
}

export function oneOf<const Option extends string>(
  options: readonly Option[],
  help: string,
): Field<Option> {
  return field({ type: "one-of", options }, help);
}

export function whole(min: number, max: number, help: string): Field<number> {
  return field({ type: "number", min, max, whole: true }, help);
}

export function fraction(min: number, max: number, help: string): Field<number> {
  return field({ type: "number", min, max, whole: false }, help);
}

export function flag(help: string, fallback = false): Field<boolean> {
  return withDefault(field<boolean>({ type: "flag" }, help), fallback);
}

export function text(maxLength: number, help: string): Field<string> {
  return field({ type: "text", maxLength }, help);
}

/** An icon's name, or a player's own picture. */
export function picture(help: string): Field<string> {
  return field({ type: "text", maxLength: MAX_PICTURE_LENGTH, isPicture: true }, help);
}

export function listOf<Compiled>(of: Field<Compiled>, min = 1): Field<readonly Compiled[]> {
  return field({ type: "list", of, min }, of.help);
}

export function word(
  type: "name" | "binding" | "attribute" | "piece-type" | "square" | "betza",
  help: string,
): Field<string> {
  return field({ type }, help);
}

/** Nested primitives. The interpreter enters a block by its key, so it compiles to nothing here. */
export function block(help: string): Field<null> {
  return withDefault(field<null>({ type: "block" }, help), []);
}

/** What validation knows when it shows a form or a primitive its parameters. */
export interface Inspection {
  typeOf(raw: Json | undefined): ValueType;
  /** The piece types that a target is known to be among; empty when nothing is known. */
  pieceTypesOf(target: Json | undefined): readonly string[];
  attribute(name: Json | undefined): AttributeInfo | null;
  /** The trigger that this stands in, or null at the top level. */
  readonly trigger: string | null;
  /** The words that a value can be, where they are known. */
  wordsFor(raw: Json | undefined): readonly string[] | null;
  /** The piece types that may be royal in the game. */
  readonly royalTypes: readonly string[];
  /** For what cannot be run. */
  report(code: string, key: string, message: string): void;
  /** For what can be run but does not mean what it says. A stored game is allowed it. */
  refuse(code: string, key: string, message: string): void;
  /** Notes that this treats the two colours differently. */
  uneven(key: string): void;
  /** Notes that the side left out here is the chooser, unless the rule treats both alike. */
  impliesSide(key: string): void;
}

export interface AttributeInfo {
  readonly name: string;
  readonly of: "piece" | "square" | "marker" | "color" | "game" | "rule";
  readonly type: ValueType;
  /** `layered`: rules stack values on it. `intrinsic`: an effect changes the piece itself. */
  readonly change: "layered" | "intrinsic" | "never";
  readonly words: string;
  /** A counter or a memory of the rule itself. */
  readonly declared?: true;
}

/** One shape of nested JSON: a kind of value, condition, filter or lifetime. */
export interface Form<Built, S extends Shape = Shape> {
  readonly name: string;
  readonly help: string;
  readonly shape: S;
  /** For a value written as `{ name: argument }`: the one parameter that the argument is. */
  readonly sole?: string;
  yields?(raw: JsonObject, inspect: Pick<Inspection, "typeOf" | "attribute">): ValueType;
  check?(raw: JsonObject, inspect: Inspection): void;
  build(params: Params<S>, raw: JsonObject): Built;
}

export function form<Built, S extends Shape>(definition: Form<Built, S>): Form<Built> {
  return definition as Form<Built>;
}
