import { expect, test } from "vitest";
import { narrate } from "../../src/index.js";
import { atStart, bound, marker, p, rule, scenario } from "../chess/scenario.js";
import { outcomesOf } from "./card-game.js";

// The parts of the language that came with the cards, used in ways that no card uses them.

const KNIGHT = "3k/4/n3/N2K w";
const swap = (a, b) => p("swap-squares", { a, b });

test.each([
  ["two pieces", [swap("a1", "a2")], "3k/4/N3/n2K"],
  ["a piece and nothing", [swap("b3", "a1")], "3k/1N2/n3/3K"],
  ["a square and itself", [swap("a1", "a1")], "3k/4/n3/N2K"],
  ["a piece and a blocked square", [marker("blocked", "b3"), swap("a1", "b3")], "3k/4/n3/N2K"],
  ["a piece and a frozen one", [marker("frozen-square", "a2"), swap("a1", "a2")], "3k/4/n3/N2K"],
])("swap-squares with %s", (_, effects, placement) => {
  expect(scenario(KNIGHT, [rule(atStart(...effects))]).placement()).toBe(placement);
});

test("a rank can be drawn at random, with some left out", () => {
  const mine = marker("mine", { "ctx-build": { col: "b", row: bound("rank") } });
  const from = { kind: "rows", except: [0, "last"] };
  const mined = rule(atStart(p("random-pick", { from, bind: "rank", then: [mine] })));
  const squares = outcomesOf((seed) => scenario(KNIGHT, [mined], { seed }).markers().join(), 20);
  expect(squares).toEqual(["mine b2", "mine b3"]);
});

test("a negated list of conditions is narrated as a whole", () => {
  const any = (pieceType) => ({ kind: "any", of: { kind: "pieces", filter: { pieceType } } });
  const condition = {
    kind: "not",
    condition: { kind: "and", conditions: [any("rook"), any("pawn")] },
  };
  expect(narrate(rule(p("end-when", { condition, result: "draw" })))).toBe(
    "The game is drawn as soon as it is not true that (there is a rook and there is a pawn).",
  );
});
