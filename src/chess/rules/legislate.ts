import {
  BLACK,
  CROWNED,
  colorOf,
  KINDS_PER_TYPE,
  typeOf,
  UNCROWNED,
  WHITE,
} from "../board/cell.js";
import { IS_PAWN, IS_ROYAL, type Laws, type Royalty, type TurnLaw } from "../board/laws.js";
import { KING } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { WALK_CAPTURES } from "../board/walk.js";
import { COLORS } from "../types/basics.js";
import type { Rule } from "../types/rule.js";
import type { Extras, Grant, Origin } from "../types/state.js";
import type { Node } from "./compile.js";
import { append, type Bill, Lawmaker } from "./lawmaker.js";
import { isPassive } from "./primitives/definition.js";
import { type Program, scopeOf } from "./program.js";

// Compiles the rules and grants in force into the laws that the board obeys.

type InForce = Pick<Extras, "rules" | "grants">;

const USUAL_ROYALTY: Royalty = { types: [KING], by: "check", several: false };
const ONE_MOVE: TurnLaw = { moves: 1, firstTurn: 1, checkEndsTurn: false };

function usualBill(): Bill {
  return {
    pieceLaws: [],
    modifiers: new Map(),
    auras: [],
    prohibitions: [],
    obligations: [],
    actions: [],
    endings: [],
    listeners: new Map(),
    royalty: { white: USUAL_ROYALTY, black: USUAL_ROYALTY },
    turns: { white: ONE_MOVE, black: ONE_MOVE },
    stalemate: "draw",
    checkLimit: null,
    edges: "solid",
    prohibits: false,
    oddCaptures: false,
    hasDamage: false,
  };
}

/** A top-level passive with a length of its own is granted as its rule begins, so that it can end first. */
export function hasOwnLength({ definition, raw }: Node): boolean {
  const { lifetime } = raw;
  const kind =
    typeof lifetime === "object" && lifetime !== null && "kind" in lifetime ? lifetime.kind : null;
  return isPassive(definition) && kind === "moves";
}

function declare(
  program: Program,
  bill: Bill,
  node: Node,
  origin: Origin,
  grant: Grant | null,
): void {
  const mandate = {
    rule: program.rule(origin),
    node: node.path,
    scope: grant?.scope ?? scopeOf(origin),
    // A piece that a trigger has picked out is not tested again.
    confine: typeof grant?.target === "number" ? null : program.confine(origin),
    filter: node.filter,
    grant,
  };
  node.definition.declare?.(node.params, new Lawmaker(bill, program, mandate), node.raw);
}

function startCounters(program: Program, bill: Bill, { rules, grants }: InForce): void {
  const counting: Rule[] = [];
  const note = (origin: Origin): void => {
    const rule = program.rule(origin);
    if (rule.counters && !counting.includes(rule)) counting.push(rule);
  };
  for (const { origin } of rules) note(origin);
  for (const { scope } of grants) note(scope.origin);
  for (const rule of counting) {
    for (const { name, of = "piece", start = 0 } of rule.counters ?? []) {
      if (start === 0) continue;
      const owners = of === "color" ? COLORS : [of];
      const starts = owners.map((owner) => ({ owner, read: () => start, fold: () => start }));
      bill.modifiers.set(name, [...starts, ...(bill.modifiers.get(name) ?? [])]);
    }
  }
}

interface Roles extends Pick<Laws, "roles" | "entry" | "checkedSides"> {
  /** A blank table by kind. Copying one is quicker than filling one. */
  readonly blank: readonly undefined[];
}

function buildRoles({ types }: Program, { royalty }: Bill): Roles {
  const checkedSides =
    (royalty.white.by === "check" ? WHITE : 0) | (royalty.black.by === "check" ? BLACK : 0);
  const roles = new Uint8Array(types.length * KINDS_PER_TYPE).map((_, kind) => {
    if (!(kind & (WHITE | BLACK))) return 0;
    const byType = !(kind & UNCROWNED) && royalty[colorOf(kind)].types.includes(typeOf(kind));
    return (kind & CROWNED || byType ? IS_ROYAL : 0) | (types[typeOf(kind)].pawn ? IS_PAWN : 0);
  });
  const entry = roles.map((role, kind) =>
    role & IS_ROYAL && kind & checkedSides ? 0 : WALK_CAPTURES,
  );
  return { roles, entry, checkedSides, blank: Array.from(roles, () => undefined) };
}

const lastRoles = new WeakMap<Program, Roles & { readonly key: string }>();

/** Royalty seldom changes in a game, so the tables made for the last laws usually serve. */
function rolesOf(program: Program, bill: Bill): Roles {
  const { white, black } = bill.royalty;
  const isUsual = white === USUAL_ROYALTY && black === USUAL_ROYALTY;
  const key = isUsual ? "" : `${white.by}${white.types} ${black.by}${black.types}`;
  const last = lastRoles.get(program);
  if (last?.key === key) return last;
  const built = { ...buildRoles(program, bill), key };
  lastRoles.set(program, built);
  return built;
}

export function legislate(program: Program, { rules, grants }: InForce): Laws {
  const bill = usualBill();
  for (const { origin } of rules) {
    for (const node of program.compiled(origin).top) {
      const { kind, category } = node.definition;
      if (category === "trigger" && !node.definition.declare) {
        append(bill.listeners, kind, { origin, node: node.path });
      } else if (!hasOwnLength(node)) declare(program, bill, node, origin, null);
    }
  }
  for (const grant of grants) {
    declare(program, bill, program.node(grant.scope.origin, grant.node), grant.scope.origin, grant);
  }
  for (const addAura of bill.auras) addAura();
  startCounters(program, bill, { rules, grants });

  const { roles, entry, checkedSides, blank } = rolesOf(program, bill);
  const timeless = grants.length === 0 && rules.every(({ until }) => until === null);
  const oneMoveATurn = COLORS.every((color) => bill.turns[color] === ONE_MOVE);
  const countsChecks = bill.checkLimit !== null || program.readsChecks;
  const reacts = bill.listeners.size > 0 || bill.actions.length > 0 || bill.hasDamage;
  // Spelled out, so that all laws have one shape and the move generator stays monomorphic.
  return {
    pieceLaws: bill.pieceLaws,
    modifiers: bill.modifiers,
    prohibitions: bill.prohibitions,
    obligations: bill.obligations,
    actions: bill.actions,
    endings: bill.endings,
    listeners: bill.listeners,
    royalty: bill.royalty,
    turns: bill.turns,
    stalemate: bill.stalemate,
    checkLimit: bill.checkLimit,
    edges: bill.edges,
    prohibits: bill.prohibits,
    hasDamage: bill.hasDamage,
    roles,
    profiles: blank.slice(),
    singledOut: new Map(),
    checkedSides,
    entry,
    volatile: bill.pieceLaws.some((law) => law.depends === "position"),
    oddCaptures: bill.oddCaptures || bill.hasDamage,
    quiet: timeless && oneMoveATurn && !reacts && !countsChecks,
  };
}

/** Changes the rules or grants in force, and the laws with them. */
export function amend(program: Program, pos: Position, changes: Partial<Extras>): void {
  const { rules = pos.extras.rules, grants = pos.extras.grants } = changes;
  pos.replace(changes, legislate(program, { rules, grants }));
}
