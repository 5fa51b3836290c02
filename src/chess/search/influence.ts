import { getOrCompute } from "../../kit/cache.js";
import type { CompiledRules } from "../board/compiled-rules.js";
import type { Program } from "../rules/compiler/program.js";
import { everyPrimitive, type Node } from "../rules/compiler/rule-tree.js";
import { PRIMITIVES } from "../rules/primitives/index.js";
import type { PrimitiveNode } from "../types/rule.js";

/** What the rules in force can affect. Search keeps every short cut that they leave sound. */
export interface Influence {
  /** Something besides the move may happen in any ply. */
  readonly everyPly: boolean;
  readonly hearsCaptures: boolean;
  readonly hearsPromotions: boolean;
  /** A capture may cost or win more than the piece that is taken. */
  readonly altersCaptures: boolean;
  /** Triggers draw from the generator again and again. */
  readonly gambles: boolean;
}

/** These run at moments that the timers and the markers give away. */
const FORESEEABLE = [
  "on-rule-activated",
  "on-rule-expire",
  "on-marker-expire",
  "on-piece-entered-marker",
];
const ON_CAPTURES = ["on-capture", "on-captured", "on-damaged", "on-death"];
const ON_PROMOTION = "on-promotion";
/** The effects that leave every piece as it is. */
const BOOKKEEPING = ["spawn-marker", "spawn-marker-pair", "destroy-marker", "remember", "end-rule"];

export function changesPieces({ kind }: PrimitiveNode): boolean {
  return PRIMITIVES.get(kind)?.category === "imperative" && !BOOKKEEPING.includes(kind);
}

export function draws({ kind, params }: PrimitiveNode): boolean {
  if (kind === "request-choice") return params?.kind === "rps" || params?.kind === "coin-flip";
  return kind === "roll" || kind === "random-pick" || kind === "with-probability";
}

const bodies = new WeakMap<Node, readonly PrimitiveNode[]>();

function bodyOf(trigger: Node): readonly PrimitiveNode[] {
  return getOrCompute(bodies, trigger, ({ definition, raw }) =>
    everyPrimitive([{ kind: definition.kind, params: raw }]),
  );
}

function analyse(program: Program, rules: CompiledRules): Influence {
  const { listeners, turns } = rules;
  const recurring = [...listeners.keys()].filter((trigger) => !FORESEEABLE.includes(trigger));
  const may = (triggers: readonly string[], test: (node: PrimitiveNode) => boolean): boolean =>
    triggers.some((trigger) =>
      listeners
        .get(trigger)
        ?.some(({ origin, node }) => bodyOf(program.node(origin, node)).some(test)),
    );
  return {
    everyPly:
      recurring.some((trigger) => trigger !== ON_PROMOTION && !ON_CAPTURES.includes(trigger)) ||
      [turns.white, turns.black].some(
        ({ moves, firstTurn, computed }) => moves > 1 || firstTurn > 1 || computed !== null,
      ) ||
      rules.game.refusals.length > 0 ||
      rules.hasDamage ||
      program.readsLastMove,
    hearsCaptures: ON_CAPTURES.some((trigger) => listeners.has(trigger)),
    hearsPromotions: listeners.has(ON_PROMOTION),
    altersCaptures: rules.oddCaptures || may(ON_CAPTURES, changesPieces),
    gambles: may(recurring, draws),
  };
}

const known = new WeakMap<CompiledRules, Influence>();

export function influenceOf(program: Program, rules: CompiledRules): Influence {
  return getOrCompute(known, rules, () => analyse(program, rules));
}
