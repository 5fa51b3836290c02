import * as catalog from "../../catalog/index.js";
import { getOrCompute } from "../../kit/cache.js";
import { USUAL_TYPES } from "../board/piece-types.js";
import type { Rule } from "../types/rule.js";
import type { Layout, Variant } from "../types/setup.js";

// The catalogue is JSON that the tests validate, so here it is only given its types.

export interface Deck {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly cards: readonly string[];
  /** Its rules are dealt as secret handicaps, and not drafted. */
  readonly handicaps?: true;
}

/** Compiled rules are cached by identity, so what is shared must not be editable. */
function frozen<T>(json: unknown): T {
  if (typeof json === "object" && json !== null) Object.values(Object.freeze(json)).forEach(frozen);
  return json as T;
}

/** Ids are looked up ignoring case, with `_` for `-`. */
export function plainId(id: string): string {
  return id.trim().toLowerCase().replaceAll("_", "-");
}

const indexes = new WeakMap<object, ReadonlyMap<string, number>>();

/** `items` must never change. */
export function byId<T extends { readonly id: string }>(
  items: readonly T[],
  id: string,
): T | undefined {
  const index = getOrCompute(indexes, items, () => new Map(items.map((item, at) => [item.id, at])));
  const at = index.get(id) ?? index.get(plainId(id));
  return at === undefined ? undefined : items[at];
}

export const cards: readonly Rule[] = frozen(catalog.cards);
export const variants: readonly Variant[] = frozen(catalog.variants);
export const layouts: readonly Layout[] = frozen(catalog.layouts);
/** Each binds its chooser alone. */
export const handicaps: readonly Rule[] = frozen(catalog.handicaps);
const otherRules: readonly Rule[] = frozen(catalog.rules);
export const allRules: readonly Rule[] = [...cards, ...otherRules, ...handicaps];

/** A deck that lists no cards has them all. */
export const decks: readonly Deck[] = frozen(
  catalog.decks.map((deck) => ({ cards: cards.map(({ id }) => id), ...Object(deck) })),
);

/** The decks that share out the handicaps, lightest first. */
export const handicapGrades: readonly Deck[] = decks.filter(
  (deck) => deck.handicaps && deck.cards.length < handicaps.length,
);

export function findRule(id: string): Rule | undefined {
  return byId(allRules, id);
}

export const defaults: Readonly<Record<"variant" | "layout" | "deck", string>> = catalog.defaults;

/** The groups of the shipped variants, in the order in which they are listed. */
export const variantGroups: readonly string[] = catalog.groups;

export const templates: readonly Rule[] = frozen(
  catalog.templates.flatMap((id) => findRule(id) ?? []),
);

/** The shipped rules that are not cards, handicaps or templates. */
export const shippedRules: readonly Rule[] = frozen(
  otherRules.filter((rule) => !templates.includes(rule)),
);

const shipped = new Set<unknown>(allRules);

export function isShipped(rule: unknown): rule is Rule {
  return shipped.has(rule);
}

const pieceTypeIds = allRules
  .flatMap((rule) => rule.primitives)
  .flatMap(({ kind, params }) => (kind === "define-piece" ? [String(params?.id)] : []));

/** Every piece type that a rule may name without defining it. */
export function catalogPieceTypes(): string[] {
  return [...USUAL_TYPES.map(({ id }) => id), ...pieceTypeIds];
}
