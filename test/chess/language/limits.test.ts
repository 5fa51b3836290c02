import { describe, expect, test } from "vitest";
import {
  add,
  after,
  ask,
  atStart,
  board,
  counter,
  counting,
  destroy,
  each,
  flag,
  flags,
  halts,
  KINGS,
  marker,
  on,
  p,
  place,
  reload,
  rule,
  START,
  scenario,
  under,
  when,
  X,
} from "./helpers.js";

const BUDGET = "runtime.budget-exceeded";
const everySquare = (...then) => each("for-each-square", { filter: { kind: "all" } }, ...then);

describe("past a limit a rule is cut off, and play goes on", () => {
  test("a cascade runs 8 deep", () => {
    const echo = on("on-death", {}, add("n", 1), place("pawn", "white", "e4"), destroy("e4"));
    const game = scenario(board("Rd1 pd5"), [
      counting(echo, on("on-turn-end", {}, flag("a5"))),
    ]).play("d1d5");
    expect([counter(game, "n"), halts(game), flags(game), game.view().turn]).toEqual([
      8,
      ["runtime.cascade-depth-exceeded"],
      "a5",
      "black",
    ]);
    expect(game.eventsOf("rule-halted")[0].rule).toBe("test");
  });
  test("20,000 primitives run in a move", () => {
    const idle = when(false, []);
    // 4 loops of 1 + 64 + 64 * 64 primitives, 51 of 1 + 64, and the rest one by one.
    const work = (rest) =>
      on(
        "on-move",
        {},
        ...Array(4).fill(everySquare(everySquare(idle))),
        ...Array(51).fill(everySquare(idle)),
        ...Array(rest).fill(idle),
        flag("a5"),
      );
    const [within, past] = [40, 41].map((rest) => under("", work(rest)).play("a1b1"));
    expect([halts(within), flags(within)]).toEqual([[], "a5"]);
    expect([halts(past), flags(past), past.view().turn]).toEqual([[BUDGET], "", "black"]);
  });
  test("counting on every piece, thousands of times, is within the budget", () => {
    const everyPiece = (...then) => each("for-each-piece", {}, ...then);
    const game = scenario(START, [
      rule(atStart(everySquare(everyPiece(add("Hp", 1, { target: X }))))),
    ]);
    expect([halts(game), game.piece("a2").hp]).toEqual([[], 65]);
  });
  test("timers still run in a move that was cut off", () => {
    const game = scenario(KINGS, [
      {
        rule: rule(on("on-move", {}, everySquare(everySquare(everySquare(when(false, [])))))),
        plies: 1,
      },
    ]).play("a1b1");
    expect([halts(game), game.view().rules]).toEqual([[BUDGET], []]);
  });
  test("64 choices are asked in a ply, and as many in the next", () => {
    const game = under(
      "",
      on("on-move", {}, everySquare(ask("coin-flip", {}), ask("coin-flip", {}))),
    );
    for (const move of ["a1b1", "h8g8"])
      reload(game.play(move, ...Array(63).fill("white:heads"))).play("white:tails");
    expect([halts(game), game.view().choice, game.view().turn]).toEqual([
      [BUDGET, BUDGET],
      null,
      "white",
    ]);
  });
  test("a value that would take too long to work out", () => {
    const deep = (depth) => ({
      kind: "any",
      of: { kind: "squares", filter: { kind: "all", where: depth > 0 ? deep(depth - 1) : false } },
    });
    const game = under("Pe4", on("on-move", {}, when(deep(3), [])));
    expect([halts(game.play("e4e5")), game.moves().length]).toEqual([[BUDGET], 3]);
  });
  test("signs with different labels fill the board no further than a save can hold", () => {
    const signs = Array.from({ length: 20 }, (_, index) =>
      marker("mine", X, { inert: true, label: `Sign ${index}` }),
    );
    const { length } = reload(after("", everySquare(...signs))).view().markers;
    expect([length > 1100, length <= 1200]).toEqual([true, true]);
  });
  test("grants that cannot merge", () => {
    const layer = p("multiply-attribute", { attr: "Hp", factor: 1, filter: {} });
    const game = under("Pe4", on("on-move", {}, everySquare(...Array(3).fill(layer))));
    expect(halts(game.play("e4e5", "h8g8", "e5e6"))).toEqual([]);
    expect(game.play("g8h8").eventsOf("rule-halted")).toMatchObject([{ limit: "grants" }]);
    expect(reload(game).play("e6e7").pieceAt("e7")).toBe("white pawn");
  });
});
