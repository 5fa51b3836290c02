import type { Rule } from "../../types/rule.js";
import { type Node, ruleTreeOf } from "../compiler/rule-tree.js";
import { ATTACK_COST } from "../language/attack-questions.js";
import { FORESEEN_PRIMITIVE_COST, LOOK_AHEAD_COST } from "../language/event-facts.js";
import { isPassive } from "../primitives/definition.js";
import { type GameSize, workOf } from "./work.js";

// The triggers that a look-ahead sets off run on the fuel of the list of moves that it is made for.

/** The part of all moves that set a trigger off, where that is not all of them. */
const HOW_OFTEN: Readonly<Record<string, number>> = {
  "on-rule-activated": 0,
  "offer-action": 0,
  "on-capture": 1 / 4,
  "on-captured": 1 / 4,
  "on-damaged": 1 / 4,
  "on-death": 1 / 4,
  "on-promotion": 1 / 4,
  "on-check-received": 1 / 4,
  "on-check-delivered": 1 / 4,
};

/** A look-ahead goes no further than these. */
const UNCERTAIN = ["roll", "random-pick", "with-probability", "request-choice"];

function roundsOf({ definition: { kind } }: Node, { squares, pieces, markers }: GameSize): number {
  if (UNCERTAIN.includes(kind)) return 0;
  if (kind === "for-each-square") return squares / 2;
  if (kind === "for-each-piece") return pieces / 2;
  if (kind === "for-each-marker") return markers / 2;
  return kind.startsWith("for-") ? 8 : 1;
}

function priceOf(work: string, { moves }: GameSize): number {
  // A trigger that lists the moves looks ahead again from each of them.
  if (work === "moves") return moves * moves * LOOK_AHEAD_COST;
  return work === "steps" ? 1 : ATTACK_COST;
}

function costOf(node: Node, size: GameSize): number {
  const { shape } = node.definition;
  const { each, once } = workOf(
    shape,
    node.raw,
    Object.keys(shape).filter((key) => shape[key].spec.type !== "block"),
    size,
  );
  const own = [...each, ...once].reduce(
    (sum, [kind, amount]) => sum + amount * priceOf(kind, size),
    FORESEEN_PRIMITIVE_COST,
  );
  const inner = Object.values(node.blocks).flat();
  return own + roundsOf(node, size) * inner.reduce((sum, one) => sum + costOf(one, size), 0);
}

/** The fuel that a rule's triggers burn in one look-ahead, on average. */
export function plyCostOf(rule: Rule, size: GameSize): number {
  return ruleTreeOf(rule)
    .top.filter(({ definition }) => !isPassive(definition))
    .reduce((sum, node) => sum + (HOW_OFTEN[node.definition.kind] ?? 1) * costOf(node, size), 0);
}
