import { describe, expect, test } from "vitest";
import { narrate } from "../../../src/index.js";
import {
  after,
  atStart,
  attr,
  calc,
  compare,
  each,
  fact,
  flag,
  flags,
  KINGS,
  marker,
  on,
  only,
  p,
  pieces,
  rule,
  scenario,
  under,
  WAIT,
  when,
  X,
} from "./helpers.js";

const is = (left, right) => compare(left, "=", right);

describe("a rule can read", () => {
  test("a marker's kind, owner and side", () => {
    const markers = [marker("mine", "c3"), marker("pit", "d4", { owner: "black" })];
    const where = (name, value) =>
      flags(
        after(
          "",
          ...markers,
          each("for-each-marker", {}, when(is(attr(X, name), value), [flag(X)])),
        ),
      );
    expect(where("MarkerKind", "pit")).toBe("d4");
    expect(where("Owner", "white")).toBe("c3");
    expect(where("Color", "black")).toBe("d4");
  });

  test("whether a piece that it named is still alive", () => {
    const check = (square) => when(attr(X, "Alive"), [flag(square)]);
    const destroy = p("destroy-piece", { target: X });
    const game = after(
      "Nc3",
      each("for-each-piece", only("knight"), check("a5"), destroy, check("b5")),
    );
    expect(flags(game)).toBe("a5");
  });

  test("how many plies it has left", () => {
    const warning = on("on-move", {}, when(is(attr("rule", "PliesLeft"), 2), [flag(fact("to"))]));
    const timed = scenario(KINGS, [{ rule: rule(warning), plies: 4 }]).play(...WAIT);
    const lasting = scenario(KINGS, [rule(warning)]).play(...WAIT);
    expect([flags(timed), flags(lasting)]).toEqual(["g8", ""]);
  });

  test("the ranks that a move crosses", () => {
    const crossesFourth = { kind: "contains", list: fact("rows"), value: 3 };
    const game = under("Rc2", on("on-move", {}, when(crossesFourth, [flag(fact("to"))])));
    expect(flags(game.play("Rc3", "Kg8", "Rc6"))).toBe("c6");
  });

  test("that a piece arrived by being dropped", () => {
    const dropped = when(is(fact("cause"), "drop"), [flag("a5")]);
    const game = under(
      "",
      atStart(p("add-to-hand", { pieceType: "knight", color: "white" })),
      on("on-moved-onto-square", { squares: ["e4"] }, dropped),
    );
    expect(flags(game.play("N@e4"))).toBe("a5");
  });
});

const PAWNS = { select: pieces({ pieceType: "pawn" }) };

test.each([
  [calc("subtract", 5, 2), "5 minus 2"],
  [calc("max", 5, 2), "the larger of 5 and 2"],
  [calc("length", PAWNS), "the number of"],
  [attr(calc("first", PAWNS), "Row"), "the first of"],
  [attr(calc("last", PAWNS), "Row"), "the last of"],
  [calc("distance", "a1", "c3"), "the distance from a1 to c3"],
  [
    { if: { condition: attr("white", "InCheck"), yes: 1, no: 2 } },
    "(1 if White is in check, otherwise 2)",
  ],
])("%j is narrated in words", (value, words) => {
  expect(narrate(rule(atStart(when(compare(value, ">", 0), [flag("a5")]))))).toContain(words);
});
