import { describe, expect, test } from "vitest";
import { listMoves, stateHash } from "../../../src/index.js";
import {
  add,
  after,
  ask,
  atStart,
  attr,
  board,
  bound,
  counter,
  counting,
  destroy,
  each,
  flag,
  flags,
  KINGS,
  men,
  named,
  on,
  only,
  p,
  pieces,
  reload,
  rule,
  scenario,
  when,
  X,
} from "./helpers.js";

const answers = (game) =>
  listMoves(game.state)
    .map(({ player, value }) => `${player[0]}:${value}`)
    .join(" ");
const ownPawns = { filter: { pieceType: "pawn", relation: "ally" } };

describe("request-choice", () => {
  test.each([
    ["piece", { filter: { excludeKing: true } }, "w:g2 w:b3 w:a7"],
    ["piece", { ...ownPawns, forPlayer: "opponent" }, "b:a7"],
    ["square", { filter: { kind: "ranks", ranks: [0], limit: 3 } }, "w:a1 w:b1 w:c1"],
    ["column", {}, "w:a w:b w:c w:d w:e w:f w:g w:h"],
    ["column", { filter: { kind: "files", files: [4, 2] } }, "w:c w:e"],
    ["row", ownPawns, "w:2 w:3"],
    ["coin-flip", {}, "w:heads w:tails"],
    ["rps", { forPlayer: "both" }, "w:rock w:paper w:scissors b:rock b:paper b:scissors"],
    ["option", { options: ["fire", "ice"], optional: true }, "w:fire w:ice w:decline"],
  ])("a %s choice with %j lists only its answers, in order", (kind, params, listed) => {
    expect(answers(reload(after("Pg2 Pb3 pa7", ask(kind, params))))).toBe(listed);
  });
  test("a file and a rank bind an index from 0", () => {
    const game = after(
      "",
      ask(
        "column",
        { bind: "col" },
        ask("row", {}, flag({ "ctx-build": { col: bound("col"), row: X } })),
      ),
    );
    expect(flags(reload(game.play("white:c")).play("white:6"))).toBe("c6");
  });
  test("a player with no option is skipped, and a single option is still asked", () => {
    const game = after(
      "Pe4",
      ask("piece", only("queen"), flag("a5")),
      ask("piece", only("pawn"), flag(X)),
    );
    expect([answers(game), flags(game.play("white:e4"))]).toEqual(["w:e4", "e4"]);
  });
  test("declining runs else", () => {
    expect(
      flags(
        after("", ask("square", { optional: true, else: [flag("a5")] }, flag(X))).play(
          "white:decline",
        ),
      ),
    ).toBe("a5");
  });
  test("a binding of pieces or of empty squares may be the filter", () => {
    const offer = (kind, from) =>
      answers(after("Pe4 Pc4", each("random-pick", { from, count: 2 }, ask(kind, { filter: X }))));
    expect(offer("piece", pieces({ pieceType: "pawn" }))).toBe("w:c4 w:e4");
    expect(offer("square", { kind: "squares", filter: ["d6", "b2"] })).toBe("w:b2 w:d6");
  });
  test("a coin flip binds whether the call won", () => {
    const wins = Array.from({ length: 20 }, (_, index) => {
      const toss = (call) =>
        flags(
          scenario(KINGS, [rule(atStart(ask("coin-flip", {}, when(X, [flag("a5")]))))], {
            seed: index,
          }).play(`white:${call}`),
        );
      expect([toss("heads"), toss("tails")].sort()).toEqual(["", "a5"]);
      return toss("heads");
    });
    expect(new Set(wins).size).toBe(2);
  });
});

describe("both players", () => {
  const pickPawn = ask(
    "piece",
    { ...ownPawns, forPlayer: "both" },
    flag(X),
    p("set-piece-attr", { target: "e4", attr: "Color", value: "chooser" }),
  );
  const start = () =>
    scenario(board("Pa2 Pb2 pa7 pb7 ne4"), [{ rule: rule(atStart(pickPawn)), chooser: "black" }]);
  test("answer in either order; then runs for the chooser first, with each player as chooser", () => {
    const [one, other] = [
      start().play("white:b2", "black:a7"),
      start().play("black:a7", "white:b2"),
    ];
    expect([flags(one), one.pieceAt("e4")]).toEqual(["a7 b2", "white knight"]);
    expect(stateHash(one.state)).toBe(stateHash(other.state));
  });
  test("no view, event or move list shows an answer until both are in", () => {
    const seen = (answer) => {
      const game = reload(start().play(answer));
      return [
        game.view(),
        game.view("white"),
        game.view("black"),
        game.events,
        game.moves(),
        game.fen(),
      ];
    };
    expect(seen("white:a2")).toEqual(seen("white:b2"));
    expect(answers(start().play("white:a2"))).toBe("b:a7 b:b7");
  });
  test("no view shows the generator", () => {
    const [one, other] = [1, 2].map((number) =>
      scenario(KINGS, ["parry"], { seed: number }).view("white"),
    );
    expect(one).toEqual(other);
  });
  test("a side with no option is skipped", () => {
    expect(
      flags(
        after("pa7", ask("piece", { ...ownPawns, forPlayer: "both" }, flag(X))).play("black:a7"),
      ),
    ).toBe("a7");
  });
  test.each([
    ["rock", "scissors", "a5"],
    ["paper", "rock", "a5"],
    ["scissors", "paper", "a5"],
    ["rock", "paper", "b5"],
    ["paper", "paper", "c5"],
  ])("Black attacks with %s against %s, and then runs once", (black, white, square) => {
    const tests = ["attacker", "defender", "tie"].map((expected, index) =>
      when({ kind: "rps-eval", value: X, expected }, [flag(32 + index)]),
    );
    const game = scenario(board("Pd2 rd8", "b"), [
      counting(on("on-capture", {}, ask("rps", { forPlayer: "both" }, add("n", 1), ...tests))),
    ]);
    game.play("d8d2", `white:${white}`, `black:${black}`);
    expect([flags(game), counter(game, "n")]).toEqual([square, 1]);
  });
});

test("a game saved at every choice, inside loops and draws and with triggers waiting, ends as its twin does", () => {
  const inner = each(
    "random-pick",
    { from: { kind: "squares" }, bind: "drawn" },
    ask(
      "row",
      { forPlayer: "both", bind: "row" },
      flag([bound("drawn"), { "ctx-build": { col: attr(X, "Column"), row: bound("row") } }]),
    ),
  );
  const rules = [
    named(
      "asker",
      on(
        "on-capture",
        {},
        each("for-each-piece", only("pawn"), ask("coin-flip", { bind: "won" }, inner), destroy(X)),
      ),
    ),
    named("waiter", on("on-move", {}, flag("h1")), on("on-death", {}, flag("self"))),
  ];
  const [kept, saved] = [0, 1].map(() => scenario(board("Rd1 nd5 Pb2 pg6"), rules).play("d1d5"));
  for (const answer of ["white:heads", "black:3", "white:4", "white:tails", "white:7", "black:2"]) {
    expect(kept.view().turn).toBe("white");
    kept.play(answer);
    reload(saved).play(answer);
  }
  expect([saved.state, saved.events]).toEqual([kept.state, kept.events]);
  expect([men(saved), saved.view().turn]).toEqual(["Rd5", "black"]);
  expect(flags(saved)).toMatch(/b4 .*b3 .*g7 .*g2 h1 d5 b2 g6$/);
});
