import { USUAL_TYPES } from "../board/piece-types.js";
import { factsOf } from "../rules/compiler/analysis.js";
import { RULE_VERSION, type Rule } from "../types/rule.js";
import type { Rulebook } from "../types/state.js";

/** What stands in a player's rulebook for a rule that they do not know. */
const UNKNOWN_RULE: Rule = {
  version: RULE_VERSION,
  id: "$secret",
  name: "A secret rule",
  primitives: [],
};

export function isUnknown({ id, name }: Rule): boolean {
  return id === UNKNOWN_RULE.id && name === UNKNOWN_RULE.name;
}

/** A piece that can be seen has to be defined, even if a secret rule brought it. */
function standIn(rule: Rule, types: readonly string[]): Rule {
  if (!factsOf(rule).pieceTypes.some(({ id }) => types.includes(id))) return UNKNOWN_RULE;
  const primitives = rule.primitives.filter(
    ({ kind, params }) => kind === "define-piece" && types.includes(String(params?.id)),
  );
  return { ...UNKNOWN_RULE, primitives };
}

const books = new WeakMap<Rulebook, Map<string, Rulebook>>();

/** The rulebook with some rules left blank. Every other rule keeps its place. */
export function knownBook(
  book: Rulebook,
  unknown: readonly number[],
  knownFilters: readonly number[],
  typesInSight: readonly string[],
): Rulebook {
  if (unknown.length === 0) return book;
  const definedInOpen = book.rules.flatMap((rule, index) =>
    unknown.includes(index) ? [] : factsOf(rule).pieceTypes,
  );
  const types = typesInSight.filter(
    (id) => ![...USUAL_TYPES, ...definedInOpen].some((type) => type.id === id),
  );
  const known = books.get(book) ?? new Map<string, Rulebook>();
  books.set(book, known);
  const key = JSON.stringify([unknown, knownFilters, types]);
  const found = known.get(key) ?? {
    ...book,
    rules: book.rules.map((rule, index) => (unknown.includes(index) ? standIn(rule, types) : rule)),
    filters: Array.from({ length: Math.max(-1, ...knownFilters) + 1 }, (_, index) =>
      knownFilters.includes(index) ? book.filters[index] : {},
    ),
  };
  known.set(key, found);
  return found;
}
