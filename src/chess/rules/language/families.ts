import { isJsonObject, type Json, type JsonObject } from "../../../kit/json.js";
import { CONDITIONS } from "./conditions.js";
import type { Context, Selection } from "./context.js";
import { VALUE_FORMS } from "./expressions.js";
import { type Family, type Form, form, nested, value, withDefault } from "./fields.js";
import { LIFETIMES } from "./lifetimes.js";
import { LINE_SOURCES } from "./line-sources.js";
import { MARKER_BY_ID, MARKER_BY_PLACE, MARKER_FILTER } from "./marker-filters.js";
import { PIECE_FILTER } from "./piece-filter.js";
import { isFixed } from "./refinement.js";
import { inOrder } from "./sides.js";
import { SQUARE_FILTERS } from "./square-filters.js";
import { firstOf, isPiece, isPresent, pieceValue, scalars, toSquare, toSquares } from "./values.js";

function source(
  name: string,
  family: "piece-filter" | "square-filter" | "marker-filter",
  all: Json,
): Form<Selection> {
  return form({
    name,
    help: `Some of the ${name}.`,
    shape: { filter: withDefault(nested(family, `Which ${name}; all when left out.`), all) },
    build: (p): Selection => p.filter,
  });
}

const SOURCES = [
  source("pieces", "piece-filter", {}),
  source("squares", "square-filter", { kind: "all" }),
  source("markers", "marker-filter", {}),
  ...LINE_SOURCES,
];

/** A yes-or-no value that stands for a condition. */
const VALUE_AS_CONDITION = form({
  name: "value",
  help: "Any yes-or-no value.",
  sole: "value",
  shape: { value: value("boolean", "The value.") },
  build: (p) => (ctx: Context) => firstOf(p.value(ctx)) === true,
});

/** Squares that stand for a square filter. */
const VALUE_AS_SQUARES = form({
  name: "value",
  help: "A square, a list of squares, or a binding.",
  sole: "squares",
  shape: { squares: value("square", "The squares.") },
  build: (p, raw): Selection => {
    const squaresIn = (ctx: Context): number[] => toSquares(ctx.pos, p.squares(ctx));
    return {
      of: "square",
      depends: isFixed(raw.squares) ? "piece" : "position",
      select: (ctx, within = ctx.pos.geometry.squares) => {
        const squares = squaresIn(ctx);
        return inOrder(
          ctx,
          within.filter((square) => squares.includes(square)).map((square) => ({ square })),
        );
      },
      covers: (ctx, square) => squaresIn(ctx).includes(square),
    };
  },
});

/** Pieces or squares that stand for a filter of either. Squares need not have a piece on them. */
const VALUE_AS_PLACES = form({
  name: "value",
  help: "Pieces, squares, or a binding.",
  sole: "places",
  shape: { places: value("square", "The pieces or squares.") },
  build: (p): Selection => {
    const select: Selection["select"] = (ctx, within = ctx.pos.geometry.squares) => {
      const { pos } = ctx;
      const places = scalars(p.places(ctx)).filter((item) => isPresent(pos, item));
      const bySquare = new Map(places.map((item) => [toSquare(pos, item), item]));
      const found = within
        .filter((square) => bySquare.has(square))
        .map((square) =>
          isPiece(bySquare.get(square) ?? null) ? pieceValue(pos.mem[square]) : { square },
        );
      return inOrder(ctx, found);
    };
    const covers: Selection["covers"] = (ctx, square) => select(ctx, [square]).length > 0;
    return { of: "square", depends: "position", select, covers };
  },
});

/** The forms that a family chooses between by `kind`. */
export const KINDS: Readonly<Partial<Record<Family, readonly Form<unknown>[]>>> = {
  condition: CONDITIONS,
  "square-filter": SQUARE_FILTERS,
  "square-set": SQUARE_FILTERS,
  "place-filter": SQUARE_FILTERS,
  source: SOURCES,
  lifetime: LIFETIMES,
};

/** The forms that a family has without a `kind`. */
export const KINDLESS: Readonly<Partial<Record<Family, readonly Form<unknown>[]>>> = {
  condition: [VALUE_AS_CONDITION],
  "piece-filter": [PIECE_FILTER],
  "place-filter": [PIECE_FILTER],
  "square-filter": [VALUE_AS_SQUARES],
  "square-set": [VALUE_AS_SQUARES],
  "marker-filter": [MARKER_FILTER],
  "marker-target": [MARKER_BY_ID, MARKER_BY_PLACE],
};

/** Some JSON with the form that it is written in. */
export interface Resolved {
  readonly form: Form<unknown>;
  readonly params: JsonObject;
  /** The one parameter that the JSON itself is, when it is not an object of parameters. */
  readonly sole: string | null;
}

function wrapped(found: Form<unknown>, sole: string, raw: Json): Resolved {
  return { form: found, params: { [sole]: raw }, sole };
}

export function valueFormOf(raw: Json | undefined): Form<unknown> | undefined {
  if (!isJsonObject(raw)) return undefined;
  const keys = Object.keys(raw);
  return keys.length === 1
    ? VALUE_FORMS.find((candidate) => candidate.name === keys[0])
    : undefined;
}

/** For a value written as `{ name: ... }`. */
export function resolveValue(raw: JsonObject): Resolved | null {
  const found = valueFormOf(raw);
  if (!found) return null;
  const argument = raw[found.name];
  if (found.sole) return wrapped(found, found.sole, argument);
  return isJsonObject(argument) ? { form: found, params: argument, sole: null } : null;
}

export function resolveNested(family: Family, raw: Json): Resolved | null {
  const kinds = KINDS[family];
  const [plain] = KINDLESS[family] ?? [];
  const isValue = !isJsonObject(raw) || valueFormOf(raw) !== undefined;
  if (isValue || !isJsonObject(raw)) {
    if (family === "place-filter") return wrapped(VALUE_AS_PLACES, "places", raw);
    if (plain === PIECE_FILTER) return wrapped(PIECE_FILTER, "among", raw);
    if (plain === MARKER_BY_ID) return wrapped(MARKER_BY_ID, "id", raw);
    return plain?.sole ? wrapped(plain, plain.sole, raw) : null;
  }
  if (kinds && "kind" in raw) {
    const { kind, ...params } = raw;
    const found = kinds.find((candidate) => candidate.name === kind);
    return found ? { form: found, params, sole: null } : null;
  }
  if (!plain || plain.sole) return null;
  return {
    form: plain === MARKER_BY_ID && !("id" in raw) ? MARKER_BY_PLACE : plain,
    params: raw,
    sole: null,
  };
}
