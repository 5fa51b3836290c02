import { sideFor, typeOf } from "../board/cell.js";
import { handSlot, type Position } from "../board/position.js";
import { capitalised } from "../rules/language/english.js";
import { COLORS, type Problem } from "../types/basics.js";

/** A side without the royal that the rules need, or with more than they allow. */
export function royalProblems(pos: Position, path: string): Problem[] {
  return COLORS.flatMap((color) => {
    const { types, several } = pos.rules.royalty[color];
    const side = capitalised(color);
    const own = pos.geometry.squares
      .map((square) => pos.mem[square])
      .filter((cell) => cell & sideFor(color));
    const counts = types.map((type) => ({
      name: pos.types[type].name.toLowerCase(),
      count:
        own.filter((cell) => typeOf(cell) === type).length +
        pos.mem[handSlot(sideFor(color), type)],
    }));
    if (counts.length > 0 && counts.every(({ count }) => count === 0)) {
      return [
        {
          code: "layout.no-royal",
          path,
          message: `${side} has no ${counts.map(({ name }) => name).join(" or ")}, which these rules need.`,
        },
      ];
    }
    return counts
      .filter(({ count }) => count > 1 && !several)
      .map(({ name, count }) => ({
        code: "layout.too-many-royals",
        path,
        message: `${side} has ${count} ${name}s, but these rules allow one.`,
      }));
  });
}
