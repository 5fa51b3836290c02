import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { betzaOf, legsIn, pressed } from "../../src/web/builder/model/movement.js";

describe("the piece designer", () => {
  const brush = { moves: true, captures: true, slides: false, allWays: true };
  const setOf = (legs) =>
    [...new Set(legs.map((leg) => JSON.stringify(Object.entries(leg).sort())))].sort();

  test.each([
    [{ dx: 1, dy: 2 }, {}, "N"],
    [{ dx: 0, dy: 3 }, { slides: true }, "R"],
    [{ dx: 1, dy: 2 }, { slides: true }, "NN"],
    [{ dx: 0, dy: 1 }, { allWays: false, captures: false }, "fmW"],
  ])("pressing %o writes its notation, and pressing again takes it back", (square, more, betza) => {
    const legs = pressed([], square, { ...brush, ...more });
    expect(betzaOf(legs)).toBe(betza);
    expect(pressed(legs, square, { ...brush, ...more })).toEqual([]);
  });

  test("the notation means exactly the squares that were pressed, and keeps what the grid cannot show", () => {
    const offset = fc.integer({ min: -3, max: 3 });
    const press = fc
      .record({
        dx: offset,
        dy: offset,
        use: fc.nat(2),
        slides: fc.boolean(),
        allWays: fc.boolean(),
      })
      .filter(({ dx, dy }) => dx !== 0 || dy !== 0);
    fc.assert(
      fc.property(
        fc.constantFrom("", "fmWfcFifmnD", "gQ", "mRcpR", "R4feF"),
        fc.array(press),
        (start, presses) => {
          const legs = presses.reduce(
            (all, { dx, dy, use, ...rest }) =>
              pressed(all, { dx, dy }, { ...rest, moves: use !== 0, captures: use !== 1 }),
            legsIn(start),
          );
          expect(setOf(legsIn(betzaOf(legs)))).toEqual(setOf(legs));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
