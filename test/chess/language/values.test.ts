import { describe, expect, test } from "vitest";
import {
  add,
  after,
  atStart,
  attr,
  board,
  bound,
  calc,
  compare,
  each,
  fact,
  flag,
  flags,
  on,
  only,
  p,
  pieces,
  rule,
  scenario,
  seed,
  under,
  when,
  X,
} from "./helpers.js";

const POSITION = "Pe2 Nc3 Rh1 pd5 qg6 kg8";
const holds = (condition) =>
  flags(after(POSITION, when(condition, [flag("a5")], [flag("b5")]))) === "a5";
const eq = (entity, name, value) => ({ kind: "attr-eq", entity, attr: name, value });

describe("a piece filter", () => {
  test.each([
    [{}, "a1 h1 e2 c3 d5 g6 g8"],
    [{ pieceType: "pawn" }, "e2 d5"],
    [{ pieceType: ["rook", "queen"] }, "h1 g6"],
    [{ color: "black", excludeKing: true }, "d5 g6"],
    [{ color: "chooser", pieceType: "pawn" }, "d5"],
    [{ color: "opponent", pieceType: "pawn" }, "e2"],
    [{ relation: "ally" }, "d5 g6 g8"],
    [{ relation: "enemy", royal: true }, "a1"],
    [{ square: "c3" }, "c3"],
    [{ square: 18 }, "c3"],
    [{ square: { kind: "files", files: [6] } }, "g6 g8"],
    [{ exceptType: ["pawn", "king"], except: "c3" }, "h1 g6"],
    [{ where: compare(attr("it", "Value"), ">", 4) }, "h1 g6"],
    [{ orderBy: attr("it", "Value"), descending: true, limit: 2 }, "g6 h1"],
    [
      {
        as: "one",
        where: {
          kind: "any",
          of: pieces({
            except: bound("one"),
            square: { kind: "files", files: attr(bound("one"), "Column") },
          }),
        },
      },
      "g6 g8",
    ],
  ])("%j, with Black as chooser", (filter, squares) => {
    const game = scenario(board(POSITION), [
      { rule: rule(atStart(each("for-each-piece", { filter }, flag(X)))), chooser: "black" },
    ]);
    expect(flags(game)).toBe(squares);
  });
  test("may be a binding", () => {
    const game = after(
      POSITION,
      each(
        "random-pick",
        { from: pieces({ pieceType: "pawn" }), count: 2 },
        each("for-each-piece", { filter: X }, flag(X)),
      ),
    );
    expect(flags(game)).toBe("e2 d5");
  });
  test("its relation is to self before the chooser", () => {
    const game = under(
      POSITION,
      on(
        "on-move",
        only("queen"),
        each("for-each-piece", { filter: { relation: "ally", pieceType: "pawn" } }, flag(X)),
      ),
    );
    expect(flags(game.play("e2e3", "g6g5"))).toBe("d5");
  });
});

describe("a condition", () => {
  const off = { offset: { from: "h1", dx: 1 } };
  test.each([
    [eq("e2", "PieceType", "pawn"), eq("e2", "PieceType", "rook")],
    [eq("d5", "Color", "opponent"), eq("d5", "Color", "chooser")],
    [eq("chooser", "Color", "white"), eq("chooser", "Color", "black")],
    [eq("c3", "Position", 18), eq("c3", "Position", "c4")],
    [eq("e2", "HasMoved", false), eq("d5", "HasMoved", false)],
    [eq("e2", "Hp", 1), eq("e4", "Hp", 1)],
    [eq("game", "BlockAllExceptKing", false), eq("game", "Files", 7)],
    [compare(1, "<", 2), compare(2, "<", 2)],
    [compare(2, "<=", 2), compare(3, "<=", 2)],
    [compare(2, ">=", 2), compare(2, ">", 2)],
    [compare(1, "!=", 2), compare(off, "!=", "a1")],
    [compare({ count: pieces({ color: "white" }) }, "=", 4), compare(calc("divide", 1, 0), "=", 0)],
    [
      { kind: "and", conditions: [true, true] },
      { kind: "and", conditions: [true, false] },
    ],
    [
      { kind: "or", conditions: [false, true] },
      { kind: "or", conditions: [false, false] },
    ],
    [
      { kind: "not", condition: false },
      { kind: "not", condition: true },
    ],
    [
      { kind: "any", of: pieces({ pieceType: "queen" }) },
      { kind: "any", of: pieces({ pieceType: "bishop" }) },
    ],
    [
      { kind: "exists", value: attr("e2", "Occupant") },
      { kind: "exists", value: off },
    ],
    [
      { kind: "contains", list: [1, 2], value: 2 },
      { kind: "contains", list: [1, 2], value: 3 },
    ],
    [
      { kind: "matches", target: "d5", filter: { relation: "enemy" } },
      { kind: "matches", target: "e4", filter: {} },
    ],
    [
      { kind: "attacked", square: "d5" },
      { kind: "attacked", square: "e2" },
    ],
    [
      { kind: "can-move", where: fact("isCapture") },
      { kind: "can-move", where: compare(fact("to"), "=", "a8") },
    ],
  ])("%j holds, and its opposite does not", (yes, no) => {
    expect([holds(yes), holds(no)]).toEqual([true, false]);
  });
});

describe("a value", () => {
  test.each([
    [calc("add", 1, 2, 3), 6],
    [calc("subtract", 1, 3), -2],
    [calc("multiply", 4, 3), 12],
    [calc("divide", 7, 2), 3],
    [calc("remainder", -1, 8), 7],
    [calc("difference", 2, 5), 3],
    [calc("min", 4, 2), 2],
    [calc("max", 4, 2), 4],
    [calc("length", [1, 1]), 2],
    [calc("first", [4, 5]), 4],
    [calc("last", [4, 5]), 5],
    [calc("distance", "a1", "c6"), 5],
    [calc("other-color", "chooser"), "black"],
    [calc("opposite-square", "b1"), "g8"],
    [{ offset: { from: "c3", dx: -1, dy: 2 } }, "b5"],
    [{ offset: { from: attr("d5", "Occupant"), forward: 1 } }, "d4"],
    [{ if: { condition: false, yes: 1, no: 2 } }, 2],
    [{ "ctx-build": { col: 4, row: 3 } }, "e4"],
    [attr("c3", "Column"), 2],
    [attr("d5", "Row"), 4],
    [attr("a1", "Royal"), true],
    [attr("e2", "Promoted"), false],
    [attr("black", "HomeRow"), 7],
    [attr("black", "Forward"), -1],
    [attr("game", "Ranks"), 8],
    [attr("white", "ChecksGiven"), 0],
  ])("%j is %j", (value, expected) => {
    expect(holds(compare(value, "=", expected))).toBe(true);
  });
  test.each([
    ["from", "d1"],
    ["to", "d5"],
    ["dx", 0],
    ["dy", 4],
    ["forward", 4],
    ["distance", 4],
    ["cause", "move"],
    ["player", "white"],
    ["mover", "self"],
    ["isCapture", true],
    ["givesCheck", true],
  ])("the event's %s is %j", (name, expected) => {
    expect(
      flags(
        under(
          "Rd1 pd5 kh5",
          on("on-move", {}, when(compare(fact(name), "=", expected), [flag("a5")])),
        ).play("d1d5"),
      ),
    ).toBe("a5");
  });
  test("the event's path is the squares after the first", () => {
    expect(flags(under("Rd1", on("on-move", {}, flag(fact("path")))).play("d1d4"))).toBe(
      "d2 d3 d4",
    );
  });
  test("an index counts along the ranks of the board in play", () => {
    expect(
      flags(scenario("9k/10/10/10/10/10/10/K9 w - - 0 1", [rule(atStart(flag([12, 79])))])),
    ).toBe("c2 j8");
  });
  test("an offset follows joined edges, and is missing past solid ones", () => {
    const step = atStart(flag({ offset: { from: "h4", dx: 1 } }));
    expect([
      flags(under("", step)),
      flags(under("", step, p("set-edges", { mode: "wrap" }))),
    ]).toEqual(["", "a4"]);
  });
  test("a dead piece keeps what rules had given it", () => {
    const game = under(
      "Rd1 pd5",
      seed("AttackBonus", 3, only("pawn")),
      on("on-capture", {}, add("Hp", attr("defender", "AttackBonus"))),
    );
    expect(game.play("d1d5").piece("d5").hp).toBe(4);
  });
});
