import { type Geometry, MAX_BOARD_SIDE, NO_SQUARE } from "../../board/geometry.js";
import { burn, type Context, type Test } from "./context.js";
import { type Form, flag, form, listOf, nested, oneOf, optional, whole } from "./fields.js";
import { toSquares } from "./values.js";

const LINES = {
  ranks: [[1, 0]],
  files: [[0, 1]],
  diagonals: [
    [1, 1],
    [1, -1],
  ],
} as const;
type Line = keyof typeof LINES;
const EVERY_LINE = Object.keys(LINES) as Line[];

/** How many of the squares lie along a direction from one of them: up to the first gap, or in all. */
function runFrom(
  geometry: Geometry,
  squares: ReadonlySet<number>,
  first: number,
  [dx, dy]: readonly [number, number],
  gaps: boolean,
): number {
  let run = 0;
  for (let step = 0; step < MAX_BOARD_SIDE; step++) {
    const square = geometry.offset(first, dx * step, dy * step, false);
    if (square !== NO_SQUARE && squares.has(square)) run++;
    else if (!gaps) break;
  }
  return run;
}

export const IN_A_ROW: Form<Test> = form({
  name: "in-a-row",
  help: "So many pieces stand side by side in a straight line.",
  shape: {
    filter: nested("piece-filter", "Which pieces count."),
    length: whole(1, MAX_BOARD_SIDE, "How many."),
    along: optional(listOf(oneOf(EVERY_LINE, "The lines that count; all when left out."))),
    gaps: flag("Other squares may lie between them."),
  },
  build: (p) => {
    const directions = (p.along ?? EVERY_LINE).flatMap(
      (line): readonly (readonly [number, number])[] => LINES[line],
    );
    return (ctx: Context) => {
      const { pos } = ctx;
      const found = toSquares(pos, p.filter.select(ctx));
      if (found.length < p.length || !burn(pos, found.length)) return false;
      const squares = new Set(found);
      return found.some((first) =>
        directions.some((step) => runFrom(pos.geometry, squares, first, step, p.gaps) >= p.length),
      );
    };
  },
});
