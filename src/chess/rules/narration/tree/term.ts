import type { ValueType } from "../../language/fields.js";

// What a rule says, in no language: plain JSON, with defaults filled in and every name resolved.

/** A string is one of the language's own words. What a user wrote is always a `text` term. */
export type Param = Term | string | number | boolean | readonly Param[];

/** Whether what is said of several things holds for each of them, or for at least one. */
export type Quantifier = "each" | "any";

export interface Term {
  /** What it is, such as `primitive.destroy-piece`, `condition.and`, `side.owner` or `text`. */
  readonly key: string;
  readonly params: Readonly<Record<string, Param>>;
  /** For a value: what it gives. */
  readonly type?: ValueType;
  /** For a value that gives several things. */
  readonly quantifier?: Quantifier;
}

/** One line of a narration, and the lines that it opens. */
export interface Sentence {
  readonly term: Term;
  readonly block?: readonly Sentence[];
}

/** A language: gives a sentence as one line, with its punctuation. */
export type Grammar = (sentence: Sentence) => string;

/** Parameters that are absent or false are left out, so that equal meanings make equal terms. */
export function term(
  key: string,
  given: Readonly<Record<string, Param | null | undefined>> = {},
  type?: ValueType,
  quantifier?: Quantifier,
): Term {
  const params: Record<string, Param> = {};
  for (const [name, param] of Object.entries(given))
    if (param !== undefined && param !== null && param !== false) params[name] = param;
  return { key, params, ...(type && { type }), ...(quantifier && { quantifier }) };
}

/** Stands for a part that an unfinished rule lacks. */
export const UNKNOWN = term("unknown", {}, "any");

/** The parameters of a filter in which its candidate is `it`. */
export const CANDIDATE_TESTS = ["where", "orderBy", "attackedBy", "defendedBy"];

export function isTerm(param: Param | undefined): param is Term {
  return typeof param === "object" && "key" in param;
}

/** The terms that a parameter holds. */
export function termsIn(param: Param | undefined): Term[] {
  if (isTerm(param)) return [param];
  return typeof param === "object" ? param.flatMap(termsIn) : [];
}

export function termAt({ params }: Term, name: string): Term {
  return termsIn(params[name])[0] ?? UNKNOWN;
}

/** The items of a list, or else the one value. */
export function membersOf(value: Term): Term[] {
  return value.key === "list" ? termsIn(value.params.items) : [value];
}

export function areEqual(one: Term, other: Term): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
