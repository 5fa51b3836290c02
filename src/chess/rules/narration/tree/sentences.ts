import { isJsonObject, type Json, type JsonObject } from "../../../../kit/json.js";
import type { Color } from "../../../types/basics.js";
import type { PrimitiveNode, Rule } from "../../../types/rule.js";
import { lengthOf } from "../../compiler/analysis.js";
import { blocksOf } from "../../compiler/rule-tree.js";
import { LIMITS } from "../../language/limits.js";
import { attributeName } from "./literals.js";
import { primitiveTerm, tellingInside } from "./primitives.js";
import { forOwner } from "./scopes.js";
import {
  type Binding,
  headerTelling,
  isOrdinary,
  objectsIn,
  type Telling,
  wordOf,
} from "./telling.js";
import { type Sentence, type Term, term } from "./term.js";
import { nestedTerm, valueTerm } from "./terms.js";

/** How a rule is put in force. A setup's entry or a card on offer serves as it is. */
export interface NarrationSetting {
  readonly chooser?: Color;
  readonly plies?: number | null;
  readonly filter?: JsonObject;
}

type Memory = Pick<Binding, "type" | "several" | "ordinary">;

/** What each `remember` keeps, so that it is told as that wherever it is read. */
function memoriesIn(nodes: Json | undefined, telling: Telling, depth = 0): [string, Memory][] {
  if (depth > LIMITS.nesting || !telling.words.has("remember")) return [];
  return objectsIn(nodes).flatMap(({ kind, params }): [string, Memory][] => {
    if (!isJsonObject(params)) return [];
    if (kind === "remember") {
      const kept = valueTerm(params.value ?? null, "any", telling);
      const { type = "any", quantifier } = kept;
      return [[wordOf(params.name), { type, several: !!quantifier, ordinary: isOrdinary(kept) }]];
    }
    const node = { kind: wordOf(kind), params };
    return blocksOf(node).flatMap(([key]) =>
      memoriesIn(params[key], tellingInside(node, key, telling), depth + 1),
    );
  });
}

/** What is in scope at the top level of a rule, which may be unfinished. */
export function topTelling(rule: JsonObject, chooser?: Color): Telling {
  const telling = headerTelling(rule, chooser);
  const memories = new Map<string, Memory>();
  for (const [name, kept] of memoriesIn(rule.primitives, telling)) {
    const earlier = memories.get(name) ?? kept;
    memories.set(name, {
      type: earlier.type === kept.type ? kept.type : "any",
      several: earlier.several || kept.several,
      ordinary: earlier.ordinary && kept.ordinary,
    });
  }
  return { ...telling, memories };
}

function blockOf(nodes: readonly PrimitiveNode[], telling: Telling): Sentence[] {
  return nodes.flatMap((node) => {
    const told = primitiveTerm(node, telling);
    const blocks = blocksOf(node);
    if (blocks.length === 0) return [{ term: told }];
    return blocks.flatMap(([key, inner], index): Sentence[] => {
      if (index > 0 && inner.length === 0) return [];
      const block = blockOf(inner, tellingInside(node, key, telling));
      return [
        {
          term: index === 0 ? told : term("rule.otherwise", { after: node.kind }),
          block: block.length > 0 ? block : [{ term: term("rule.empty-block") }],
        },
      ];
    });
  });
}

/** The filter that confines a rule. */
export function confinementTerm(filter: JsonObject, telling: Telling): Term {
  return nestedTerm("piece-filter", filter, forOwner(telling));
}

function settingTerms(rule: Rule, telling: Telling, { plies, filter }: NarrationSetting): Term[] {
  const count = lengthOf(rule, plies ?? null);
  return [
    ...(filter ? [term("rule.confined", { filter: confinementTerm(filter, telling) })] : []),
    ...(count ? [term("rule.length", { lifetime: term("lifetime.moves", { count }) })] : []),
  ];
}

/** A valid rule as structured sentences, which a grammar turns into a language. */
export function sentencesOf(rule: Rule, setting?: NarrationSetting): Sentence[] {
  const telling = topTelling(rule, setting?.chooser);
  const counters = (rule.counters ?? []).map(({ name, start = 0, secret }) =>
    term("rule.counter", { counter: attributeName(name, telling), start, secret }),
  );
  const body = blockOf(rule.primitives, telling);
  const requires = setting ? undefined : rule.card?.requires;
  const before = [...(setting ? settingTerms(rule, telling, setting) : []), ...counters];
  const after = [
    ...(body.length === 0 ? [term("rule.empty")] : []),
    ...(requires
      ? [term("rule.requires", { condition: nestedTerm("condition", requires, telling) })]
      : []),
  ];
  const alone = (told: Term): Sentence => ({ term: told });
  return [...before.map(alone), ...body, ...after.map(alone)];
}
