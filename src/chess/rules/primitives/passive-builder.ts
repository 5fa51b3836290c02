import { colorOf, idOf, KIND_BITS, sideFor } from "../../board/cell.js";
import type {
  Action,
  Dependence,
  GameRules,
  Listener,
  Modifier,
  MoveSource,
  Obligation,
  PieceReading,
  PieceRule,
  PieceTest,
  Prohibition,
  Result,
  Royalty,
  Traits,
  TurnRule,
  Veto,
} from "../../board/compiled-rules.js";
import type { Edges, Geometry } from "../../board/geometry.js";
import { NO_TYPE, typeIndex } from "../../board/piece-types.js";
import type { Position } from "../../board/position.js";
import type { Color, PieceType } from "../../types/basics.js";
import type { Ending } from "../../types/moves.js";
import type { Rule } from "../../types/rule.js";
import type { Grant, Origin, Scope, Value } from "../../types/state.js";
import { ATTRIBUTES, ownerOf } from "../language/attributes.js";
import {
  burn,
  type Context,
  contextOf,
  forChooser,
  forOwnSide,
  type PieceFilter,
  withEvent,
} from "../language/context.js";
import { pieceValue } from "../language/values.js";

/** The rules while the passives in force are still adding to them. */
export interface PendingRules {
  pieceRules: PieceRule[];
  modifiers: Map<string, Modifier[]>;
  /** Added after every other modifier, so that setting an attribute does not erase them. */
  auras: Amendment[];
  prohibitions: Prohibition[];
  vetoes: Veto[];
  moveSources: MoveSource[];
  obligations: Obligation[];
  actions: Action[];
  endings: ((pos: Position) => Ending | null)[];
  listeners: Map<string, Listener[]>;
  royalty: Record<Color, Royalty>;
  turns: Record<Color, TurnRule>;
  game: GameRules;
  stalemate: Result;
  checkLimit: number | null;
  edges: Edges;
  prohibits: boolean;
  oddCaptures: boolean;
  hasDamage: boolean;
  /** Each passive that gives pieces more ways to move; `betza` is null for those of a whole type. */
  addedMoves: { readonly origin: Origin; readonly betza: string | null }[];
}

type Lists = Pick<
  PendingRules,
  | "pieceRules"
  | "auras"
  | "prohibitions"
  | "vetoes"
  | "moveSources"
  | "obligations"
  | "actions"
  | "endings"
  | "addedMoves"
>;

export type Amendment = (rules: PendingRules) => void;

/** One passive in force, top-level or granted. */
export interface PassiveInForce {
  readonly rule: Rule;
  readonly node: string;
  /** The same object for every activation and grant of this primitive. */
  readonly source: object;
  /** See attack-questions.ts. */
  readonly asks: number;
  readonly scope: Scope;
  readonly confine: PieceFilter | null;
  readonly filter: PieceFilter | null;
  readonly grant: Grant | null;
  /** Whether `self` is each piece that it is tested on, and not the piece that set off a trigger. */
  readonly ownSelf: boolean;
}

/** Roughly how many steps of fuel it is worth to set a passive to work on a piece or a move. */
export const PASSIVE_COST = 4;

export function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function wider(one: Dependence = "kind", other: Dependence = "kind"): Dependence {
  return one === "position" || other === "kind" ? one : other;
}

/** What a passive declares its rules through. It knows which pieces the passive is about. */
export class PassiveBuilder {
  /** What it has declared. They are made once, and applied each time that the rules are compiled. */
  readonly amendments: Amendment[] = [];
  readonly types: readonly PieceType[];
  readonly geometry: Geometry;
  readonly passive: PassiveInForce;
  readonly depends: Dependence;
  private cached: Context | null = null;
  /** The answers of a filter that looks only at a piece's kind. */
  private readonly byKind: (boolean | undefined)[] = [];

  constructor(board: Pick<Position, "types" | "geometry">, passive: PassiveInForce) {
    this.types = board.types;
    this.geometry = board.geometry;
    this.passive = passive;
    const { filter, confine, grant } = passive;
    // A grant's `relation` follows its trigger's piece, which may change sides.
    const followsSelf = filter !== null && grant?.scope.event.self !== undefined;
    const ofGrant = followsSelf ? "position" : typeof grant?.target === "number" ? "piece" : "kind";
    this.depends = wider(wider(filter?.depends, confine?.depends), ofGrant);
  }

  private get key(): string {
    const { scope, node, grant } = this.passive;
    return `${scope.origin.rule}/${node}${typeof grant?.target === "number" ? "!" : ""}`;
  }

  /** Whether the passive is about every piece. */
  get isUniversal(): boolean {
    const { filter, confine, grant } = this.passive;
    return filter === null && confine === null && typeof grant?.target !== "number";
  }

  context(pos: Position): Context {
    if (this.cached?.pos !== pos) {
      const { scope, confine, rule } = this.passive;
      const memo = { listNumber: -1, values: [new Map(), new Map()] };
      this.cached = contextOf(pos, scope, confine, rule, memo);
    }
    return this.cached;
  }

  /**
   * Evaluates part of the passive. It gives `otherwise` inside a question that it has asked itself,
   * so that nothing is defined in a circle, and when the fuel is gone.
   */
  guarded<T>(pos: Position, otherwise: T, evaluate: () => T): T {
    const { source, asks, scope } = this.passive;
    const { passivesUnderWay } = pos;
    if (asks >= pos.silencedFrom || passivesUnderWay.includes(source)) return otherwise;
    if (pos.lookAheads > 0 && pos.lookingAhead.includes(source)) return otherwise;
    let result = otherwise;
    if (burn(pos, PASSIVE_COST)) {
      passivesUnderWay.push(source);
      result = evaluate();
      passivesUnderWay.pop();
    }
    if (pos.fuel <= 0) pos.starved ??= scope.origin;
    return result;
  }

  /** At the top level, `self` is each piece that the passive is tested on. */
  contextAbout(pos: Position, cell: number): Context {
    const ctx = this.context(pos);
    return this.passive.ownSelf
      ? withEvent(ctx, { self: pieceValue(cell), player: colorOf(cell) })
      : ctx;
  }

  ownerOf(attr: string): "piece" | "color" | "game" {
    return ownerOf(this.passive.rule, attr);
  }

  /** The sides that a colour word means here. */
  colors(word: string): Color[] {
    const { chooser, event } = this.passive.scope;
    const both: Color[] = ["white", "black"];
    if (word === "its-side" || word === "its-enemy")
      return both.filter((color) => (color === event.side) === (word === "its-side"));
    if (word === "chooser" || word === "opponent") {
      return both.filter((color) => (color === chooser) === (word === "chooser"));
    }
    return both.filter((color) => word === "both" || color === word);
  }

  /** The same as SIDE_BITS. */
  sides(word: string): number {
    return this.colors(word).reduce((bits, color) => bits | sideFor(color), 0);
  }

  /** The indexes of those of the types that the game has. */
  typesOf(ids: readonly string[]): number[] {
    const types = ids.map((id) => typeIndex(this.types, id));
    return [...new Set(types)].filter((type) => type !== NO_TYPE);
  }

  readonly applies: PieceTest = (pos, cell, square) => {
    const target = this.passive.grant?.target;
    if (typeof target === "number" && idOf(cell) !== target) return false;
    if (this.passive.filter === null && this.passive.confine === null) return true;
    if (this.depends === "kind") {
      this.byKind[cell & KIND_BITS] ??= this.passesFilters(
        this.filterContext(pos, cell),
        cell,
        square,
      );
      return this.byKind[cell & KIND_BITS] === true;
    }
    // This burns no fuel: its answers are cached, and what fuel is left must not depend on a cache.
    if (this.depends === "piece")
      return this.passesFilters(this.filterContext(pos, cell), cell, square);
    return this.appliesNow(pos, cell, square);
  };

  // Apart from `applies`, which would otherwise allocate for this closure at every call.
  private appliesNow(pos: Position, cell: number, square: number): boolean {
    return this.guarded(pos, false, () =>
      this.passesFilters(this.contextAbout(pos, cell), cell, square),
    );
  }

  amend(amendment: Amendment): void {
    this.amendments.push(amendment);
  }

  /** Replaces some of the game's settings. */
  changeGame(change: (game: GameRules) => Partial<GameRules>): void {
    this.amend((rules) => {
      rules.game = { ...rules.game, ...change(rules.game) };
    });
  }

  /** Adds to one of the lists that the move generator goes through. */
  add<Key extends keyof Lists>(key: Key, item: Lists[Key][number]): void {
    this.amend((rules) => void (rules[key] as unknown[]).push(item));
  }

  /** Says that the move generator cannot take one of its short cuts. */
  flag(key: "prohibits" | "oddCaptures" | "hasDamage"): void {
    this.amend((rules) => {
      rules[key] = true;
    });
  }

  /** Edits what the passive's pieces may do, but not their ways of moving. `ofKind` narrows it further. */
  trait(apply: (traits: Traits) => void, ofKind?: (cell: number) => boolean): void {
    this.add(
      "pieceRules",
      this.pieceRule(apply, () => null, ofKind),
    );
  }

  /** Edits the ways in which the passive's pieces move: `adds` to them, `takes` from them, or `changes` them. */
  reshape(how: "adds" | "takes" | "changes", apply: (traits: Traits) => void): void {
    this.add(
      "pieceRules",
      this.pieceRule(apply, how === "changes" ? null : () => how === "adds" || null),
    );
  }

  private pieceRule(
    apply: PieceRule["apply"],
    widest: PieceRule["widest"],
    ofKind?: (cell: number) => boolean,
  ): PieceRule {
    const read: PieceReading = (pos, cell, square) => this.applies(pos, cell, square) || null;
    const concerns: PieceTest = (pos, cell, square) =>
      (ofKind?.(cell) ?? true) && this.concerns(pos, cell, square);
    const { key, depends } = this;
    return { key, origin: this.passive.scope.origin, depends, widest, concerns, read, apply };
  }

  /** A step of an attribute. `read` gives its value for a piece, or null where it has none. */
  modifier(
    name: string,
    { owner, read, fold }: Modifier,
    depends: Dependence,
    widest: PieceRule["widest"] = null,
  ): Amendment {
    const { origin } = this.passive.scope;
    const modifier = { owner, origin, read, fold };
    const apply = (traits: Traits, value: Value): void => {
      traits.attributes[name] = fold(traits.attributes[name] ?? null, value);
    };
    const concerns = depends === "position" ? () => true : this.concerns;
    const pieceRule = ATTRIBUTES.get(name)?.shapesMovement
      ? { key: this.key, origin, depends, widest, concerns, read, apply }
      : null;
    return (rules) => {
      append(rules.modifiers, name, modifier);
      if (name === "MovesAlsoAs") rules.addedMoves.push({ origin, betza: null });
      if (name === "Hp" || name === "AttackBonus") rules.hasDamage = true;
      if (pieceRule) rules.pieceRules.push(pieceRule);
    };
  }

  private readonly concerns: PieceTest = (pos, cell) => {
    const { filter, confine } = this.passive;
    if (this.depends === "position" || (filter === null && confine === null)) return true;
    const ctx = this.filterContext(pos, cell);
    return (
      (filter?.concerns(ctx, cell) ?? true) && (confine?.concerns(forChooser(ctx), cell) ?? true)
    );
  };

  /** For a filter that looks at nothing but its piece. Only `relation` may need that as `self`. */
  private filterContext(pos: Position, cell: number): Context {
    return this.passive.rule.sides === "alike" ? this.contextAbout(pos, cell) : this.context(pos);
  }

  private passesFilters(ctx: Context, cell: number, square: number): boolean {
    const { filter, confine, ownSelf } = this.passive;
    if (confine && !confine.matches(forChooser(ctx), cell, square)) return false;
    return filter === null || filter.matches(ownSelf ? forOwnSide(ctx) : ctx, cell, square);
  }
}
