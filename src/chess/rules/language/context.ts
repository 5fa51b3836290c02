import { type Side, sideFor } from "../../board/cell.js";
import type { Dependence } from "../../board/compiled-rules.js";
import type { Position } from "../../board/position.js";
import type { Color } from "../../types/basics.js";
import type { Rule } from "../../types/rule.js";
import type { Scalar, Scope, Value, Values } from "../../types/state.js";

/** All that a value or a test is worked out from. */
export interface Context {
  readonly pos: Position;
  readonly scope: Scope;
  /** The filter that confines the rule. */
  readonly confine: PieceFilter | null;
  readonly rule: Pick<Rule, "sides" | "counters">;
  /** For a passive: what it has worked out for the list of moves that is under way. */
  readonly memo: Memo | null;
  /** The candidate that a filter is testing. */
  readonly it: Scalar | null;
  /** The side that `ally` means, where that is not the side of `self`. */
  readonly ally: Side | null;
  /** The player being asked to choose. */
  readonly asked: Color | null;
  /** The move being tested, which has not been made. */
  readonly testing: number | null;
}

export interface Memo {
  listNumber: number;
  /** For White's moves and pieces, then Black's. */
  readonly values: readonly Map<object, Value>[];
}

export type Expression = (ctx: Context) => Value;
export type Test = (ctx: Context) => boolean;

/** Pieces, squares or markers that a filter picks out. */
export interface Selection {
  readonly of: "piece" | "square" | "marker";
  readonly depends: Dependence;
  /** In square order, unless the filter gives another. `within` limits it to some squares. */
  select(ctx: Context, within?: readonly number[]): Scalar[];
  /** Whether `select` would give anything, where that can be told sooner. */
  some?(ctx: Context): boolean;
  /** Whether it picks out this square, or something on it. */
  covers(ctx: Context, square: number): boolean;
}

export interface PieceFilter extends Selection {
  /** The piece need not be on the board: a trigger asks about the dead too. */
  matches(ctx: Context, cell: number, square: number): boolean;
  /** `matches` for many pieces, with the filter's own values worked out once. */
  tester(ctx: Context): (cell: number, square: number) => boolean;
  /** The part of `matches` that looks only at the piece's kind. */
  concerns(ctx: Context, cell: number): boolean;
}

export function contextOf(
  pos: Position,
  scope: Scope,
  confine: PieceFilter | null,
  rule: Context["rule"],
  memo: Memo | null = null,
): Context {
  return { pos, scope, confine, rule, memo, it: null, ally: null, asked: null, testing: null };
}

// Contexts are copied for every candidate and every move tested, so the copies are spelled out.

function derived(ctx: Context, scope: Scope, it: Scalar | null, testing: number | null): Context {
  return {
    pos: ctx.pos,
    scope,
    confine: ctx.confine,
    rule: ctx.rule,
    memo: ctx.memo,
    it,
    ally: ctx.ally,
    asked: ctx.asked,
    testing,
  };
}

export function withEvent(ctx: Context, event: Values, testing = ctx.testing): Context {
  const { origin, chooser, vars } = ctx.scope;
  return derived(ctx, { origin, chooser, event, vars }, ctx.it, testing);
}

export function bound(scope: Scope, name: string | null | undefined, value: Value): Scope {
  if (!name) return scope;
  const { origin, chooser, event, vars } = scope;
  return { origin, chooser, event, vars: { ...vars, [name]: value } };
}

export function withCandidate(ctx: Context, it: Scalar, name: string | null): Context {
  return derived(ctx, bound(ctx.scope, name, it), it, ctx.testing);
}

const NO_RULE: Context["rule"] = {};

/** For the filter that confines a rule: there `ally` means the rule's chooser. */
export function forChooser({ pos, scope, memo, it, asked, testing }: Context): Context {
  const ally = sideFor(scope.origin.chooser);
  return { pos, scope, confine: null, rule: NO_RULE, memo, it, ally, asked, testing };
}

/** See sides.ts. */
export function treatsSidesAlike({ rule }: Context): boolean {
  return rule.sides === "alike";
}

/** For the filter that says which pieces a block is about. The same, unless the rule treats both sides alike. */
export function forOwnSide(ctx: Context): Context {
  if (!treatsSidesAlike(ctx)) return forChooser(ctx);
  const { pos, scope, memo, it, asked, testing } = ctx;
  return { pos, scope, confine: null, rule: ctx.rule, memo, it, ally: null, asked, testing };
}

/** Pays for one step of work. Once the fuel is gone, selections are empty, so every rule ends. */
export function burn(pos: Position, steps = 1): boolean {
  pos.fuel -= steps;
  pos.watch?.(steps);
  return pos.fuel > 0;
}
