import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { FILE_LETTERS, SQUARE_NAME } from "../../board/geometry.js";
import type { PrimitiveNode, Rule } from "../../types/rule.js";
import { blocksOf, givenOrDefault, wantedBy } from "../compiler/rule-tree.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { capitalised, listed, possessive, quoted, spaced } from "../language/english.js";
import { type Resolved, resolveNested, resolveValue, sayPlace } from "../language/families.js";
import { type FieldSpec, itemsOf, type Shape, type ValueType } from "../language/fields.js";
import { columnOfLetter, KEYWORDS, LAST } from "../language/literals.js";
import { every } from "../language/noun-phrases.js";
import { isPassive } from "../primitives/definition.js";
import { PRIMITIVES } from "../primitives/index.js";

/** What the bindings in scope are called, outermost first, and whether a trigger gives `self`. */
export interface Telling {
  readonly bindings: readonly {
    readonly name: string;
    readonly noun: string;
    readonly type?: ValueType;
  }[];
  readonly trigger: "piece" | "nothing" | null;
  /** Both players are being asked, and each in turn counts as the chooser. */
  readonly eachPlayer?: boolean;
}

export const AT_TOP_LEVEL: Telling = { bindings: [], trigger: null };

const ORDINALS = [
  "first",
  "second",
  "third",
  "fourth",
  "fifth",
  "sixth",
  "seventh",
  "eighth",
  "ninth",
  "tenth",
];

const NOUNS: Partial<Record<ValueType, string>> = {
  piece: "piece",
  square: "square",
  marker: "marker",
  column: "file",
  row: "rank",
  color: "side",
  duel: "round",
  text: "answer",
  boolean: "call was right",
};

/** "that square", or "the second square" where two are in scope. */
export function sayBinding(name: string, { bindings }: Telling): string {
  const binding = bindings.findLast((candidate) => candidate.name === name);
  // The log tells of a passive apart from the blocks that it stood in.
  if (!binding) return `the chosen ${spaced(name)}`;
  if (binding.noun === "") return quoted(spaced(name));
  if (binding.noun === "it") return "it";
  const alike = bindings.filter(({ noun }) => noun === binding.noun);
  if (alike.length > 1)
    return `the ${ORDINALS[alike.indexOf(binding)] ?? "latest"} ${binding.noun}`;
  return binding.noun.startsWith("chosen ") ? `each ${binding.noun}` : `that ${binding.noun}`;
}

function sayLiteral(raw: Json, wants: ValueType): string {
  if (wants === "column" && raw === LAST) return "the last file";
  if (wants === "row" && raw === LAST) return "the last rank";
  if (wants === "column" && typeof raw === "number" && FILE_LETTERS[raw])
    return `the ${FILE_LETTERS[raw]}-file`;
  if (wants === "row" && typeof raw === "number") return `rank ${raw + 1}`;
  if (typeof raw !== "string")
    return wants === "square" || wants === "piece" ? `square number ${raw}` : `${raw}`;
  if (wants === "column" && columnOfLetter(raw) >= 0) return `the ${raw}-file`;
  if (wants === "text") return quoted(raw);
  if (SQUARE_NAME.test(raw)) return wants === "piece" ? `the piece on ${raw}` : raw;
  return KEYWORDS.get(raw)?.words ?? spaced(raw);
}

function sayResolved(resolved: Resolved | null, telling: Telling): string {
  if (!resolved) return "something";
  const { words, items } = wordsOf(resolved.form.shape, resolved.params, telling);
  return resolved.form.say(words, resolved.params, items);
}

function sayValue(raw: Json, wants: ValueType, telling: Telling): string {
  if (telling.eachPlayer && wants !== "text" && (raw === "chooser" || raw === "opponent"))
    return raw === "chooser" ? "that player" : "the other player";
  if (isList(raw))
    return (
      listed(
        raw.map((item) => sayValue(item, wants, telling)),
        "and",
      ) || "nothing"
    );
  const words = isJsonObject(raw)
    ? sayResolved(resolveValue(raw), telling)
    : sayLiteral(raw, wants);
  return wants === "color" && isPiece(raw, telling) ? possessive(words, "side") : words;
}

function isPiece(raw: Json, { bindings }: Telling): boolean {
  const bound = isJsonObject(raw) && bindings.findLast(({ name }) => name === raw.$var);
  return (bound ? bound.type : guessType(raw)) === "piece";
}

function sayField(spec: FieldSpec, raw: Json, params: JsonObject, telling: Telling): string {
  switch (spec.type) {
    case "value":
      return sayValue(raw, wantedBy(spec.wants, params), telling);
    case "nested": {
      const resolved = resolveNested(spec.family, raw);
      const words = sayResolved(resolved, telling);
      return resolved && spec.family === "square-set" ? sayPlace(resolved, words) : words;
    }
    case "binding":
      return sayBinding(String(raw), telling);
    case "attribute":
      return ATTRIBUTES.get(String(raw))?.words ?? spaced(String(raw));
    case "text":
      return quoted(String(raw));
    case "one-of":
    case "piece-type":
      return spaced(String(raw));
    default:
      return spec.type === "block" ? "" : String(raw);
  }
}

/** A named candidate is plain "it", unless an inner filter has an "it" of its own. */
function candidateNoun({ as: _, ...params }: JsonObject): string {
  return /"it"|"as":/.test(JSON.stringify(params)) ? "candidate" : "it";
}

function asksEachPlayer({ kind, params }: PrimitiveNode): boolean {
  return kind === "request-choice" && params?.forPlayer === "both" && params.kind !== "rps";
}

function wordsOf(
  shape: Shape,
  params: JsonObject,
  outer: Telling,
): { words: Record<string, string>; items: Record<string, string[]> } {
  const words: Record<string, string> = {};
  const items: Record<string, string[]> = {};
  for (const [key, field] of Object.entries(shape)) {
    const raw = givenOrDefault(field, params[key]);
    const named = field.sees === "candidate" && typeof params.as === "string";
    const telling = named
      ? {
          ...outer,
          bindings: [...outer.bindings, { name: String(params.as), noun: candidateNoun(params) }],
        }
      : outer;
    const { spec } = field;
    const parts = spec.type === "list" ? itemsOf(raw) : raw === undefined ? [] : [raw];
    items[key] = parts.map((part) =>
      sayField(spec.type === "list" ? spec.of.spec : spec, part, params, telling),
    );
    words[key] = listed(items[key], "and");
  }
  return { words, items };
}

/** One primitive's sentence, without its nested blocks. */
export function sentenceOf(node: PrimitiveNode, telling: Telling): string {
  const definition = PRIMITIVES.get(node.kind);
  if (!definition) return "Something unknown";
  const raw = node.params ?? {};
  const { words, items } = wordsOf(
    definition.shape,
    raw,
    asksEachPlayer(node) ? { ...telling, eachPlayer: true } : telling,
  );
  const impliesSelf = telling.trigger === "piece" && "target" in definition.shape;
  const named = raw.target !== undefined && (telling.trigger !== null || raw.target !== "self");
  const subject = named
    ? words.target
    : words.filter
      ? every(words.filter)
      : impliesSelf
        ? "this piece"
        : "every piece";
  const sentence = capitalised(definition.say({ ...words, subject }, raw, items));
  const timed = isPassive(definition) && words.lifetime && raw.lifetime !== undefined;
  return timed ? `${sentence} ${words.lifetime}` : sentence;
}

function guessType(raw: Json | undefined): ValueType {
  if (isList(raw)) return guessType(raw[0]);
  if (typeof raw === "string")
    return KEYWORDS.get(raw)?.type ?? (SQUARE_NAME.test(raw) ? "square" : "any");
  const resolved = isJsonObject(raw) ? resolveValue(raw) : null;
  return (
    resolved?.form.yields?.(resolved.params, {
      typeOf: guessType,
      attribute: (name) => ATTRIBUTES.get(String(name)) ?? null,
    }) ?? "any"
  );
}

/** A piece that can only be of one type is called by it. */
function nounFor(type: ValueType, raw: JsonObject): string {
  const filter = isJsonObject(raw.from) ? raw.from.filter : raw.filter;
  const [only, ...others] = isJsonObject(filter) ? itemsOf(filter.pieceType) : [];
  const isNamed = type === "piece" && typeof only === "string" && others.length === 0;
  return isNamed ? spaced(only) : (NOUNS[type] ?? "item");
}

/** What is in scope inside one of a primitive's blocks. */
export function tellingInside(node: PrimitiveNode, key: string, outer: Telling): Telling {
  const telling = asksEachPlayer(node) ? { ...outer, eachPlayer: true } : outer;
  const definition = PRIMITIVES.get(node.kind);
  const raw = node.params ?? {};
  if (definition?.about) return { ...telling, trigger: definition.about };
  if (key !== "then" || !definition?.binds || typeof raw.bind !== "string") return telling;
  const type = definition.binds(raw, { typeOf: guessType });
  const noun = node.kind === "let" ? "" : nounFor(type, raw);
  const several = raw.count !== undefined && raw.count !== 1;
  return {
    ...telling,
    bindings: [
      ...telling.bindings,
      { name: raw.bind, type, noun: several ? `chosen ${noun}` : noun },
    ],
  };
}

function linesOf(nodes: readonly PrimitiveNode[], telling: Telling): string[] {
  return nodes.flatMap((node) => {
    const blocks = blocksOf(node);
    const sentence = sentenceOf(node, telling);
    if (blocks.length === 0) return [`${sentence}.`];
    return blocks.flatMap(([key, inner], index) => {
      if (index > 0 && inner.length === 0) return [];
      const body =
        inner.length > 0 ? linesOf(inner, tellingInside(node, key, telling)) : ["Nothing happens."];
      return [index === 0 ? `${sentence}:` : "Otherwise:", ...body.map((line) => `  ${line}`)];
    });
  });
}

/** A valid rule in plain English: a line for each primitive, indented by nesting. */
export function narrate(rule: Rule): string {
  const counters = (rule.counters ?? []).map(({ name, of = "piece", start = 0 }) => {
    const owner = { piece: "Each piece", color: "Each side", game: "The game" }[of];
    return `${owner} has a counter, ${quoted(spaced(name))}, that starts at ${start}.`;
  });
  const lines = [...counters, ...linesOf(rule.primitives, AT_TOP_LEVEL)];
  return lines.length > 0 ? lines.join("\n") : "This rule changes nothing.";
}
