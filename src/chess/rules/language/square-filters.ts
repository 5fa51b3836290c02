import type { JsonObject } from "../../../kit/json.js";
import { sideFor, sideOf } from "../../board/cell.js";
import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import type { Scalar } from "../../types/state.js";
import { burn, type Context, type Selection } from "./context.js";
import {
  type Form,
  flag,
  form,
  oneOf,
  optional,
  type Params,
  type Shape,
  value,
  whole,
  withDefault,
} from "./fields.js";
import { SCAN_COST } from "./piece-filter.js";
import { arranged, isFixed, isRefined, passesWhere, REFINEMENT } from "./refinement.js";
import { firstOf, toColor, toNumbers, toSquare, toSquares } from "./values.js";

const COMMON = { open: flag("Only squares that are empty and not blocked."), ...REFINEMENT };

interface Region<S extends Shape> {
  readonly name: string;
  readonly help: string;
  readonly shape: S;
  /** It looks at what stands on the board, whatever its parameters are. */
  readonly changing?: boolean;
  /** Whether it is another region for Black than for White. */
  isUneven?(raw: JsonObject): boolean;
  /** Works out the parameters once, and returns the test of a square. */
  test(params: Params<S>, ctx: Context): (square: number) => boolean;
}

function squareFilter<S extends Shape>(region: Region<S>): Form<Selection> {
  const build = (params: Params<S> & Params<typeof COMMON>, raw: JsonObject): Selection => {
    const testFor = (ctx: Context): ((square: number) => boolean) => {
      const inRegion = region.test(params, ctx);
      return (square) =>
        inRegion(square) &&
        (!params.open || ctx.pos.isOpen(square)) &&
        passesWhere(params, ctx, { square });
    };
    const select = (ctx: Context, within = ctx.pos.geometry.squares): Scalar[] => {
      const squares = burn(ctx.pos, SCAN_COST) ? within.filter(testFor(ctx)) : [];
      return arranged(
        params,
        ctx,
        squares.map((square) => ({ square })),
      );
    };
    const fixed = Object.keys(region.shape).every((key) => isFixed(raw[key]));
    return {
      of: "square",
      depends: fixed && !region.changing && !params.open && !isRefined(raw) ? "piece" : "position",
      select,
      covers: (ctx, square) =>
        params.limit
          ? select(ctx).some((item) => toSquare(ctx.pos, item) === square)
          : testFor(ctx)(square),
    };
  };
  const check: Form<Selection>["check"] = (raw, inspect) => {
    if (region.isUneven?.(raw)) inspect.uneven("");
  };
  const { name, help } = region;
  return form({
    name,
    help,
    shape: { ...region.shape, ...COMMON },
    check,
    build,
  } as Form<Selection>);
}

export const SQUARE_FILTERS: readonly Form<Selection>[] = [
  squareFilter({
    name: "all",
    help: "Every square.",
    shape: {},
    test: () => () => true,
  }),
  squareFilter({
    name: "files",
    help: "The squares of some files.",
    shape: { files: value("column", "Numbers from 0, letters, or `last`.") },
    test: (p, ctx) => {
      const files = toNumbers(p.files(ctx));
      return (square) => files.includes(ctx.pos.geometry.fileOf(square));
    },
  }),
  squareFilter({
    name: "ranks",
    help: "The squares of some ranks.",
    shape: {
      ranks: value("row", "Numbers from 0, or `last`."),
      from: optional(value("color", "Counts from this side's edge instead of White's.")),
    },
    isUneven: (raw) => raw.from === undefined,
    test: (p, ctx) => {
      const ranks = toNumbers(p.ranks(ctx));
      const color = p.from ? toColor(ctx.pos, firstOf(p.from(ctx))) : "white";
      return (square) =>
        color !== null && ranks.includes(ctx.pos.geometry.rankFor(sideFor(color), square));
    },
  }),
  squareFilter({
    name: "own-ranks",
    help: "The squares whose piece is on one of these ranks, counted from its own side's edge.",
    shape: { ranks: value("row", "Numbers from 0, or `last`.") },
    test: (p, ctx) => {
      const ranks = toNumbers(p.ranks(ctx));
      const { mem, geometry } = ctx.pos;
      return (square) =>
        mem[square] !== 0 && ranks.includes(geometry.rankFor(sideOf(mem[square]), square));
    },
  }),
  squareFilter({
    name: "color",
    help: "The light or the dark squares.",
    shape: { color: oneOf(["light", "dark"], "Which.") },
    isUneven: () => true,
    test:
      (p, { pos: { geometry } }) =>
      (square) =>
        ((geometry.fileOf(square) + geometry.rankOf(square)) % 2 === 0) === (p.color === "dark"),
  }),
  squareFilter({
    name: "occupied",
    help: "The squares with, or without, a piece.",
    shape: { value: flag("False for the empty squares.", true) },
    changing: true,
    test: (p, ctx) => (square) => (ctx.pos.mem[square] !== 0) === p.value,
  }),
  squareFilter({
    name: "squares",
    help: "Just these squares.",
    shape: { squares: value("square", "A square or a list of them.") },
    test: (p, ctx) => {
      const squares = toSquares(ctx.pos, p.squares(ctx));
      return (square) => squares.includes(square);
    },
  }),
  squareFilter({
    name: "adjacent",
    help: "The squares beside a square or a piece.",
    shape: {
      to: value("square", "The square or piece."),
      radius: withDefault(whole(1, MAX_BOARD_SIDE, "How many king steps away."), 1),
    },
    test: (p, ctx) => {
      const { geometry, rules } = ctx.pos;
      const centres = toSquares(ctx.pos, p.to(ctx));
      return (square) =>
        centres.some(
          (centre) =>
            centre !== square &&
            geometry.distance(centre, square, rules.edges === "wrap") <= p.radius,
        );
    },
  }),
  squareFilter({
    name: "half",
    help: "One half of the board. A middle file or rank belongs to neither.",
    shape: { half: oneOf(["left", "right", "white", "black"], "Left and right are White's.") },
    isUneven: (raw) => raw.half === "white" || raw.half === "black",
    test:
      (p, { pos: { geometry } }) =>
      (square) => {
        const across = p.half === "left" || p.half === "right";
        const twice = 2 * (across ? geometry.fileOf(square) : geometry.rankOf(square)) + 1;
        const length = across ? geometry.files : geometry.ranks;
        return p.half === "left" || p.half === "white" ? twice < length : twice > length;
      },
  }),
  squareFilter({
    name: "corners",
    help: "The four corners of the board.",
    shape: {},
    test:
      (_, { pos: { geometry } }) =>
      (square) =>
        geometry.fileOf(square) % (geometry.files - 1) === 0 &&
        geometry.rankOf(square) % (geometry.ranks - 1) === 0,
  }),
  squareFilter({
    name: "centre",
    help: "The middle squares, or the whole of the middle files. Two wide where the board is even.",
    shape: { wholeFiles: flag("The middle files from edge to edge.") },
    test:
      (p, { pos: { geometry } }) =>
      (square) =>
        Math.abs(2 * geometry.fileOf(square) + 1 - geometry.files) <= 1 &&
        (p.wholeFiles || Math.abs(2 * geometry.rankOf(square) + 1 - geometry.ranks) <= 1),
  }),
];
