import { isJsonObject, type Json } from "../../../kit/json.js";
import { drawChance, drawSample } from "../../../kit/rng.js";
import { sourceType } from "../language/expressions.js";
import {
  block,
  fraction,
  nested,
  optional,
  type ValueType,
  value,
  withDefault,
  word,
} from "../language/fields.js";
import { ranksInOrder } from "../language/sides.js";
import { scalars, toNumber, toNumbers, toSquares } from "../language/values.js";
import { type Primitive, primitive } from "./definition.js";

export const THEN = { then: block("What happens.") };
const ELSE = { else: block("What happens otherwise.") };
export const BIND = { bind: optional(word("name", "The binding's name inside `then`.")) };

function forEach(noun: "piece" | "square" | "marker", all: Json): Primitive {
  return primitive({
    kind: `for-each-${noun}`,
    category: "iteration",
    summary: `Runs once for each ${noun} that a filter picks out, in square order.`,
    shape: {
      filter: withDefault(nested(`${noun}-filter`, `Which ${noun}s; all when left out.`), all),
      ...BIND,
      ...THEN,
    },
    binds: () => noun,
    run: (p, run) => run.loop(p.bind, p.filter.select(run.ctx)),
  });
}

function forLines(line: "column" | "row", noun: string): Primitive {
  // Typed as one key, so that the two primitives can share a definition.
  const key = `${line}s` as "columns";
  return primitive({
    kind: `for-${line}`,
    category: "iteration",
    summary: `Runs once for each of some ${noun}s, binding its number from 0.`,
    shape: { [key]: optional(value(line, `The ${noun}s; all when left out.`)), ...BIND, ...THEN },
    binds: () => line,
    run: (p, run) => {
      const { files, ranks } = run.pos.geometry;
      const all = [...Array(line === "column" ? files : ranks).keys()];
      const lines = p[key]
        ? toNumbers(p[key](run.ctx))
        : line === "row"
          ? ranksInOrder(run.ctx, all)
          : all;
      run.loop(
        p.bind,
        lines.filter((index) => all.includes(index)),
      );
    },
  });
}

function placeType(filter: Json | undefined): ValueType {
  return isJsonObject(filter) && "kind" in filter ? "square" : "piece";
}

export const ITERATION: readonly Primitive[] = [
  forEach("piece", {}),
  forEach("square", { kind: "all" }),
  primitive({
    kind: "for-each-adjacent",
    category: "iteration",
    summary:
      "Runs once for each piece beside a piece or square; with a square filter, for each square.",
    shape: {
      target: withDefault(value("square", "The piece or square in the middle."), "self"),
      filter: withDefault(nested("place-filter", "A piece filter or a square filter."), {}),
      ...BIND,
      ...THEN,
    },
    binds: (raw) => placeType(raw.filter),
    run: (p, run) => {
      const { pos, ctx } = run;
      const wrap = pos.rules.edges === "wrap";
      const beside = new Set(
        toSquares(pos, p.target(ctx)).flatMap((square) => pos.geometry.around(square, 1, wrap)),
      );
      run.loop(
        p.bind,
        p.filter.select(
          ctx,
          [...beside].sort((one, other) => one - other),
        ),
      );
    },
  }),
  forEach("marker", {}),
  forLines("column", "file"),
  forLines("row", "rank"),
  primitive({
    kind: "for-each",
    category: "iteration",
    summary: "Runs once for each item of any list; `both` gives White, then Black.",
    shape: { in: value("any", "The list."), ...BIND, ...THEN },
    binds: (raw, inspect) => inspect.typeOf(raw.in),
    run: (p, run) => run.loop(p.bind, scalars(p.in(run.ctx))),
  }),
  primitive({
    kind: "let",
    category: "iteration",
    summary: "Gives a name to a value as it is now.",
    shape: {
      value: value("any", "The value."),
      bind: word("name", "Its name inside `then`."),
      ...THEN,
    },
    binds: (raw, inspect) => inspect.typeOf(raw.value),
    run: (p, run) => run.enter("then", p.bind, p.value(run.ctx)),
  }),
  primitive({
    kind: "conditional",
    category: "iteration",
    summary: "Runs one block or the other.",
    shape: { condition: nested("condition", "The test."), ...THEN, ...ELSE },
    run: (p, run) => run.enter(p.condition(run.ctx) ? "then" : "else"),
  }),
  primitive({
    kind: "with-probability",
    category: "iteration",
    summary: "Runs one block or the other, by chance.",
    shape: { p: fraction(0, 1, "The chance of `then`, from 0 to 1."), ...THEN, ...ELSE },
    run: ({ p }, run) => {
      const hit = run.draw((rng) => drawChance(rng, p));
      run.emit({ type: "chance-rolled", probability: p, hit, ...run.roller() });
      run.enter(hit ? "then" : "else");
    },
  }),
  primitive({
    kind: "random-pick",
    category: "iteration",
    summary:
      "Draws pieces, squares, markers, files or ranks without replacement, and runs once with all of them bound.",
    shape: {
      from: nested("source", "What to draw from."),
      count: withDefault(value("number", "How many; all of them if there are too few."), 1),
      ...BIND,
      ...THEN,
      else: block("What happens when there is nothing to draw."),
    },
    binds: (raw) => sourceType(raw.from),
    check: (raw, inspect) => {
      if (typeof raw.count === "number" && raw.count < 1)
        inspect.report("invalid-params", "count", "A random pick draws at least 1.");
    },
    run: (p, run) => {
      const count = toNumber(run.pos, p.count(run.ctx)) ?? 0;
      const candidates = p.from.select(run.ctx);
      if (count < 1 || candidates.length === 0) return run.enter("else");
      const picked = run.draw((rng) => drawSample(rng, candidates, count));
      return run.enter("then", p.bind, count === 1 ? picked[0] : picked);
    },
  }),
];
