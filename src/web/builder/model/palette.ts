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
import { READY_SENTENCES, READY_STEPS, type ReadySentence } from "../ready/index.js";
import { t } from "../words/messages.js";
import { blockKeywords, blockTitle, optionLabel } from "../words/wording.js";
import { hasActor, placeInside } from "./at-hand.js";
import { freshName, startingParams } from "./defaults.js";
import { type BlockId, sibling, withBlockAdded } from "./edits.js";
import { wrapperFor } from "./example-blocks.js";
import { LEADING } from "./hints.js";
import { mayStand, sentenceFor } from "./outline.js";
import { type Searchable, searchOf, termsOf } from "./search.js";

/** `sentence` and `step` hold ready-made groups of blocks: whole rules, and things to do in a trigger. */
export type Section = Category | "sentence" | "step";

export interface PaletteEntry extends Searchable {
  readonly id: string;
  readonly section: Section;
  /** What the new block will say. Empty where the title says it all. */
  readonly sentence: string;
  readonly nodes: readonly PrimitiveNode[];
  /** A counter that the block cannot do without, and the rule does not have yet. */
  readonly counter?: JsonObject;
}

/** In the order of a sentence: what sets a rule off, then what it does. */
export const PALETTE_ORDER: readonly Section[] = [
  "sentence",
  "step",
  "trigger",
  "imperative",
  "iteration",
  "state",
  "mechanic",
  "restriction",
];

interface NewBlock {
  readonly node: PrimitiveNode;
  readonly sentence: string;
}

/** A valid block of this kind, inside any others that it needs round it. Null if there is none. */
function newBlock(kind: string, outer: Place, given: JsonObject = {}): NewBlock | null {
  const wrapper = wrapperFor(kind, outer);
  if (wrapper) {
    const around = newBlock(wrapper.kind, outer, wrapper.params);
    const definition = PRIMITIVES.get(wrapper.kind);
    if (!around || !definition) return null;
    const inner = newBlock(kind, placeInside(definition, around.node, "then", outer), given);
    if (!inner) return null;
    const node = { kind: wrapper.kind, params: { ...around.node.params, then: [inner.node] } };
    return { node, sentence: t("block.field", { field: around.sentence, text: inner.sentence }) };
  }
  const definition = PRIMITIVES.get(kind);
  if (!definition || !mayStand(definition, outer)) return null;
  const place = placeOfParams(definition, outer);
  const bind = definition.binds && { bind: freshName(t("example.binding"), place) };
  const params = startingParams(definition, place, { ...bind, ...given });
  if (problemsOf(definition, params, place).length > 0) return null;
  return { node: { kind, params }, sentence: sentenceFor(definition, params, outer) };
}

/** Every choice that a primitive's form has, so that "ice" finds the block that puts down markers. */
function settingsOf({ shape }: Primitive): { key: string; option: string; words: string }[] {
  return Object.entries(shape).flatMap(([key, field]) => {
    const { spec } = field.spec.type === "list" ? field.spec.of : field;
    if (spec.type !== "one-of" || key === "color") return [];
    return spec.options.map((option) => ({ key, option, words: optionLabel(key, option) }));
  });
}

function entryFor(definition: Primitive, place: Place, given?: JsonObject): PaletteEntry | null {
  const { kind, category, summary } = definition;
  const block = newBlock(kind, place, given);
  if (!block) return null;
  const settings = settingsOf(definition).map(({ words }) => words);
  return {
    id: kind,
    section: category,
    title: blockTitle(kind),
    keywords: blockKeywords(kind),
    text: [block.sentence, kind, summary, ...settings].join(" "),
    sentence: category === "trigger" ? "" : block.sentence,
    nodes: [block.node],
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
  const { names } = topPlace(withCounter(rule, counter));
  const entry = entryFor(definition, { ...place, names });
  return entry && { ...entry, counter };
}

function rank({ kind }: Primitive): number {
  return LEADING.includes(kind) ? LEADING.indexOf(kind) : LEADING.length;
}

/** One new block of each kind that is valid at a place. */
export function blocksAt(rule: JsonObject, place: Place): PaletteEntry[] {
  return [...PRIMITIVES.values()]
    .filter((definition) => mayStand(definition, place))
    .filter(({ resume }) => !resume || place.spot.choices < LIMITS.nestedChoices)
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap(
      (definition) =>
        entryFor(definition, place) ?? entryWithCounter(definition, rule, place) ?? [],
    );
}

function readyEntry(
  section: Section,
  { id, text, keywords, primitives }: ReadySentence,
): PaletteEntry {
  return { id, section, title: text, keywords, text: "", sentence: "", nodes: primitives };
}

export const SENTENCE_ENTRIES = READY_SENTENCES.map((ready) => readyEntry("sentence", ready));

/** Steps speak of "it", so they stand only where that can mean nothing but the trigger's piece. */
function stepsAt(place: Place): PaletteEntry[] {
  const { trigger, bindings, nesting } = place.spot;
  if (!hasActor(place) || bindings.size > 0 || nesting >= LIMITS.nesting) return [];
  return READY_STEPS.filter(({ inside }) => inside.includes(trigger ?? "")).map((ready) =>
    readyEntry("step", ready),
  );
}

/** A block that was found by one of its settings starts with that setting made. */
function asSought(entry: PaletteEntry, place: Place, query: string): PaletteEntry {
  const definition = PRIMITIVES.get(entry.id);
  if (!definition) return entry;
  const sought = termsOf(query);
  const hits = (words: string): number =>
    sought.filter((term) => termsOf(words).includes(term)).length;
  const [best] = settingsOf(definition)
    .filter(({ words }) => hits(words) === Math.min(sought.length, termsOf(words).length))
    .filter(({ words }) => hits(words) > 0)
    .toSorted((one, other) => hits(other.words) - hits(one.words));
  return (best && entryFor(definition, place, { [best.key]: best.option })) ?? entry;
}

export interface Palette {
  /** What can stand at the place. */
  readonly entries: readonly PaletteEntry[];
  /** The best match first. Ready sentences are found from anywhere. */
  search(query: string): PaletteEntry[];
}

export function paletteAt(rule: JsonObject, place: Place): Palette {
  const own = [...stepsAt(place), ...blocksAt(rule, place)];
  const find = searchOf([...own, ...SENTENCE_ENTRIES]);
  const isTop = place.spot.nesting === 1;
  return {
    entries: isTop ? [...SENTENCE_ENTRIES, ...own] : own,
    search(query) {
      const found = find(query).map((entry) => asSought(entry, place, query));
      const isElsewhere = ({ section }: PaletteEntry): number =>
        Number(!isTop && section === "sentence");
      return found.toSorted((one, other) => isElsewhere(one) - isElsewhere(other));
    },
  };
}

/** A ready sentence stands on its own, so it goes to the end of the rule wherever it was picked. */
export function slotFor(rule: JsonObject, slot: BlockId, { section }: PaletteEntry): BlockId {
  return section === "sentence"
    ? String(isList(rule.primitives) ? rule.primitives.length : 0)
    : slot;
}

export function withEntryAdded(
  rule: JsonObject,
  slot: BlockId,
  { nodes, counter }: Pick<PaletteEntry, "nodes" | "counter">,
): JsonObject {
  return nodes.reduce(
    (next, node, at) => withBlockAdded(next, sibling(slot, at), node),
    counter ? withCounter(rule, counter) : rule,
  );
}
