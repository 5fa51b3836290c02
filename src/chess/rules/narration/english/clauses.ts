import { listed, phrase } from "../../language/english.js";
import { type Kind, unowned } from "./kinds.js";
import { enclosed, type Noun, noun } from "./nouns.js";

// A clause keeps its subject, verb and polarity apart until it is written out.

/** In the singular and the plural, and then the same with "not". */
export type Verb = readonly [one: string, many: string, notOne: string, notMany: string];

export const BE: Verb = ["is", "are", "is not", "are not"];
export const WAS: Verb = ["was", "were", "was not", "were not"];
export const PERFECT: Verb = ["has", "have", "has not", "have not"];
export const MUST: Verb = ["must", "must", "need not", "need not"];
export const CAN: Verb = ["can", "can", "cannot", "cannot"];

export function verb(many: string, one = `${many}s`): Verb {
  return [one, many, `does not ${many}`, `do not ${many}`];
}

export const HAVE = verb("have", "has");

export interface Simple {
  readonly subject: Noun;
  readonly verb: Verb;
  /** A kind takes the negation itself: "has no pawn". */
  readonly rest: Noun | Kind;
  readonly negated?: boolean;
  /** To say "not" inside it would say something else than that it is false. */
  readonly rigid?: boolean;
}

interface Joined {
  readonly conjunction: "and" | "or";
  readonly clauses: readonly Clause[];
}

export type Clause = Simple | Joined | { readonly denied: Clause };

export function clause(subject: Noun, action: Verb, rest: Noun | Kind | string = ""): Simple {
  const object = typeof rest === "string" ? noun(rest) : rest;
  const rigid = subject.quantified || ("text" in object && object.quantified);
  return { subject, verb: action, rest: object, rigid };
}

export function joined(clauses: readonly Clause[], conjunction: "and" | "or"): Clause {
  return clauses.length === 1 ? clauses[0] : { conjunction, clauses };
}

/** The same said with "not", of each subject: "no pawn has moved" for "every pawn has moved". */
export function opposite(said: Simple): Simple {
  const { none } = said.subject;
  if (!none || said.negated) return { ...said, negated: !said.negated };
  return { ...said, subject: { ...said.subject, text: none, none: undefined } };
}

/** That a clause is false. */
export function denied(said: Clause): Clause {
  if ("denied" in said) return said.denied;
  return "verb" in said && !said.rigid ? opposite(said) : { denied: said };
}

/** All but the subject: "is not a pawn". */
function predicateOf(said: Simple, plural = said.subject.plural): Noun {
  const { rest, negated } = said;
  const isKind = "heads" in rest;
  const object = isKind ? unowned(rest, negated ? "no" : "a") : rest;
  const form = said.verb[(negated && !isKind ? 2 : 0) + (plural ? 1 : 0)];
  return noun(phrase(form, object.text), { tail: object.tail, compound: object.compound });
}

/** English has no precedence between "and" and "or", so an inner list goes in brackets. */
export function inner(said: Clause): Noun {
  const whole = written(said);
  return "clauses" in said ? noun(`(${whole.text})`) : whole;
}

/** A comma shows where a part that could run on has ended. */
function joinedText(parts: readonly Noun[], conjunction: string): string {
  const runsOn = parts.slice(0, -1).some(({ tail, compound }) => tail === "clause" || compound);
  const texts = parts.map(({ text }) => text);
  if (!runsOn) return listed(texts, conjunction);
  return `${texts.slice(0, -1).join(", ")}, ${conjunction} ${texts.at(-1)}`;
}

export function written(said: Clause): Noun {
  if ("denied" in said)
    return noun(`it is not true that ${inner(said.denied).text}`, { tail: "clause" });
  if ("clauses" in said) {
    const isPair = said.conjunction === "or" && said.clauses.length === 2;
    const text = joinedText(said.clauses.map(inner), said.conjunction);
    return noun(phrase(isPair && "either", text), { tail: "clause" });
  }
  const predicate = predicateOf(said);
  const { subject } = said;
  // A verb cannot be taken for the end of a sum or of a list.
  const opening = subject.compound && subject.tail !== "clause" ? subject : enclosed(subject);
  return { ...predicate, text: `${opening.text} ${predicate.text}` };
}

/** "that is open", "whose rank is rank 2": for a clause whose subjects all have such a form. */
export function relativeOf(
  said: Clause,
  plural: boolean,
  pronounOf = (subject: Noun): string | undefined => subject.relative,
): string | null {
  const parts = "clauses" in said ? said.clauses : [said];
  const texts: Noun[] = [];
  for (const part of parts) {
    if (!("verb" in part)) return null;
    const relative = pronounOf(part.subject);
    if (!relative) return null;
    const predicate = predicateOf(part, relative === "that" ? plural : undefined);
    texts.push({ ...predicate, text: `${relative} ${predicate.text}` });
  }
  // A later "that" could otherwise go on with a clause inside an earlier one.
  if (texts.slice(0, -1).some(({ tail }) => tail === "clause")) return null;
  return joinedText(texts, "clauses" in said ? said.conjunction : "");
}
