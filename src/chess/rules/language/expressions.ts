import { isJsonObject, type Json } from "../../../kit/json.js";
import { forwardOf, sideFor } from "../../board/cell.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { handSlot } from "../../board/position.js";
import type { Value } from "../../types/state.js";
import { ATTRIBUTE_OF, checkAttributeOwner } from "./attribute-of.js";
import { readAttribute } from "./attributes.js";
import { checkAlike } from "./comparisons.js";
import { burn, type Context, type Expression } from "./context.js";
import { counted } from "./english.js";
import { EVENT_FACTS } from "./event-facts.js";
import {
  type Form,
  fits,
  flag,
  form,
  itemsOf,
  listOf,
  nested,
  oneOf,
  optional,
  type ValueType,
  value,
  withDefault,
  word,
} from "./fields.js";
import { OPERATIONS, operationOf } from "./operations.js";
import { impliedSide } from "./sides.js";
import {
  firstOf,
  mapValue,
  scalars,
  squareValue,
  toColor,
  toColors,
  toNumber,
  toSquare,
} from "./values.js";

const SOURCE_TYPES: Readonly<Record<string, ValueType>> = {
  pieces: "piece",
  squares: "square",
  markers: "marker",
  columns: "column",
  rows: "row",
};

export function sourceType(source: Json | undefined): ValueType {
  const kind = isJsonObject(source) ? source.kind : null;
  return typeof kind === "string" && Object.hasOwn(SOURCE_TYPES, kind) ? SOURCE_TYPES[kind] : "any";
}

/** The values that are written as `{ name: ... }`. */
export const VALUE_FORMS: readonly Form<Expression>[] = [
  form({
    name: "$var",
    help: "A binding made by an enclosing block.",
    sole: "name",
    shape: { name: word("binding", "The binding's name.") },
    build: (p) => (ctx: Context) => ctx.scope.vars[p.name] ?? null,
  }),
  form({
    name: "ctx-attr",
    help: "An attribute of something.",
    shape: ATTRIBUTE_OF,
    yields: (raw, inspect) => inspect.attribute(raw.attr)?.type ?? "any",
    check: checkAttributeOwner,
    build: (p) => (ctx: Context) =>
      mapValue(p.entity(ctx), (item) => (burn(ctx.pos) ? readAttribute(ctx, item, p.attr) : null)),
  }),
  form({
    name: "ctx-event",
    help: "A fact of the event, or of the move being tested.",
    sole: "fact",
    shape: { fact: oneOf([...EVENT_FACTS.keys()], "Which fact.") },
    yields: (raw) => EVENT_FACTS.get(String(raw.fact))?.type ?? "any",
    check: (raw, inspect) => {
      if (raw.fact === "dy" || raw.fact === "rows") inspect.uneven("");
    },
    build: (p) => EVENT_FACTS.get(p.fact)?.read ?? (() => null),
  }),
  form({
    name: "ctx-build",
    help: "The square on a file and a rank, both counted from 0.",
    shape: { col: value("column", "The file."), row: value("row", "The rank.") },
    yields: () => "square",
    build: (p) => (ctx: Context) => {
      const rows = p.row(ctx);
      const at = (col: unknown, row: unknown): Value =>
        typeof col === "number" && typeof row === "number" && burn(ctx.pos)
          ? squareValue(ctx.pos.geometry.at(col, row))
          : null;
      return mapValue(p.col(ctx), (col) => mapValue(rows, (row) => at(col, row)));
    },
  }),
  form({
    name: "offset",
    help: "A square relative to another. Missing when that is off the board.",
    shape: {
      from: value("square", "The square or piece to start from."),
      dx: withDefault(value("number", "Files to White's right."), 0),
      dy: withDefault(value("number", "Ranks up the board."), 0),
      forward: withDefault(value("number", "Ranks forward for `color`."), 0),
      color: optional(
        value("color", "Whose forward; by default the piece's, else the implied side's."),
      ),
      wrap: flag("Whether to follow joined edges.", true),
    },
    yields: () => "square",
    check: (raw, inspect) => {
      if ((raw.dy ?? 0) !== 0) inspect.uneven("dy");
      if (
        (raw.forward ?? 0) !== 0 &&
        raw.color === undefined &&
        inspect.typeOf(raw.from) !== "piece"
      )
        inspect.impliesSide("color");
    },
    build: (p) => (ctx: Context) => {
      const { pos } = ctx;
      const [dx, dy, forward] = [p.dx, p.dy, p.forward].map((part) => toNumber(pos, part(ctx)));
      if (dx === null || dy === null || forward === null) return null;
      return mapValue(p.from(ctx), (item) => {
        const from = toSquare(pos, item);
        const color = toColor(pos, p.color ? firstOf(p.color(ctx)) : item) ?? impliedSide(ctx);
        const up = dy + forward * forwardOf(sideFor(color));
        if (from === NO_SQUARE || !burn(pos)) return null;
        return squareValue(pos.geometry.offset(from, dx, up, p.wrap && pos.rules.edges === "wrap"));
      });
    },
  }),
  form({
    name: "select",
    help: "The list of pieces, squares or markers that a filter picks out.",
    sole: "source",
    shape: { source: nested("source", "What to list.") },
    yields: (raw) => sourceType(raw.source),
    build: (p) => (ctx: Context) => p.source.select(ctx),
  }),
  form({
    name: "count",
    help: "How many pieces, squares or markers a filter picks out.",
    sole: "source",
    shape: { source: nested("source", "What to count.") },
    yields: () => "number",
    build: (p) => (ctx: Context) => p.source.select(ctx).length,
  }),
  form({
    name: "held",
    help: "How many pieces of some types a side has in hand.",
    shape: {
      color: value("color", "Whose hand."),
      pieceType: value("piece-type", "One type or a list of them."),
    },
    yields: () => "number",
    build: (p) => (ctx: Context) => {
      const { pos } = ctx;
      const wanted = scalars(p.pieceType(ctx));
      const slots = toColors(pos, p.color(ctx)).flatMap((color) =>
        pos.types.flatMap(({ id }, type) =>
          wanted.includes(id) ? handSlot(sideFor(color), type) : [],
        ),
      );
      return slots.reduce((total, slot) => total + pos.mem[slot], 0);
    },
  }),
  form({
    name: "calc",
    help: "Arithmetic in whole numbers, and other operations. A square counts as its index.",
    shape: {
      op: oneOf(Object.keys(OPERATIONS), "The operation."),
      args: listOf(value("any", "Its arguments.")),
    },
    yields: (raw, inspect) => {
      const operation = operationOf(raw.op);
      return operation ? (operation.yields ?? inspect.typeOf(itemsOf(raw.args)[0])) : "any";
    },
    check: (raw, inspect) => {
      const operation = operationOf(raw.op);
      const args = itemsOf(raw.args);
      if (!operation) return;
      const [min, max] = operation.arity;
      if (args.length < min || args.length > max) {
        const wanted = min === max ? counted(min, "argument") : `${min} to ${max} arguments`;
        inspect.report("invalid-params", "args", `"${raw.op}" takes ${wanted}.`);
      }
      for (const [index, arg] of args.entries()) {
        const type = inspect.typeOf(arg);
        if (operation.takes === "number" && type === "square") inspect.uneven(`args[${index}]`);
        if (operation.takes === "number" && (type === "piece" || type === "marker"))
          inspect.refuse(
            "wrong-type",
            `args[${index}]`,
            `"${raw.op}" needs a number here, such as a ${type}'s rank.`,
          );
        if (fits(type, operation.takes) || (operation.takes === "number" && fits(type, "square")))
          continue;
        inspect.report(
          "wrong-type",
          `args[${index}]`,
          `"${raw.op}" needs a ${operation.takes} here.`,
        );
      }
    },
    build: (p) => (ctx: Context) =>
      OPERATIONS[p.op].run(
        ctx,
        p.args.map((arg) => arg(ctx)),
      ),
  }),
  form({
    name: "if",
    help: "One of two values.",
    shape: {
      condition: nested("condition", "The test."),
      yes: value("any", "The value when it holds."),
      no: optional(value("any", "The value when it does not; missing if left out.")),
    },
    yields: (raw, inspect) => inspect.typeOf(raw.yes),
    check: (raw, inspect) => checkAlike(inspect, "no", raw.no, raw.yes),
    build: (p) => (ctx: Context) => (p.condition(ctx) ? p.yes(ctx) : (p.no?.(ctx) ?? null)),
  }),
];
