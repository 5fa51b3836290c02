import { isAttacked } from "../../board/attacks.js";
import { colorOf, otherSide, sideFor, sideOf } from "../../board/cell.js";
import { ACTION, kindOf, MoveList } from "../../board/encoded-move.js";
import { listLegalMovesOnFuel } from "../../board/legal-moves.js";
import type { Position } from "../../board/position.js";
import type { Scalar, Value } from "../../types/state.js";
import { ATTRIBUTE_OF, checkAttributeOwner, sayAttribute } from "./attribute-of.js";
import { ATTRIBUTES, readAttribute } from "./attributes.js";
import { bracketed, negated, sayMoveTest } from "./clauses.js";
import { burn, type Context, type Test } from "./context.js";
import { a, either, listed, phrase } from "./english.js";
import { probeOf, probing, SIMULATION_COST } from "./event-facts.js";
import { type Form, fits, form, listOf, nested, oneOf, optional, seeing, value } from "./fields.js";
import { thereIs } from "./noun-phrases.js";
import {
  areSame,
  firstOf,
  isPresent,
  mapValue,
  scalars,
  toCell,
  toColors,
  toNumber,
  toSquare,
  toSquares,
} from "./values.js";

export const HANDS = ["rock", "paper", "scissors"] as const;
const LISTING_COST = 2000;

type Relation = (pos: Position, left: Scalar, right: Scalar) => boolean;

function ordering(holds: (left: number, right: number) => boolean): Relation {
  return (pos, left, right) => {
    const [first, second] = [toNumber(pos, left), toNumber(pos, right)];
    return first !== null && second !== null && holds(first, second);
  };
}

const COMPARISONS = {
  "=": { words: "is", holds: areSame },
  "!=": { words: "is not", holds: (pos, left, right) => !areSame(pos, left, right) },
  "<": { words: "is less than", holds: ordering((left, right) => left < right) },
  "<=": { words: "is at most", holds: ordering((left, right) => left <= right) },
  ">": { words: "is greater than", holds: ordering((left, right) => left > right) },
  ">=": { words: "is at least", holds: ordering((left, right) => left >= right) },
} as const satisfies Record<string, { words: string; holds: Relation }>;
type Comparison = keyof typeof COMPARISONS;

/** A missing value fails; a list passes only if each of its items does. */
function holdsForAll(pos: Position, left: Value, right: Value, holds: Relation): boolean {
  const [lefts, rights] = [scalars(left), scalars(right)];
  if (lefts.length === 0 || rights.length === 0 || !burn(pos, lefts.length * rights.length))
    return false;
  return lefts.every((one) => rights.every((other) => holds(pos, one, other)));
}

function duelWinner(duel: Scalar | null): string | null {
  if (typeof duel !== "object" || duel === null || !("attackerHand" in duel)) return null;
  const hands: readonly string[] = HANDS;
  const lead = (hands.indexOf(duel.attackerHand) - hands.indexOf(duel.defenderHand) + 3) % 3;
  return ["tie", "attacker", "defender"][lead];
}

function canMove(ctx: Context, where: Test | null): boolean {
  const { pos } = ctx;
  // Passives decide which moves there are, so they cannot ask.
  if (pos.nesting > 0 || !burn(pos, LISTING_COST)) return false;
  const list = new MoveList();
  listLegalMovesOnFuel(pos, list);
  return list
    .toArray()
    .some((move) => kindOf(move) < ACTION && (!where || where(probing(ctx, probeOf(pos, move)))));
}

/** The conditions that are written as `{ kind, ... }`. Any yes-or-no value is a condition too. */
export const CONDITIONS: readonly Form<Test>[] = [
  form({
    name: "attr-eq",
    help: "An attribute has a value.",
    shape: { ...ATTRIBUTE_OF, value: value("attribute", "The value to compare with.") },
    check: checkAttributeOwner,
    build: (p) => (ctx: Context) => {
      const actual = mapValue(p.entity(ctx), (item) => readAttribute(ctx, item, p.attr));
      return holdsForAll(ctx.pos, actual, p.value(ctx), areSame);
    },
    say: (w, raw) => {
      const subject = sayAttribute(w.entity, w.attr, raw.attr);
      if (ATTRIBUTES.get(String(raw.attr))?.type !== "boolean")
        return `${subject} ${raw.attr === "Hp" ? "are" : "is"} ${w.value}`;
      return raw.value === true ? subject : `it is ${w.value} that ${subject}`;
    },
  }),
  form({
    name: "compare",
    help: "Compares two values.",
    shape: {
      left: value("any", "The first value."),
      op: oneOf(Object.keys(COMPARISONS) as Comparison[], "The comparison."),
      right: value("any", "The second value."),
    },
    check: (raw, inspect) => {
      const [left, right] = [inspect.typeOf(raw.left), inspect.typeOf(raw.right)];
      if (fits(left, right) || fits(right, left) || left === "text" || right === "text") return;
      inspect.report("wrong-type", "right", `A ${left} cannot be compared with a ${right}.`);
    },
    build: (p) => (ctx: Context) =>
      holdsForAll(ctx.pos, p.left(ctx), p.right(ctx), COMPARISONS[p.op].holds),
    say: (w, raw) => `${w.left} ${COMPARISONS[raw.op as Comparison].words} ${w.right}`,
  }),
  form({
    name: "rps-eval",
    help: "Who won at rock, paper, scissors. Outside a capture the chooser counts as the attacker.",
    shape: {
      value: value("duel", "The binding of an `rps` choice."),
      expected: oneOf(["attacker", "defender", "tie"], "The result to test for."),
    },
    build: (p) => (ctx: Context) => duelWinner(firstOf(p.value(ctx))) === p.expected,
    say: (w, raw) =>
      raw.expected === "tie" ? `${w.value} is a tie` : `the ${w.expected} wins ${w.value}`,
  }),
  form({
    name: "and",
    help: "All of these hold.",
    shape: { conditions: listOf(nested("condition", "The conditions.")) },
    build: (p) => (ctx: Context) => p.conditions.every((test) => test(ctx)),
    say: (_, raw, items) => listed(bracketed(items.conditions, raw.conditions), "and"),
  }),
  form({
    name: "or",
    help: "At least one of these holds.",
    shape: { conditions: listOf(nested("condition", "The conditions.")) },
    build: (p) => (ctx: Context) => p.conditions.some((test) => test(ctx)),
    say: (_, raw, items) =>
      phrase(
        items.conditions.length === 2 && "either",
        listed(bracketed(items.conditions, raw.conditions), "or"),
      ),
  }),
  form({
    name: "not",
    help: "This does not hold.",
    shape: { condition: nested("condition", "The condition.") },
    build: (p) => (ctx: Context) => !p.condition(ctx),
    say: (w, raw) => negated(w.condition, raw.condition),
  }),
  form({
    name: "any",
    help: "A filter picks out at least one piece, square or marker.",
    shape: { of: nested("source", "What to look for.") },
    build: (p) => (ctx: Context) => p.of.some?.(ctx) ?? p.of.select(ctx).length > 0,
    say: (w) => thereIs(w.of),
  }),
  form({
    name: "exists",
    help: "A value is not missing, and is not a dead piece or a removed marker.",
    shape: { value: value("any", "The value.") },
    build: (p) => (ctx: Context) => scalars(p.value(ctx)).some((item) => isPresent(ctx.pos, item)),
    say: (w) => `${w.value} is present`,
  }),
  form({
    name: "contains",
    help: "A list holds a value.",
    shape: { list: value("any", "The list."), value: value("any", "The value to look for.") },
    build: (p) => (ctx: Context) => {
      const list = scalars(p.list(ctx));
      for (const item of scalars(p.value(ctx))) {
        if (!burn(ctx.pos, list.length)) continue;
        for (const other of list) if (areSame(ctx.pos, item, other)) return true;
      }
      return false;
    },
    say: (w) =>
      w.list.endsWith(" that it enters or crosses")
        ? `the move enters or crosses ${either(w.value)}`
        : `${either(w.value)} is among ${w.list}`,
  }),
  form({
    name: "matches",
    help: "A piece, living or dead, matches a filter.",
    shape: { target: value("piece", "The piece."), filter: nested("piece-filter", "The filter.") },
    build: (p) => (ctx: Context) =>
      scalars(p.target(ctx)).some((item) => {
        const cell = toCell(ctx.pos, item);
        return cell !== 0 && p.filter.matches(ctx, cell, toSquare(ctx.pos, item));
      }),
    say: (w) => `${w.target} is ${a(w.filter)}`,
  }),
  form({
    name: "attacked",
    help: "A square or a piece is attacked under the rules in force.",
    shape: {
      square: value("square", "The square or piece."),
      by: optional(value("color", "By default the enemy of what stands there, else the opponent.")),
    },
    build: (p) => (ctx: Context) => {
      const { pos } = ctx;
      return toSquares(pos, p.square(ctx)).some((square) => {
        const own = pos.mem[square] ? sideOf(pos.mem[square]) : sideFor(ctx.scope.chooser);
        const attackers = p.by ? toColors(pos, p.by(ctx)) : [colorOf(otherSide(own))];
        return (
          burn(pos, SIMULATION_COST) && attackers.some((by) => isAttacked(pos, square, sideFor(by)))
        );
      });
    },
    say: (w) => phrase(w.square, "is attacked", w.by && `by ${w.by}`),
  }),
  form({
    name: "can-move",
    help: "The side to move has a legal move or drop. False inside a passive that shapes moves.",
    shape: { where: optional(seeing("move", nested("condition", "A test of the move."))) },
    build: (p) => (ctx: Context) => canMove(ctx, p.where),
    say: (w) => phrase("the side to move has a move", w.where && sayMoveTest(w.where)),
  }),
];
