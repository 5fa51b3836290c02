import { boundedCache, getOrCompute } from "../../../kit/cache.js";
import type { GameRules, MoveTables } from "../../board/compiled-rules.js";
import { type Geometry, geometryOf } from "../../board/geometry.js";
import type { Position } from "../../board/position.js";
import { usualGame } from "../../board/usual-game.js";
import type { MarkerKind, PieceType } from "../../types/basics.js";
import type { Rule } from "../../types/rule.js";
import type { Origin, Rulebook, Scope } from "../../types/state.js";
import { type Context, contextOf, type PieceFilter } from "../language/context.js";
import { nested } from "../language/fields.js";
import { factsOf, LAST_MOVE, pieceTypesFor } from "./analysis.js";
import { dependenciesOfParams } from "./dependencies.js";
import { compileNested, type Node, type RuleTree, ruleTreeOf } from "./rule-tree.js";

const USUAL_WEIGHT = 5;

/** A rulebook made ready to run. Its rules are compiled when they are first needed. */
export class Program {
  readonly book: Rulebook;
  readonly geometry: Geometry;
  readonly types: readonly PieceType[];
  readonly usualGame: GameRules;
  readonly usesHands: boolean;
  readonly capturesToHand: boolean;
  readonly revives: boolean;
  /** A FEN marks promoted pieces with `~`. */
  readonly marksPromoted: boolean;
  readonly markerKinds: readonly MarkerKind[];
  readonly readsChecks: boolean;
  readonly readsHasMoved: boolean;
  readonly gates: boolean;
  readonly readsLastMove: boolean;
  /** For each of the filters that confine rules: see attack-questions.ts. */
  readonly filtersAsk: readonly number[];
  /** Each card's weight in whole hundredths, in the deck's order. */
  readonly deckWeights: readonly number[];
  /** See `Position`. */
  readonly knownMoveTables = new Map<string | number, MoveTables>();
  private readonly filters: readonly PieceFilter[];
  private readonly trees: (RuleTree | undefined)[];

  constructor(book: Rulebook) {
    const facts = book.rules.map(factsOf);
    this.book = book;
    this.geometry = geometryOf(book.board);
    this.types = pieceTypesFor(book.rules);
    this.usesHands = facts.some((rule) => rule.usesHands);
    this.usualGame = usualGame(this.geometry);
    this.capturesToHand = facts.some((rule) => rule.capturesToHand);
    this.revives = facts.some((rule) => rule.revives);
    this.marksPromoted = facts.some((rule) => rule.marksPromoted);
    this.markerKinds = [...new Set(facts.flatMap((rule) => rule.markerKinds))];
    this.readsChecks = facts.some((rule) => rule.readsChecks);
    this.gates = facts.some((rule) => rule.gates);
    this.readsHasMoved = facts.some((rule) => rule.readsHasMoved);
    this.readsLastMove =
      facts.some((rule) => rule.readsLastMove) || LAST_MOVE.test(JSON.stringify(book.filters));
    this.filtersAsk = book.filters.map(
      (filter) => dependenciesOfParams({ filter: nested("piece-filter", "") }, { filter }).asks,
    );
    this.deckWeights = (book.draft?.deck ?? []).map((rule) =>
      Math.round((book.rules[rule].card?.weight ?? USUAL_WEIGHT) * 100),
    );
    this.trees = book.rules.map(() => undefined);
    this.filters = book.filters.map(
      (filter) => compileNested("piece-filter", filter) as PieceFilter,
    );
  }

  rule(origin: Pick<Origin, "rule">): Rule {
    return this.book.rules[origin.rule];
  }

  compiled({ rule }: Pick<Origin, "rule">): RuleTree {
    this.trees[rule] ??= ruleTreeOf(this.book.rules[rule]);
    return this.trees[rule];
  }

  node(origin: Origin, path: string): Node {
    const node = this.compiled(origin).nodes.get(path);
    if (!node)
      throw new RangeError(`The rule "${this.rule(origin).id}" has no primitive at ${path}.`);
    return node;
  }

  confine(origin: Origin): PieceFilter | null {
    return origin.filter === undefined ? null : this.filters[origin.filter];
  }

  context(pos: Position, scope: Scope): Context {
    return contextOf(pos, scope, this.confine(scope.origin), this.rule(scope.origin));
  }
}

const byBook = new WeakMap<Rulebook, Program>();
// A game read back from JSON has an equal rulebook, not the same one.
const byText = boundedCache<Program>(64);

const textNumbers = boundedCache<number>(2000);
const ruleNumbers = new WeakMap<Rule, number>();
let nextNumber = 0;

/** Equal rules get one number, so that a new game with the same deck need not write it all out. */
function numberOf(rule: Rule): number {
  return getOrCompute(ruleNumbers, rule, () =>
    textNumbers(JSON.stringify(rule), () => nextNumber++),
  );
}

export function programOf(book: Rulebook): Program {
  let program = byBook.get(book);
  if (!program) {
    const key = JSON.stringify({ ...book, rules: book.rules.map(numberOf) });
    program = byText(key, () => new Program(book));
    byBook.set(book, program);
  }
  return program;
}

export function scopeOf(origin: Origin, event: Scope["event"] = {}): Scope {
  return { origin, chooser: origin.chooser, event, vars: {} };
}
