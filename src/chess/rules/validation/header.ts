import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { SQUARE_NAME } from "../../board/geometry.js";
import { shown } from "../../files/nearest-name.js";
import { RULE_VERSION } from "../../types/rule.js";
import { ATTRIBUTES, SHADOWABLE } from "../language/attributes.js";
import { spaced } from "../language/english.js";
import {
  block,
  flag,
  fraction,
  listOf,
  nested,
  oneOf,
  optional,
  picture,
  type Shape,
  text,
  whole,
  word,
} from "../language/fields.js";
import { MAX_PLIES } from "../language/lifetimes.js";
import { LIMITS } from "../language/limits.js";
import { KEYWORDS } from "../language/literals.js";
import { checkParams } from "./check-fields.js";
import { isName } from "./check-literals.js";
import { at, type Checker, ROOT, type Spot } from "./checker.js";

// A rule's own fields, and the names that it declares for its primitives to use.

const RULE_ID = /^[^\s\p{Cc}]+$/u;
const MAX_COUNTERS = 16;

export const RULE_FIELDS: Shape = {
  $schema: optional(text(500, "Where editors find the JSON Schema.")),
  id: text(64, "It names the rule in setups, decks and moves, and has no spaces."),
  name: text(80, "It is what players see the rule called."),
  picture: optional(picture("An icon's name, or a small PNG as a data URL.")),
  sides: optional(
    oneOf(
      ["chooser", "alike"],
      "With `alike`, a side that is left out is that of the piece or player that a block is about.",
    ),
  ),
  primitives: block("Triggers and passives."),
};

/** Only the rule's size limits it. */
export const MAX_DESCRIPTION = LIMITS.ruleBytes;

export const CARD_FIELDS: Shape = {
  weight: optional(
    fraction(0.01, 1000, "How often it is offered, against other cards; 5 when left out."),
  ),
  plies: optional(
    listOf(
      whole(
        1,
        MAX_PLIES,
        "The shortest and the longest length. Without it the card is over at once.",
      ),
    ),
  ),
  requires: optional(nested("condition", "The card is offered only while this holds.")),
};

export const COUNTER_FIELDS: Shape = {
  name: word("name", "The counter's name, used as an attribute."),
  of: optional(oneOf(["piece", "color", "game"], "What carries it; each piece when left out.")),
  start: optional(whole(-1_000_000, 1_000_000, "Its value at first; 0 when left out.")),
  secret: flag("Only the side that carries it knows its value, and nobody knows the game's."),
};

function checkObject(checker: Checker, shape: Shape, raw: Json, spot: Spot): raw is JsonObject {
  if (isJsonObject(raw)) checkParams(checker, shape, raw, spot, { candidate: "any" });
  else checker.report("invalid-params", spot.path, `This needs an object, not ${shown(raw)}.`);
  return isJsonObject(raw);
}

function checkCard(checker: Checker, card: Json): void {
  if (!checkObject(checker, CARD_FIELDS, card, at(ROOT, "card")) || card.plies === undefined)
    return;
  const { plies } = card;
  if (!isList(plies) || plies.length !== 2 || Number(plies[0]) > Number(plies[1])) {
    checker.report(
      "invalid-params",
      "card.plies",
      "A card's plies are its shortest and longest length, as in [3, 9].",
    );
  }
}

function isReserved(name: string): boolean {
  return ATTRIBUTES.has(name) && !SHADOWABLE.has(name);
}

function declareCounters(checker: Checker, counters: Json): void {
  if (!isList(counters) || counters.length > MAX_COUNTERS) {
    checker.report(
      "invalid-params",
      "counters",
      `This needs a list of at most ${MAX_COUNTERS} counters.`,
    );
    return;
  }
  for (const [index, counter] of counters.entries()) {
    const spot = at(at(ROOT, "counters"), index);
    if (!checkObject(checker, COUNTER_FIELDS, counter, spot) || !isName(counter.name)) continue;
    const { name, of } = counter;
    if (checker.declared.has(name) || isReserved(name))
      checker.report(
        "invalid-params",
        at(spot, "name").path,
        `There is already an attribute called "${name}".`,
      );
    const owner = of === "color" || of === "game" ? of : "piece";
    if (isReserved(name)) continue;
    checker.declared.set(name, {
      name,
      of: owner,
      type: "number",
      change: "layered",
      words: spaced(name),
      declared: true,
    });
  }
}

function textsIn(raw: Json | undefined, depth: number): string[] {
  if (typeof raw === "string") return [raw];
  if (typeof raw !== "object" || raw === null || depth > LIMITS.valueNesting) return [];
  const { yes, no } = isJsonObject(raw) && isJsonObject(raw.if) ? raw.if : { yes: null, no: null };
  return (isList(raw) ? raw : [yes, no]).flatMap((item) => textsIn(item, depth + 1));
}

/** Finds the piece types and memories that a rule introduces, which any part of it may then use. */
function declareNames(checker: Checker, nodes: Json | undefined, spot: Spot, depth: number): void {
  if (!isList(nodes) || depth > LIMITS.nesting) return;
  for (const [index, node] of nodes.entries()) {
    if (!isJsonObject(node) || !isJsonObject(node.params)) continue;
    const { id, name } = node.params;
    const inParams = at(at(spot, index), "params");
    if (node.kind === "define-piece" && isName(id)) {
      const isNewWord = checker.isStored && id.startsWith("its-");
      if ((KEYWORDS.has(id) && !isNewWord) || SQUARE_NAME.test(id))
        checker.report(
          "invalid-params",
          at(inParams, "id").path,
          `"${id}" already means something else.`,
        );
      else checker.pieceTypes.add(id);
    }
    if (node.kind === "set-royalty" && node.params.pieceTypes !== undefined)
      checker.royalTypes = [];
    for (const text of textsIn([node.params.options, node.params.value, node.params.in] as Json, 0))
      checker.texts.add(text);
    if (node.kind === "remember" && isName(name)) {
      if (isReserved(name) || checker.declared.get(name)?.change === "layered") {
        checker.report(
          "invalid-params",
          at(inParams, "name").path,
          `There is already an attribute called "${name}".`,
        );
      } else
        checker.declared.set(name, {
          name,
          of: "rule",
          type: "any",
          change: "never",
          words: spaced(name),
          declared: true,
        });
    }
    for (const key of ["primitives", "then", "else"])
      declareNames(checker, node.params[key], at(inParams, key), depth + 1);
  }
}

export function checkHeader(checker: Checker, rule: JsonObject): void {
  const { version, description, card, counters, ...rest } = rule;
  checker.alike = rule.sides === "alike";
  if (version !== RULE_VERSION) {
    const newer = typeof version === "number" && version > RULE_VERSION;
    const message = newer
      ? `This rule is of version ${version}, which needs a newer Houserules.`
      : `A rule needs "version": ${RULE_VERSION}.`;
    checker.report("unsupported-version", "version", message);
  }
  const known = {
    ...RULE_FIELDS,
    description: optional(block("")),
    card: optional(block("")),
    counters: optional(block("")),
  };
  checkParams(checker, known, rest, ROOT, { candidate: "any" });
  if (typeof rule.id === "string" && rule.id.trim() !== "" && !RULE_ID.test(rule.id)) {
    checker.report("invalid-params", "id", "A rule's id cannot have spaces in it.");
  }
  if (
    description !== undefined &&
    (typeof description !== "string" || description.length > MAX_DESCRIPTION)
  ) {
    checker.report(
      "invalid-params",
      "description",
      `This needs a text of at most ${MAX_DESCRIPTION} characters.`,
    );
  }
  if (counters !== undefined) declareCounters(checker, counters);
  declareNames(checker, rule.primitives, at(ROOT, "primitives"), 1);
  if (card !== undefined) checkCard(checker, card);
}
