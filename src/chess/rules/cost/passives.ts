import { isJsonObject, type Json, type JsonObject } from "../../../kit/json.js";
import type { Rule } from "../../types/rule.js";
import { type Node, ruleTreeOf } from "../compiler/rule-tree.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { needsWholeMove } from "../language/event-facts.js";
import { itemsOf, nested } from "../language/fields.js";
import { isFixed } from "../language/refinement.js";
import { isPassive } from "../primitives/definition.js";
import { type GameSize, type SplitWork, workOf } from "./work.js";

/** When the move generator consults a passive. */
export type Role =
  | "piece"
  | "attribute"
  | "ban"
  | "veto"
  | "offer"
  | "foresight"
  | "obligation"
  | "blast"
  | "action"
  | "ending";

/** What a passive asks of the engine while it is in force, whether from the top level or as a grant. */
export interface Demand extends SplitWork {
  readonly node: Node;
  readonly role: Role;
  /** The attribute that it changes, if any. */
  readonly attr: string | null;
  /** What its test of a piece looks at. */
  readonly depends: "kind" | "piece" | "position";
  /** It may change a piece's lines in ways that have no widest reading. */
  readonly isUnbounded: boolean;
  /** It can forbid a capture, and so is consulted about attacks. */
  readonly seesAttacks: boolean;
  /** The part of all moves that its condition is likely to be worked out for. */
  readonly share: number;
}

const ROLES: Readonly<Record<string, Role>> = {
  "forbid-move": "ban",
  "offer-move": "offer",
  "foresee-check": "foresight",
  "count-down": "ending",
  "set-turn-length": "ending",
  "hide-squares": "ending",
  "show-squares": "ending",
  "hide-pieces": "attribute",
  disguise: "attribute",
  "set-tiebreak": "ending",
  "forbid-perpetual-chase": "attribute",
  "must-class": "obligation",
  "must-move": "obligation",
  "offer-action": "action",
  "end-when": "ending",
  "set-dead-position": "ending",
};

const CHANGING_WAYS = ["modify-movement-range", "set-moves-as", "set-moves-also-as"];

const IS_PROMOTION = JSON.stringify({ kind: "exists", value: { "ctx-event": "promotion" } });

const CONFINE = { filter: nested("piece-filter", "") };

/** Whether a condition holds only for moves that capture nothing. */
function isForQuietMoves(condition: Json | undefined): boolean {
  if (!isJsonObject(condition)) return false;
  const isCapture = (raw: Json | undefined): boolean =>
    isJsonObject(raw) && raw["ctx-event"] === "isCapture";
  const { kind, op, left, right } = condition;
  if (kind === "and") return itemsOf(condition.conditions).some(isForQuietMoves);
  if (kind === "compare") return isCapture(left) && right === (op === "!=");
  return kind === "not" && isCapture(condition.condition);
}

/** A type that is named makes about a quarter of the moves. */
export function typeShareOf({ filter }: JsonObject): number {
  const named = isJsonObject(filter) && isFixed(filter.pieceType) ? itemsOf(filter.pieceType) : [];
  return named.length > 0 ? Math.min(1, named.length / 4) : 1;
}

/** Few moves promote. */
function shareOf(raw: JsonObject): number {
  const { where } = raw;
  const [first] = isJsonObject(where) && where.kind === "and" ? itemsOf(where.conditions) : [];
  return typeShareOf(raw) / (JSON.stringify(first ?? null) === IS_PROMOTION ? 4 : 1);
}

function merged(into: SplitWork, other: SplitWork, times = 1): void {
  for (const part of ["each", "once"] as const) {
    for (const [kind, amount] of other[part])
      into[part].set(kind, (into[part].get(kind) ?? 0) + amount * (part === "each" ? times : 1));
  }
}

function demandOf(node: Node, confine: JsonObject | undefined, size: GameSize): Demand {
  const { definition, raw, filter, path } = node;
  const { kind, shape, amount } = definition;
  const isGranted = path.includes(".");
  const attr =
    typeof raw.attr === "string" && kind !== "absorb-damage-with-attribute" ? raw.attr : null;
  const isAura = kind === "add-aura";
  // A trigger works out a grant's target and amount once, on its own budget.
  const keys = Object.keys(shape).filter(
    (key) =>
      !["attr", "blastFilter", "lifetime", "target"].includes(key) &&
      !(isGranted && key === amount),
  );
  const own = workOf(shape, raw, keys, size);
  if (confine) merged(own, workOf(CONFINE, { filter: confine }, ["filter"], size));
  const work: SplitWork = {
    each: new Map([["steps", isAura ? size.squares / 8 + size.markers / 8 : 0]]),
    once: new Map(),
  };
  const width = 2 * Number(raw.radius) + 1;
  const sources = Math.min(size.pieces, (width * width * size.pieces) / size.squares);
  const hasKindFilters =
    (filter?.depends ?? "kind") === "kind" && raw.affects === undefined && !confine;
  if (isAura && hasKindFilters) work.each.set("steps", (work.each.get("steps") ?? 0) + sources);
  else merged(work, own, isAura ? sources : 1);
  const isComputed = amount !== undefined && !isGranted && !isFixed(raw[amount]);
  const ofFilter = filter?.depends ?? "kind";
  const followsBoard =
    isAura ||
    isComputed ||
    confine?.where !== undefined ||
    (isGranted && filter !== null && raw.target === undefined && ofFilter !== "kind");
  const shapesPiece = attr === null || ATTRIBUTES.get(attr)?.shapesMovement === true;
  const changesWays = (attr !== null && shapesPiece) || CHANGING_WAYS.includes(kind);
  const isVeto = kind === "forbid-move" && (raw.stillChecks === true || needsWholeMove(raw.where));
  const onlyAdds = isAura
    ? attr === "RangeBonus"
    : !isComputed && (kind === "set-moves-also-as" || attr === "MovesAlsoAs");
  return {
    ...work,
    node,
    attr,
    role: isVeto ? "veto" : (ROLES[kind] ?? (shapesPiece ? "piece" : "attribute")),
    share: shareOf(raw),
    depends: followsBoard
      ? "position"
      : ofFilter === "kind" && (isGranted || confine)
        ? "piece"
        : ofFilter,
    isUnbounded: kind === "set-edges" || (changesWays && !onlyAdds),
    seesAttacks: kind === "forbid-move" && !isForQuietMoves(raw.where),
  };
}

function blastOf(demand: Demand, size: GameSize): Demand[] {
  const { definition, raw } = demand.node;
  if (raw.blastFilter === undefined) return [];
  const work = workOf(definition.shape, raw, ["blastFilter"], size);
  return [{ ...demand, ...work, role: "blast", depends: "position" }];
}

const known = new WeakMap<Rule, { readonly key: string; readonly demands: readonly Demand[] }>();

export function demandsOf(
  rule: Rule,
  confine: JsonObject | undefined,
  size: GameSize,
): readonly Demand[] {
  const key = JSON.stringify([size, confine]);
  const last = known.get(rule);
  if (last?.key === key) return last.demands;
  const demands = [...ruleTreeOf(rule).nodes.values()]
    .filter(({ definition }) => isPassive(definition) || definition.declare !== undefined)
    .map((node) => demandOf(node, confine, size))
    .flatMap((demand) => [demand, ...blastOf(demand, size)]);
  known.set(rule, { key, demands });
  return demands;
}
