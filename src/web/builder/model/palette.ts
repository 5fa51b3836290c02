import type { PrimitiveNode } from "../../../chess/index.js";
import {
  type Category,
  LIMITS,
  type Place,
  PRIMITIVES,
  type Primitive,
  placeOfParams,
  problemsOf,
  topPlace,
} from "../../../chess/rules/authoring.js";
import { isList, type JsonObject } from "../../../kit/json.js";
import { t } from "../words/messages.js";
import { blockTitle, optionLabel } from "../words/wording.js";
import { freshName, startingParams } from "./defaults.js";
import { type BlockId, withBlockAdded } from "./edits.js";
import { LEADING } from "./hints.js";
import { mayStand, sentenceFor } from "./outline.js";

export interface PaletteEntry {
  readonly category: Category;
  readonly title: string;
  /** What the new block will say. */
  readonly sentence: string;
  readonly node: PrimitiveNode;
  /** A counter that the block cannot do without, and the rule does not have yet. */
  readonly counter?: JsonObject;
}

/** In the order of a sentence: what sets a rule off, then what it does. */
export const PALETTE_ORDER: readonly Category[] = [
  "trigger",
  "imperative",
  "iteration",
  "state",
  "mechanic",
  "restriction",
];

function entryFor(definition: Primitive, outer: Place, given: JsonObject): PaletteEntry | null {
  const place = placeOfParams(definition, outer);
  const bind = definition.binds && { bind: freshName(t("example.binding"), place) };
  const params = startingParams(definition, place, { ...bind, ...given });
  if (problemsOf(definition, params, place).length > 0) return null;
  const { kind, category } = definition;
  return {
    category,
    title: blockTitle(kind),
    sentence: sentenceFor(definition, params, outer),
    node: { kind, params },
  };
}

function withCounter(rule: JsonObject, counter: JsonObject): JsonObject {
  return { ...rule, counters: [...(isList(rule.counters) ? rule.counters : []), counter] };
}

function entryWithCounter(
  definition: Primitive,
  rule: JsonObject,
  place: Place,
): PaletteEntry | null {
  const counter = { name: freshName(t("example.counter"), place), start: 1 };
  const entry = entryFor(
    definition,
    { ...place, names: topPlace(withCounter(rule, counter)).names },
    {},
  );
  return entry && { ...entry, counter };
}

function wordsIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
}

/** Every choice that a primitive's form has, so that "ice" finds the block that puts down markers. */
function settingsOf({ shape }: Primitive): { key: string; option: string; words: string[] }[] {
  return Object.entries(shape).flatMap(([key, field]) => {
    const { spec } = field.spec.type === "list" ? field.spec.of : field;
    if (spec.type !== "one-of") return [];
    return spec.options.map((option) => ({
      key,
      option,
      words: wordsIn(`${option} ${optionLabel(key, option)}`),
    }));
  });
}

function rank({ kind }: Primitive): number {
  return LEADING.includes(kind) ? LEADING.indexOf(kind) : LEADING.length;
}

/** The blocks that are valid at a place and match a search, the best match first. */
export function paletteAt(rule: JsonObject, place: Place, query = ""): PaletteEntry[] {
  const wanted = wordsIn(query);
  const matches = (words: string[], word: string): boolean =>
    words.some((other) => other.startsWith(word));
  const found = [...PRIMITIVES.values()]
    .filter((definition) => mayStand(definition, place))
    .filter(({ resume }) => !resume || place.spot.choices < LIMITS.nestedChoices)
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((definition) => {
      const title = wordsIn(blockTitle(definition.kind));
      const setting = settingsOf(definition).find(({ words }) =>
        wanted.some((word) => word.length > 2 && matches(words, word) && !matches(title, word)),
      );
      const entry =
        (setting && entryFor(definition, place, { [setting.key]: setting.option })) ??
        entryFor(definition, place, {}) ??
        entryWithCounter(definition, rule, place);
      if (!entry) return [];
      const near = [...title, ...(setting?.words ?? [])];
      const far = wordsIn(`${definition.kind} ${definition.summary} ${entry.sentence}`);
      if (!wanted.every((word) => matches([...near, ...far], word))) return [];
      return { entry, score: wanted.filter((word) => matches(near, word)).length };
    });
  return found.toSorted((one, other) => other.score - one.score).map(({ entry }) => entry);
}

export function withEntryAdded(
  rule: JsonObject,
  slot: BlockId,
  { node, counter }: PaletteEntry,
): JsonObject {
  return withBlockAdded(counter ? withCounter(rule, counter) : rule, slot, node);
}
