import { isJsonObject, type Json } from "../../../kit/json.js";
import { itemsOf } from "./fields.js";

// Joining and negating the clauses that conditions narrate as.

function isCompound(raw: Json | undefined): boolean {
  return (
    isJsonObject(raw) &&
    (raw.kind === "and" || raw.kind === "or") &&
    itemsOf(raw.conditions).length > 1
  );
}

/** English has no precedence between "and" and "or", so an inner list goes in brackets. */
export function bracketed(clauses: readonly string[], raw: Json | undefined): string[] {
  const conditions = itemsOf(raw);
  return clauses.map((clause, index) => (isCompound(conditions[index]) ? `(${clause})` : clause));
}

export function negated(clause: string, raw: Json | undefined): string {
  if (isCompound(raw)) return `it is not true that (${clause})`;
  if (isJsonObject(raw) && (raw.kind === "any" || raw.kind === "can-move"))
    return clause.replace(/\b(there is|has) an? /, "$1 no ");
  const hasOneVerb = clause.split(" is ").length === 2 && !/ not? /.test(clause);
  return hasOneVerb ? clause.replace(" is ", " is not ") : `it is not true that ${clause}`;
}

/** What follows "a move": "that gives check", or "in which the defender is a pawn". */
export function sayMoveTest(clause: string): string {
  const isSimple = clause.startsWith("the move ") && !/ and |, /.test(clause);
  return isSimple ? clause.replace("the move", "that") : `in which ${clause}`;
}
