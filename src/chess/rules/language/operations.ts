import type { Json } from "../../../kit/json.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { otherColor } from "../../types/basics.js";
import type { Value } from "../../types/state.js";
import type { Context } from "./context.js";
import type { ValueType } from "./fields.js";
import { firstOf, mapValue, scalars, tidy, toColor, toNumber, toSquare } from "./values.js";

export interface Operation {
  readonly arity: readonly [min: number, max: number];
  readonly takes: ValueType;
  /** Null: whatever the first argument is. */
  readonly yields: ValueType | null;
  readonly run: (ctx: Context, args: readonly Value[]) => Value;
}

const MANY = 16;

function arithmetic(max: number, step: (a: number, b: number) => number): Operation {
  const run: Operation["run"] = ({ pos }, args) => {
    const numbers = args.map((arg) => toNumber(pos, arg)).filter((number) => number !== null);
    if (numbers.length < args.length) return null;
    return tidy(numbers.reduce((a, b) => tidy(step(a, b)) ?? Number.NaN));
  };
  return { arity: [2, max], takes: "number", yields: "number", run };
}

function unary(
  takes: ValueType,
  yields: ValueType | null,
  run: (ctx: Context, arg: Value) => Value,
): Operation {
  return {
    arity: [1, 1],
    takes,
    yields,
    run: (ctx, [arg]) => run(ctx, arg),
  };
}

function distance({ pos }: Context, args: readonly Value[]): Value {
  const [a, b] = args.map((arg) => toSquare(pos, firstOf(arg)));
  if (a === NO_SQUARE || b === NO_SQUARE) return null;
  return pos.geometry.distance(a, b, pos.rules.edges === "wrap");
}

function opposite({ pos }: Context, arg: Value): Value {
  return mapValue(arg, (item) => {
    const color = toColor(pos, item);
    return color && otherColor(color);
  });
}

function mirrored({ pos }: Context, arg: Value): Value {
  return mapValue(arg, (item) => {
    const square = toSquare(pos, item);
    const across = pos.geometry.size - 1 - square;
    return square !== NO_SQUARE && pos.geometry.has(across) ? { square: across } : null;
  });
}

// biome-ignore format: a table reads best with one row a line
export const OPERATIONS: Readonly<Record<string, Operation>> = {
  add: arithmetic(MANY, (a, b) => a + b),
  subtract: arithmetic(MANY, (a, b) => a - b),
  multiply: arithmetic(MANY, (a, b) => a * b),
  divide: arithmetic(2, (a, b) => (b === 0 ? Number.NaN : a / b)),
  remainder: arithmetic(2, (a, b) => ((a % b) + b) % b),
  difference: arithmetic(2, (a, b) => Math.abs(a - b)),
  min: arithmetic(MANY, Math.min),
  max: arithmetic(MANY, Math.max),
  length: unary("any", "number", (_, arg) => scalars(arg).length),
  first: unary("any", null, (_, arg) => firstOf(arg)),
  last: unary("any", null, (_, arg) => scalars(arg).at(-1) ?? null),
  "other-color": unary("color", "color", opposite),
  "opposite-square": unary("square", "square", mirrored),
  distance: { arity: [2, 2], takes: "square", yields: "number", run: distance },
};

export function operationOf(name: Json | undefined): Operation | undefined {
  return typeof name === "string" && Object.hasOwn(OPERATIONS, name) ? OPERATIONS[name] : undefined;
}
