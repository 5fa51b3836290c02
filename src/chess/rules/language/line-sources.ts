import { burn, type Context, type Selection } from "./context.js";
import { type Form, form, optional, value } from "./fields.js";
import { ranksInOrder } from "./sides.js";
import { toNumbers } from "./values.js";

function lineSource(line: "column" | "row", noun: string): Form<Selection> {
  const lineOf = ({ pos: { geometry } }: Context, square: number): number =>
    line === "column" ? geometry.fileOf(square) : geometry.rankOf(square);
  return form({
    name: `${line}s`,
    help: `The ${noun}s of the board, as numbers from 0.`,
    shape: { except: optional(value(line, `The ${noun}s to leave out.`)) },
    build: (p): Selection => {
      const select = (ctx: Context, within = ctx.pos.geometry.squares): number[] => {
        if (!burn(ctx.pos, 2)) return [];
        const leftOut = p.except ? toNumbers(p.except(ctx)) : [];
        const lines = [...new Set(within.map((square) => lineOf(ctx, square)))]
          .filter((index) => !leftOut.includes(index))
          .sort((one, other) => one - other);
        return line === "row" ? ranksInOrder(ctx, lines) : lines;
      };
      const covers = (ctx: Context, square: number): boolean => select(ctx, [square]).length > 0;
      return { of: "square", depends: "position", select, covers };
    },
  });
}

/** Whole files and ranks, to draw at random, count or list. */
export const LINE_SOURCES = [lineSource("column", "file"), lineSource("row", "rank")];
