import { expect, test } from "vitest";
import { validateRule } from "../../src/index.js";
import { p, rule, scenario } from "../chess/scenario.js";

const defining = (betza) => rule(p("define-piece", { id: "x", name: "X", letter: "X", betza }));
const OPEN = "k7/8/8/8/3X4/8/8/7K w";
/** Black pawns on d5, d7 and f6, and a white one on c4. */
const CROWDED = "k7/3p4/5p2/3p4/2PX4/8/8/7K w";

test.each([
  ["W", OPEN, "c4 d3 d5 e4"],
  ["F", OPEN, "c3 c5 e3 e5"],
  ["DA", OPEN, "b2 b4 b6 d2 d6 f2 f4 f6"],
  ["C", OPEN, "a3 a5 c1 c7 e1 e7 g3 g5"],
  ["Z", OPEN, "a2 a6 b1 b7 f1 f7 g2 g6"],
  ["HG", OPEN, "a1 a4 a7 d1 d7 g1 g4 g7"],
  ["DD", OPEN, "b4 d2 d6 d8 f4 h4"],
  ["fhNN", OPEN, "b5 b8 c6 e6 f5 f8 h6"],
  ["R2", OPEN, "b4 c4 d2 d3 d5 d6 e4 f4"],
  ["ffN", OPEN, "c6 e6"],
  ["fsN", OPEN, "b5 f5"],
  ["sWbF", OPEN, "c3 c4 e3 e4"],
  ["frB", OPEN, "e5 f6 g7 h8"],
  ["frB", "k7/8/8/8/3x4/8/8/7K b", "a1 b2 c3"],
  ["mW", CROWDED, "d3 e4"],
  ["cQ", CROWDED, "d5 f6"],
  ["nN", CROWDED, "c2 e2 f3 f5"],
  ["fpR", CROWDED, "d6 d7"],
  ["mfRcpR", CROWDED, "d7"],
  ["gQ", CROWDED, "b4 d6 g7"],
  ["WD", "k7/8/8/3*4/3X4/8/8/7K w", "b4 c4 d2 d3 d6 e4 f4"],
])("%s in %s goes to %s", (betza, fen, targets) => {
  expect(
    scenario(fen, [defining(betza)])
      .targets("d4")
      .join(" "),
  ).toBe(targets);
});

test("a hopper gives check over a screen, so a piece may not become one", () => {
  const game = scenario("k3x3/8/8/8/R7/8/8/4K3 w", [defining("mRcpR")]);
  expect(game.targets("a4")).toContain("d4");
  expect(game.targets("a4")).not.toContain("e4");
});

test.each([
  ["Y", "is not a movement"],
  ["xW", "is not a modifier"],
  ["fm", "names no movement"],
  ["pN", "needs a sliding move"],
  ["nNN", "cannot be repeated"],
])("%s is refused", (betza, says) => {
  expect(validateRule(defining(betza)).problems[0].message).toContain(says);
});
