import { colorOf, otherSide, sideFor, sideOf, typeOf } from "../../board/cell.js";
import { ACTION, kindOf, MoveList } from "../../board/encoded-move.js";
import { listLegalMovesOnFuel } from "../../board/legal-moves.js";
import type { Position } from "../../board/position.js";
import type { Scalar, Value } from "../../types/state.js";
import { askAttacked, askBearing, type Bearing } from "./attack-questions.js";
import { ATTRIBUTE_OF, checkAttributeOwner } from "./attribute-of.js";
import { readAttribute } from "./attributes.js";
import { checkOperand, checkOperands, checkOrdered } from "./comparisons.js";
import { burn, type Context, type Test, withEvent } from "./context.js";
import { lookAhead, probeOf, probing } from "./event-facts.js";
import {
  type Form,
  fits,
  flag,
  form,
  isTextual,
  listOf,
  nested,
  oneOf,
  operand,
  optional,
  seeing,
  value,
} from "./fields.js";
import { IN_A_ROW } from "./in-a-row.js";
import { cellsAsSeen } from "./mover.js";
import { impliedSide } from "./sides.js";
import {
  areSame,
  firstOf,
  isPresent,
  mapValue,
  scalars,
  toColors,
  toNumber,
  toSquare,
  toSquares,
} from "./values.js";

export const HANDS = ["rock", "paper", "scissors"] as const;
export const LISTING_COST = 2000;

type Relation = (pos: Position, left: Scalar, right: Scalar) => boolean;

function ordering(holds: (left: number, right: number) => boolean): Relation {
  return (pos, left, right) => {
    const [first, second] = [toNumber(pos, left), toNumber(pos, right)];
    return first !== null && second !== null && holds(first, second);
  };
}

const COMPARISONS = {
  "=": areSame,
  "!=": (pos, left, right) => !areSame(pos, left, right),
  "<": ordering((left, right) => left < right),
  "<=": ordering((left, right) => left <= right),
  ">": ordering((left, right) => left > right),
  ">=": ordering((left, right) => left >= right),
} as const satisfies Record<string, Relation>;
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
  // The validator refuses this in a passive that decides which moves there are.
  if (pos.passivesUnderWay.length > 0 || !burn(pos, LISTING_COST)) return false;
  const { skipsActions } = pos;
  const list = new MoveList();
  pos.skipsActions = true;
  listLegalMovesOnFuel(pos, list);
  pos.skipsActions = skipsActions;
  return list
    .toArray()
    .some((move) => kindOf(move) < ACTION && (!where || where(probing(ctx, probeOf(pos, move)))));
}

function bearingCondition(bearing: Bearing, help: string): Form<Test> {
  return form({
    name: bearing,
    help: `${help} Of several, one pair is enough.`,
    shape: {
      piece: value("piece", `The piece that ${bearing}.`),
      target: value(bearing === "attacks" ? "square" : "piece", `What it ${bearing}.`),
      evenIfForbidden: flag("It counts even where a rule forbids the piece to capture."),
    },
    build: (p) => (ctx: Context) => {
      const { pos } = ctx;
      const living = (value: Value): number[] =>
        toSquares(
          pos,
          scalars(value).filter((item) => isPresent(pos, item)),
        );
      const targets = living(p.target(ctx));
      return living(p.piece(ctx)).some((from) =>
        targets.some((to) => burn(pos) && askBearing(pos, bearing, from, to, p.evenIfForbidden)),
      );
    },
  });
}

/** The conditions that are written as `{ kind, ... }`. Any yes-or-no value is a condition too. */
export const CONDITIONS: readonly Form<Test>[] = [
  form({
    name: "attr-eq",
    help: "An attribute has a value.",
    shape: { ...ATTRIBUTE_OF, value: value("attribute", "The value to compare with.") },
    check: (raw, inspect) => {
      checkAttributeOwner(raw, inspect);
      const type = inspect.attribute(raw.attr)?.type ?? "any";
      if (type === "any" || isTextual(type))
        checkOperand(inspect, "value", raw.value, {
          "ctx-attr": { entity: "rule", attr: raw.attr },
        });
    },
    build: (p) => (ctx: Context) => {
      if (p.attr === "PieceType" && ctx.scope.event.promotedFrom)
        return holdsForAll(ctx.pos, p.entity(ctx), p.value(ctx), (pos, item, type) =>
          cellsAsSeen(ctx, item).some((cell) => pos.types[typeOf(cell)].id === type),
        );
      const actual = mapValue(p.entity(ctx), (item) => readAttribute(ctx, item, p.attr));
      return holdsForAll(ctx.pos, actual, p.value(ctx), areSame);
    },
  }),
  form({
    name: "compare",
    help: "Compares two values.",
    shape: {
      left: operand("left", "right", false, "The first value."),
      op: oneOf(Object.keys(COMPARISONS) as Comparison[], "The comparison."),
      right: operand("right", "left", true, "The second value, of the first one's type."),
    },
    check: (raw, inspect) => {
      const [left, right] = [inspect.typeOf(raw.left), inspect.typeOf(raw.right)];
      if (!fits(left, right) && !fits(right, left) && !isTextual(left) && !isTextual(right))
        inspect.report("wrong-type", "right", `A ${left} cannot be compared with a ${right}.`);
      else if (checkOperands(inspect, raw, "left", "right") && raw.op !== "=" && raw.op !== "!=") {
        checkOrdered(inspect, "left", raw.left);
        checkOrdered(inspect, "right", raw.right);
      }
    },
    build: (p) => (ctx: Context) =>
      holdsForAll(ctx.pos, p.left(ctx), p.right(ctx), COMPARISONS[p.op]),
  }),
  form({
    name: "rps-eval",
    help: "Who won at rock, paper, scissors. Outside a capture the chooser counts as the attacker.",
    shape: {
      value: value("duel", "The binding of an `rps` choice."),
      expected: oneOf(["attacker", "defender", "tie"], "The result to test for."),
    },
    build: (p) => (ctx: Context) => duelWinner(firstOf(p.value(ctx))) === p.expected,
  }),
  form({
    name: "and",
    help: "All of these hold.",
    shape: { conditions: listOf(nested("condition", "The conditions.")) },
    build: (p) => (ctx: Context) => p.conditions.every((test) => test(ctx)),
  }),
  form({
    name: "or",
    help: "At least one of these holds.",
    shape: { conditions: listOf(nested("condition", "The conditions.")) },
    build: (p) => (ctx: Context) => p.conditions.some((test) => test(ctx)),
  }),
  form({
    name: "not",
    help: "This does not hold.",
    shape: { condition: nested("condition", "The condition.") },
    build: (p) => (ctx: Context) => !p.condition(ctx),
  }),
  form({
    name: "any",
    help: "A filter picks out at least one piece, square or marker.",
    shape: { of: nested("source", "What to look for.") },
    build: (p) => (ctx: Context) => p.of.some?.(ctx) ?? p.of.select(ctx).length > 0,
  }),
  form({
    name: "exists",
    help: "A value is not missing, and is not a dead piece or a removed marker.",
    shape: { value: value("any", "The value.") },
    build: (p) => (ctx: Context) => scalars(p.value(ctx)).some((item) => isPresent(ctx.pos, item)),
  }),
  form({
    name: "contains",
    help: "A list holds a value.",
    shape: {
      list: operand("list", "value", false, "The list."),
      value: operand("value", "list", true, "The value to look for."),
    },
    check: (raw, inspect) => void checkOperands(inspect, raw, "list", "value"),
    build: (p) => (ctx: Context) => {
      const list = scalars(p.list(ctx));
      for (const item of scalars(p.value(ctx))) {
        if (!burn(ctx.pos, list.length)) continue;
        for (const other of list) if (areSame(ctx.pos, item, other)) return true;
      }
      return false;
    },
  }),
  form({
    name: "matches",
    help: "A piece, living or dead, matches a filter.",
    shape: { target: value("piece", "The piece."), filter: nested("piece-filter", "The filter.") },
    build: (p) => (ctx: Context) =>
      scalars(p.target(ctx)).some((item) =>
        cellsAsSeen(ctx, item).some((cell) => p.filter.matches(ctx, cell, toSquare(ctx.pos, item))),
      ),
  }),
  form({
    name: "attacked",
    help: "A square or a piece is attacked under the rules in force.",
    shape: {
      square: value("square", "The square or piece."),
      by: optional(
        value("color", "By default the enemy of what stands there, else of the implied side."),
      ),
    },
    check: (raw, inspect) => {
      if (raw.by === undefined && inspect.typeOf(raw.square) !== "piece") inspect.impliesSide("by");
    },
    build: (p) => (ctx: Context) => {
      const { pos } = ctx;
      return toSquares(pos, p.square(ctx)).some((square) => {
        const own = pos.mem[square] ? sideOf(pos.mem[square]) : sideFor(impliedSide(ctx));
        const attackers = p.by ? toColors(pos, p.by(ctx)) : [colorOf(otherSide(own))];
        return attackers.some((by) => askAttacked(pos, square, sideFor(by)));
      });
    },
  }),
  bearingCondition("attacks", "A piece attacks an enemy piece or an empty square."),
  bearingCondition(
    "defends",
    "A piece defends another of its own side: it could capture on that square.",
  ),
  IN_A_ROW,
  form({
    name: "can-move",
    help: "The side to move has a legal move or drop. It cannot stand in a passive that decides the moves.",
    shape: { where: optional(seeing("move", nested("condition", "A test of the move."))) },
    build: (p) => (ctx: Context) => canMove(ctx, p.where),
  }),
  form({
    name: "after-move",
    help: "In a test of a move: this would hold after the move and all that it sets off, short of chance and choices.",
    shape: { condition: nested("condition", "The condition. `its-side` is still the mover's.") },
    build: (p) => (ctx: Context) => {
      const event = { ...ctx.scope.event, side: colorOf(ctx.pos.turn) };
      // Else a `can-move` in here would have the block look ahead again from every reply.
      const { lookingAhead, passivesUnderWay } = ctx.pos;
      ctx.pos.lookingAhead = [...lookingAhead, ...passivesUnderWay];
      const holds = lookAhead(ctx, () => p.condition(withEvent(ctx, event, null)));
      ctx.pos.lookingAhead = lookingAhead;
      return holds;
    },
  }),
];
