import type { JsonObject } from "../../kit/json.js";
import { legsOf } from "../board/betza.js";
import { FUEL } from "../board/position.js";
import { factsOf, lengthOf } from "../rules/compiler/analysis.js";
import { type Program, programOf } from "../rules/compiler/program.js";
import { ListCost } from "../rules/cost/list-cost.js";
import { offeredBy, wallsBy } from "../rules/cost/list-length.js";
import { plyCostOf } from "../rules/cost/look-ahead-cost.js";
import { type Demand, demandsOf } from "../rules/cost/passives.js";
import { shapesTables, tableCost } from "../rules/cost/table-cost.js";
import type { GameSize } from "../rules/cost/work.js";
import { LIMITS } from "../rules/language/limits.js";
import type { Problem } from "../types/basics.js";
import type { Rule } from "../types/rule.js";
import type { ChessState } from "../types/state.js";
import type { ResolvedSetup } from "./resolve.js";

// A passive that ran out of fuel would change the game, so a setup that might is refused.

/** A rule of a setup, with its path there. */
export interface Placed {
  readonly rule: Rule;
  readonly path: string;
  readonly filter?: JsonObject;
}

type Costed = Placed & { readonly demands: readonly Demand[] };

const DROPPED_TYPES = 5;
const USUAL_MARKERS = 32;
const USUAL_DIRECTIONS = 12;
const MOST_MOBILITY = 5;

function sizeOf(setup: ResolvedSetup, { board, hands }: ChessState, program: Program): GameSize {
  const squares = program.geometry.squares.length;
  const inHand = [hands.white, hands.black]
    .flatMap(Object.values)
    .reduce((sum, count) => sum + count, 0);
  const grows = program.book.rules.some((rule) => factsOf(rule).addsPieces) ? squares / 8 : 0;
  const pieces = Math.min(squares, board.filter(Boolean).length + inHand + grows);
  // A few pieces on an open board have many moves each.
  const ofType = Math.max(...program.types.map(({ betza }) => legsOf(betza).length));
  const added = new Set(placedRules(setup).flatMap(({ rule }) => factsOf(rule).addedMoves));
  const directions = [...added].reduce((sum, betza) => sum + legsOf(betza).length, ofType);
  const mobility = Math.max(1, Math.min(MOST_MOBILITY, directions / USUAL_DIRECTIONS));
  const onBoard = (mobility * Math.max(pieces, squares / 2) * Math.sqrt(squares)) / 4;
  const held = program.book.rules.reduce((sum, rule) => sum + factsOf(rule).typesToHand, 0);
  const drops = (Math.min(DROPPED_TYPES, inHand + held) * squares) / 2;
  return {
    squares,
    pieces,
    markers: program.markerKinds.length > 0 ? USUAL_MARKERS : 0,
    moves: onBoard + drops,
  };
}

export function placedRules({ variant, rules }: ResolvedSetup): Placed[] {
  const placed = (entries: ResolvedSetup["rules"], path: string): Placed[] =>
    entries.map(({ rule, filter }, at) => ({ rule, filter, path: `${path}[${at}]` }));
  return [...placed(variant.rules, "variant.rules"), ...placed(rules, "rules")];
}

/** The dearest cards that can be in force together. */
function dearestCards({ draft }: ResolvedSetup, size: GameSize): Costed[] {
  if (!draft) return [];
  const cards = draft.deck.map((rule, at) => {
    const demands = demandsOf(rule, undefined, size);
    const cost = new ListCost(demands, size).shares().reduce((sum, share) => sum + share, 0);
    const outlasts = demands.some(({ node }) =>
      JSON.stringify(node.raw.lifetime ?? "").includes("permanent"),
    );
    const length = outlasts ? null : lengthOf(rule, rule.card?.plies?.[1] ?? null);
    return { rule, path: `draft.deck[${at}]`, demands, cost, length };
  });
  const timed = cards
    .filter(({ length }) => length !== null)
    .sort((one, other) => other.cost - one.cost);
  const together =
    Math.floor(Math.max(0, ...timed.map(({ length }) => length ?? 0)) / draft.every) + 1;
  return [...cards.filter(({ length }) => length === null), ...timed.slice(0, together)];
}

/** `node` is a primitive's place in its rule, such as `0.primitives.2`. */
export function tooDear({ rule, path }: Placed, node: string, kind: string, why: string): Problem {
  const block = node
    .replace(/\.([a-z]+)\.(\d+)/g, ".params.$1[$2]")
    .replace(/^\d+/, "primitives[$&]");
  const number = Number.parseInt(node, 10) + 1;
  const where = node.includes(".")
    ? `The ${kind} inside block ${number}`
    : `Block ${number} (${kind})`;
  return {
    code: "setup.too-dear",
    path: `${path}.${block}`,
    message: `${where} of "${rule.name}" ${why}`,
  };
}

function blame(rules: readonly Costed[], demand: Demand, why: string): Problem {
  const owner = rules.findLast(({ demands }) => demands.includes(demand)) ?? rules[0];
  return tooDear(owner, demand.node.path, demand.node.definition.kind, why);
}

function costProblem(setup: ResolvedSetup, program: Program, size: GameSize): Problem | null {
  const inForce = placedRules(setup).map((placed) => ({
    ...placed,
    demands: demandsOf(placed.rule, placed.filter, size),
  }));
  const rules = [...inForce, ...dearestCards(setup, size)];
  const demands = rules.flatMap((rule) => rule.demands);
  if (demands.length > LIMITS.passives)
    return blame(
      rules,
      demands[LIMITS.passives],
      `is past the ${LIMITS.passives} passives that a game may have in force at once. Leave some out.`,
    );
  const offered = demands.map((demand) => offeredBy(demand, size));
  const walls = demands.map((demand) => wallsBy(demand, size));
  const moves = offered.reduce((sum, count) => sum + count, size.moves);
  if (moves * Math.max(1, ...walls) > LIMITS.listedMoves) {
    const factors = demands.map((_, at) => walls[at] + offered[at] / size.moves);
    const why = `could give a player more than ${LIMITS.listedMoves} moves to choose from. Let it use fewer squares.`;
    return blame(rules, demands[factors.indexOf(Math.max(...factors))], why);
  }
  const plyCost = inForce.reduce((sum, { rule }) => sum + plyCostOf(rule, size), 0);
  const shares = new ListCost(demands, { ...size, moves }, plyCost).shares();
  if (shares.reduce((sum, share) => sum + share, 0) > FUEL) {
    const why =
      "is the dearest part of rules that need too much work to list the moves. Let it look at fewer pieces or squares, or leave some rules out.";
    return blame(rules, demands[shares.lastIndexOf(Math.max(...shares))], why);
  }
  const last = demands.findLast(shapesTables);
  const entries = tableCost(
    rules.map((rule) => rule.demands),
    program.types,
    program.geometry,
  );
  if (entries <= LIMITS.tableEntries) return null;
  const why =
    "gives too many pieces too many ways to move on a board of this size. Let it apply to fewer types, or leave some rules out.";
  if (last) return blame(rules, last, why);
  return blame(
    rules,
    demands.findLast(({ node }) => node.definition.kind === "define-piece") ?? demands[0],
    why,
  );
}

/** Games with one rulebook are started again and again, as in a draft or a playtest. */
const verdicts = new WeakMap<Program, { readonly key: string; readonly problem: Problem | null }>();

/** `state` is the setup's position before any rule is in force. */
export function costProblems(setup: ResolvedSetup, state: ChessState): Problem[] {
  const program = programOf(state.book);
  if (program.book.rules.length === 0) return [];
  const placed = placedRules(setup);
  const size = sizeOf(setup, state, program);
  const key = JSON.stringify([
    size,
    placed.map(({ rule, path, filter }) => [rule.id, path, filter]),
  ]);
  const last = verdicts.get(program);
  const problem = last?.key === key ? last.problem : costProblem(setup, program, size);
  verdicts.set(program, { key, problem });
  return problem ? [problem] : [];
}
