import type { Color } from "../../types/basics.js";
import type { PrimitiveNode, Rule } from "../../types/rule.js";
import { blocksOf } from "../compiler/rule-tree.js";
import { statementOf } from "./english/grammar.js";
import { primitiveTerm, tellingInside } from "./tree/primitives.js";
import { topTelling } from "./tree/sentences.js";
import type { Telling } from "./tree/telling.js";
import { term } from "./tree/term.js";

// What the log says of a passive as it is granted. One move may grant hundreds, so each block's
// scope and each sentence is worked out once for a rule.

interface Block {
  readonly nodes: readonly PrimitiveNode[];
  readonly telling: Telling;
}

interface Known {
  readonly blocks: Map<string, Block>;
  readonly sentences: Map<string, string>;
}

const knownByRule = new WeakMap<Rule, Known>();

/** `steps` are pairs of an index and a block's key; none for the top level. */
function blockAt(rule: Rule, chooser: Color, steps: readonly string[], known: Known): Block {
  const key = `${chooser} ${steps}`;
  let block = known.blocks.get(key);
  if (block) return block;
  if (steps.length === 0)
    block = { nodes: rule.primitives, telling: { ...topTelling(rule, chooser), apart: true } };
  else {
    const outer = blockAt(rule, chooser, steps.slice(0, -2), known);
    const [index, branch] = steps.slice(-2);
    const node = outer.nodes[Number(index)];
    const nodes = Object.fromEntries(blocksOf(node))[branch];
    block = { nodes, telling: tellingInside(node, branch, outer.telling) };
  }
  known.blocks.set(key, block);
  return block;
}

/** The passive at a path such as `0.primitives.2`, without its lifetime, which the log tells itself. */
export function sayGrant(rule: Rule, path: string, chooser: Color, toPiece: boolean): string {
  const known = knownByRule.get(rule) ?? { blocks: new Map(), sentences: new Map() };
  knownByRule.set(rule, known);
  const id = `${chooser} ${path} ${toPiece}`;
  const said = known.sentences.get(id);
  if (said) return said;
  const steps = path.split(".");
  const { nodes, telling } = blockAt(rule, chooser, steps.slice(0, -1), known);
  const { key, params } = primitiveTerm(nodes[Number(steps.at(-1))], telling);
  const subject = toPiece ? term("keyword.self", {}, "piece") : params.subject;
  const sentence = statementOf(term(key, { ...params, subject, lifetime: undefined }));
  known.sentences.set(id, sentence);
  return sentence;
}
