import { isJsonObject, type Json, type JsonObject } from "../../../kit/json.js";
import { PLY } from "../../board/position.js";
import { MARKER_KINDS } from "../../types/basics.js";
import type { Marker, Scalar } from "../../types/state.js";
import { CONDITIONS } from "./conditions.js";
import { burn, type Context, type Selection } from "./context.js";
import { a, counted, either, phrase } from "./english.js";
import { VALUE_FORMS } from "./expressions.js";
import {
  type Family,
  type Form,
  flag,
  form,
  listOf,
  nested,
  oneOf,
  optional,
  value,
  whole,
  withDefault,
} from "./fields.js";
import { PIECE_FILTER } from "./piece-filter.js";
import { arranged, isFixed, passesWhere, REFINEMENT, sayRefinement } from "./refinement.js";
import { SQUARE_FILTERS } from "./square-filters.js";
import {
  firstOf,
  isMarker,
  markerValue,
  scalars,
  toColors,
  toSquare,
  toSquares,
} from "./values.js";

export const MAX_PLIES = 100_000;

function markerSelection(pick: (ctx: Context, markers: readonly Marker[]) => Scalar[]): Selection {
  const select: Selection["select"] = (ctx, within) => {
    const { markers } = ctx.pos.extras;
    if (!burn(ctx.pos, 1 + (markers.length >> 2))) return [];
    const here = within ? markers.filter((marker) => within.includes(marker.square)) : markers;
    return pick(
      ctx,
      here.toSorted((one, other) => one.square - other.square),
    );
  };
  const covers: Selection["covers"] = (ctx, square) =>
    select(ctx).some((item) => toSquare(ctx.pos, item) === square);
  return { of: "marker", depends: "position", select, covers };
}

const MARKER_FILTER = form({
  name: "marker-filter",
  help: "Picks out markers.",
  shape: {
    markerKind: optional(listOf(oneOf(MARKER_KINDS, "One kind or a list of them."))),
    owner: optional(value("color", "Whose markers.")),
    square: optional(nested("square-set", "Where they are: squares or a square filter.")),
    own: flag("Only the markers of this rule."),
    ...REFINEMENT,
  },
  build: (p) =>
    markerSelection((ctx, markers) => {
      const owners = p.owner && toColors(ctx.pos, p.owner(ctx));
      const found = markers.filter(
        (marker) =>
          (!p.markerKind || p.markerKind.includes(marker.kind)) &&
          (!owners || owners.some((owner) => owner === marker.owner)) &&
          (!p.own || marker.origin.instance === ctx.scope.origin.instance) &&
          (!p.square || p.square.covers(ctx, marker.square)) &&
          passesWhere(p, ctx, markerValue(marker)),
      );
      return arranged(p, ctx, found.map(markerValue));
    }),
  say: (w, raw) =>
    phrase(
      either(w.markerKind),
      "marker",
      raw.own === true && "of this rule",
      w.owner && `owned by ${w.owner}`,
      w.square && `on ${w.square}`,
      sayRefinement(w, raw),
    ),
});

const MARKER_BY_ID = form({
  name: "by-id",
  help: "A marker that a binding holds.",
  shape: { id: value("any", "The marker, or its id.") },
  build: (p) =>
    markerSelection((ctx, markers) => {
      const ids = scalars(p.id(ctx)).map((item) => (isMarker(item) ? item.marker : item));
      return markers.filter((marker) => ids.includes(marker.id)).map(markerValue);
    }),
  say: (w) => w.id,
});

const MARKER_BY_PLACE = form({
  name: "by-place",
  help: "The marker of one kind on a square.",
  shape: { kind: oneOf(MARKER_KINDS, "Its kind."), square: value("square", "Its square.") },
  build: (p) =>
    markerSelection((ctx, markers) => {
      const squares = toSquares(ctx.pos, p.square(ctx));
      return markers
        .filter(({ kind, square }) => kind === p.kind && squares.includes(square))
        .map(markerValue);
    }),
  say: (w) => `the ${w.kind} marker on ${w.square}`,
});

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
    say: (w) => w.filter,
  });
}

const SOURCES = [
  source("pieces", "piece-filter", {}),
  source("squares", "square-filter", { kind: "all" }),
  source("markers", "marker-filter", {}),
];

function namedLifetime(name: string, help: string, words: string): Form<unknown> {
  return form({ name, help, shape: {}, build: () => () => name, say: () => words });
}

const LIFETIMES = [
  namedLifetime("rule", "Ends with its rule. The default.", "while this rule lasts"),
  namedLifetime("permanent", "Outlasts its rule.", "for good"),
  namedLifetime(
    "one-shot",
    "A marker goes after its first entry; anything else lasts one ply.",
    "for one use",
  ),
  form({
    name: "moves",
    help: "Lasts for the next so many plies.",
    shape: { count: whole(1, MAX_PLIES, "How many plies.") },
    build: (p) => (ctx: Context) => ctx.pos.mem[PLY] + p.count,
    say: (w) => `for ${counted(w.count, "ply", "plies")}`,
  }),
];

/** A yes-or-no value that stands for a condition. */
const VALUE_AS_CONDITION = form({
  name: "value",
  help: "Any yes-or-no value.",
  sole: "value",
  shape: { value: value("boolean", "The value.") },
  build: (p) => (ctx: Context) => firstOf(p.value(ctx)) === true,
  say: (w) => w.value,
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
        return within.filter((square) => squares.includes(square)).map((square) => ({ square }));
      },
      covers: (ctx, square) => squaresIn(ctx).includes(square),
    };
  },
  say: (w) => either(w.squares),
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

/** A square set reads as a place: "e4", or "a dark square". */
export function sayPlace(resolved: Resolved, words: string): string {
  return resolved.sole ? words : a(words);
}
