import { legsOf, MAX_LEGS } from "../../board/betza.js";
import {
  BLACK,
  CROWNED,
  colorOf,
  KINDS_PER_TYPE,
  typeOf,
  UNCROWNED,
  WHITE,
} from "../../board/cell.js";
import {
  type CompiledRules,
  IS_PAWN,
  IS_ROYAL,
  type Obligation,
  type Royalty,
  type TurnRule,
} from "../../board/compiled-rules.js";
import { MAX_EXTRA_NOTATIONS } from "../../board/move-tables.js";
import { KING } from "../../board/piece-types.js";
import type { Position } from "../../board/position.js";
import { recrown } from "../../board/royals.js";
import { WALK_CAPTURES } from "../../board/walk.js";
import { COLORS } from "../../types/basics.js";
import type { Rule } from "../../types/rule.js";
import type { Extras, Grant, Origin } from "../../types/state.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { MARKER_EFFECTS, MARKER_OBLIGATIONS } from "../language/marker-kinds.js";
import { isPassive } from "../primitives/definition.js";
import {
  type Amendment,
  append,
  PassiveBuilder,
  type PendingRules,
} from "../primitives/passive-builder.js";
import { cardActions } from "./card-actions.js";
import { type Program, scopeOf } from "./program.js";
import type { Node } from "./rule-tree.js";

// Compiles the rules and grants in force into the tables and hooks that the board obeys.

type InForce = Pick<Extras, "rules" | "grants">;

const USUAL_ROYALTY: Royalty = {
  types: [KING],
  by: "check",
  several: false,
  onlyLast: 0,
  checkTogether: false,
};
const ONE_MOVE: TurnRule = { moves: 1, firstTurn: 1, checkEndsTurn: false, computed: null };

function usualRules(program: Program): PendingRules {
  return {
    pieceRules: [],
    modifiers: new Map(),
    auras: [],
    prohibitions: [],
    vetoes: [],
    moveSources: [],
    obligations: [],
    actions: cardActions(program),
    endings: [],
    listeners: new Map(),
    royalty: { white: USUAL_ROYALTY, black: USUAL_ROYALTY },
    turns: { white: ONE_MOVE, black: ONE_MOVE },
    game: program.usualGame,
    stalemate: "draw",
    checkLimit: null,
    edges: "solid",
    prohibits: false,
    oddCaptures: false,
    hasDamage: false,
    addedMoves: [],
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
  node: Node,
  origin: Origin,
  grant: Grant | null,
): readonly Amendment[] {
  const passive = {
    rule: program.rule(origin),
    node: node.path,
    source: node,
    asks: Math.max(node.asks, origin.filter === undefined ? 0 : program.filtersAsk[origin.filter]),
    scope: grant?.scope ?? scopeOf(origin),
    // A piece that a trigger has picked out is not tested again.
    confine: typeof grant?.target === "number" ? null : program.confine(origin),
    filter: node.filter,
    grant,
    ownSelf: grant === null || program.compiled(origin).top.includes(node),
  };
  const builder = new PassiveBuilder(program, passive);
  node.definition.declare?.(node.params, builder, node.raw);
  return builder.amendments;
}

function declareRule(program: Program, origin: Origin): readonly Amendment[] {
  return program.compiled(origin).top.flatMap((node) => {
    const { kind, category, declare: isDeclared } = node.definition;
    if (category !== "trigger" || isDeclared)
      return hasOwnLength(node) ? [] : declare(program, node, origin, null);
    const listener = { origin, node: node.path };
    return (rules: PendingRules) => append(rules.listeners, kind, listener);
  });
}

/** By activation and by grant. One grant more or less then costs little, however many are in force. */
type Declared = ReadonlyMap<Origin | Grant, readonly Amendment[]>;

function declareAll(program: Program, { rules, grants }: InForce, before?: Declared): Declared {
  const declared = new Map<Origin | Grant, readonly Amendment[]>();
  for (const { origin } of rules)
    declared.set(origin, before?.get(origin) ?? declareRule(program, origin));
  for (const grant of grants) {
    const { origin } = grant.scope;
    declared.set(
      grant,
      before?.get(grant) ?? declare(program, program.node(origin, grant.node), origin, grant),
    );
  }
  return declared;
}

function startCounters(program: Program, pending: PendingRules, { rules, grants }: InForce): void {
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
      pending.modifiers.set(name, [...starts, ...(pending.modifiers.get(name) ?? [])]);
    }
  }
}

interface Roles extends Pick<CompiledRules, "roles" | "entry" | "checkedSides"> {
  /** A blank table by kind. Copying one is quicker than filling one. */
  readonly blank: readonly undefined[];
}

function buildRoles({ types }: Program, { royalty }: PendingRules): Roles {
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

/** Royalty seldom changes in a game, so the tables made for the last rules usually serve. */
function rolesOf(program: Program, pending: PendingRules): Roles {
  const { white, black } = pending.royalty;
  const isUsual = white === USUAL_ROYALTY && black === USUAL_ROYALTY;
  const key = isUsual ? "" : `${white.by}${white.types} ${black.by}${black.types}`;
  const last = lastRoles.get(program);
  if (last?.key === key) return last;
  const built = { ...buildRoles(program, pending), key };
  lastRoles.set(program, built);
  return built;
}

/** Those that an attribute or a kind of marker brings. They narrow the moves before any rule's own. */
function builtInObligations({ markerKinds }: Program, { modifiers }: PendingRules): Obligation[] {
  // Loops, because this runs at every card and grant, and `flatMap` is slow.
  const obligations: Obligation[] = [];
  for (const name of modifiers.keys()) {
    const obligation = ATTRIBUTES.get(name)?.obligation;
    if (obligation) obligations.push(obligation);
  }
  for (const kind of markerKinds) {
    const obligation = MARKER_OBLIGATIONS[kind];
    if (obligation) obligations.push(obligation);
  }
  return obligations;
}

function crowdsDirections({ types }: Program, { addedMoves }: PendingRules): Origin | null {
  if (addedMoves.length === 0) return null;
  const mostOfType = Math.max(...types.map(({ betza }) => legsOf(betza).length));
  let legs = mostOfType;
  for (const { betza } of addedMoves) legs += betza === null ? mostOfType : legsOf(betza).length;
  const mayDrop = legs > MAX_LEGS || addedMoves.length > MAX_EXTRA_NOTATIONS;
  return mayDrop ? addedMoves[addedMoves.length - 1].origin : null;
}

function extendsList({ vetoes, moveSources, game }: PendingRules): boolean {
  const passes = game.mayPass | game.passesIfStuck;
  return vetoes.length + moveSources.length + passes > 0 || (game.gating ?? game.wall) !== null;
}

function sameItems(one: readonly object[], other: readonly object[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

function compileRules(
  program: Program,
  { rules, grants }: InForce,
  before?: CompiledRules,
): CompiledRules {
  const pending = usualRules(program);
  const declared = declareAll(program, { rules, grants }, before?.declared as Declared | undefined);
  for (const amendments of declared.values()) for (const amend of amendments) amend(pending);
  for (const addAura of pending.auras) addAura(pending);
  startCounters(program, pending, { rules, grants });

  const { roles, entry, checkedSides, blank } = rolesOf(program, pending);
  const conditional = pending.pieceRules.filter(({ depends }) => depends === "position");
  const crowded = crowdsDirections(program, pending);
  const { royalty } = pending;
  const timeless = grants.length === 0 && rules.every(({ until }) => until === null);
  const oneMoveATurn = COLORS.every((color) => pending.turns[color] === ONE_MOVE);
  const keepsCount = pending.checkLimit !== null || program.readsChecks || program.readsLastMove;
  const reacts =
    pending.listeners.size > 0 ||
    pending.actions.length > 0 ||
    pending.hasDamage ||
    pending.game.refusals.length > 0;
  // Most cards and grants leave every piece's moves as they were.
  const movesAsBefore = before?.roles === roles && sameItems(before.pieceRules, pending.pieceRules);
  // Spelled out, so that all rules have one shape and the move generator stays monomorphic.
  return {
    declared,
    pieceRules: pending.pieceRules,
    modifiers: pending.modifiers,
    prohibitions: pending.prohibitions,
    vetoes: pending.vetoes,
    moveSources: pending.moveSources,
    obligations: [...builtInObligations(program, pending), ...pending.obligations],
    markerEffects: MARKER_EFFECTS,
    actions: pending.actions,
    endings: pending.endings,
    listeners: pending.listeners,
    royalty,
    turns: pending.turns,
    game: pending.game,
    stalemate: pending.stalemate,
    checkLimit: pending.checkLimit,
    edges: pending.edges,
    prohibits: pending.prohibits,
    hasDamage: pending.hasDamage,
    crowdsDirections: crowded,
    roles,
    moveTablesByKind: movesAsBefore ? before.moveTablesByKind : blank.slice(),
    singledOut: new Map(),
    checkedSides,
    spareRoyals:
      (royalty.white.onlyLast > 0 ? WHITE : 0) | (royalty.black.onlyLast > 0 ? BLACK : 0),
    extendsList: extendsList(pending),
    entry,
    conditional: conditional.length > 0,
    volatile:
      conditional.some(({ widest }) => widest === null) ||
      (conditional.length > 0 && crowded !== null),
    oddCaptures: pending.oddCaptures || pending.hasDamage,
    quiet: timeless && oneMoveATurn && !reacts && !keepsCount,
  };
}

const MOST_COMPILATIONS = 16;

/** Changes the rules or grants in force, and compiles them anew. */
export function recompile(program: Program, pos: Position, changes: Partial<Extras>): void {
  const { rules = pos.extras.rules, grants = pos.extras.grants } = changes;
  const before = pos.rules;
  const { compilations } = pos;
  const known = compilations?.find(
    (other) => sameItems(other.rules, rules) && sameItems(other.grants, grants),
  );
  const compiled = known?.compiled ?? compileRules(program, { rules, grants }, before);
  if (
    compilations &&
    !known &&
    compilations.unshift({ rules, grants, compiled }) > MOST_COMPILATIONS
  )
    compilations.pop();
  pos.replace(changes, compiled);
  if ((before.spareRoyals | pos.rules.spareRoyals) !== 0) recrown(pos, before);
}

interface Kept {
  readonly program: Program;
  readonly grants: InForce["grants"];
  readonly compiled: CompiledRules;
}

/** By a state's list of rules, which states share for as long as it does not change. */
const kept = new WeakMap<InForce["rules"], Kept>();

export function keepRules(
  program: Program,
  { rules, grants }: InForce,
  compiled: CompiledRules,
): void {
  if (kept.get(rules)?.compiled !== compiled) kept.set(rules, { program, grants, compiled });
}

/** As `compileRules`, but a state that has been loaded before is seldom compiled again. */
export function rulesInForce(program: Program, inForce: InForce): CompiledRules {
  const known = kept.get(inForce.rules);
  if (known?.program === program && known.grants === inForce.grants) return known.compiled;
  const compiled = compileRules(program, inForce);
  keepRules(program, inForce, compiled);
  return compiled;
}
