import { describe, expect, test } from "vitest";
import {
  add,
  after,
  ask,
  atStart,
  board,
  counting,
  destroy,
  fact,
  flag,
  marker,
  named,
  on,
  only,
  p,
  place,
  plies,
  reach,
  rule,
  scenario,
  seed,
  under,
  WAIT,
} from "./helpers.js";

const checks = (game) => game.view().check.length > 0;
const onlyKing = seed("BlockAllExceptKing", true);
const noPawnMoves = p("block-by-piece-type", { pieceTypes: ["pawn"] });

describe("check under the rules in force", () => {
  test.each([
    ["changed movement", p("set-moves-as", { asType: "knight", ...only("rook") })],
    ["a short range", p("modify-movement-range", { max: 2 })],
    ["a blocked square", atStart(marker("blocked", "a4"))],
    ["a mine on the way", atStart(marker("mine", "a4"))],
    ["a frozen attacker", atStart(marker("frozen-square", "a8"))],
    ["a frozen king", atStart(marker("frozen-square", "a1"))],
    ["an immobile attacker", p("block-by-piece-type", { pieceTypes: ["rook"] })],
    ["immunity", p("set-capture-flag", { flags: "cannot-be-captured", ...only("king") })],
    ["a forbidden capture", p("forbid-move", { where: fact("isCapture") })],
  ])("is lifted by %s", (_, primitive) => {
    expect(checks(under("ra8 Pe4", primitive))).toBe(false);
  });
  test.each([
    ["must-class", p("must-class", { class: "move-to-square", square: "c8" })],
    ["a tornado", atStart(marker("tornado", "c8"))],
    ["BlockAllExceptKing", onlyKing],
    ["a trigger that would cancel the capture", on("on-captured", {}, p("cancel-capture"))],
    ["having to slide on", seed("SlideMustBeMaxDistance", true)],
  ])("is not lifted by %s", (_, primitive) => {
    expect(checks(under("ra8", primitive))).toBe(true);
  });
  test("follows joined edges", () => {
    expect(checks(under("nh3", p("set-edges", { mode: "wrap" })))).toBe(true);
  });
  test("a rook that a mine would stop blocks no check", () => {
    expect(reach(after("ra8 Rd4"), "d4")).toBe("a4");
    expect(reach(after("ra8 Rd4", marker("mine", "c4")), "d4")).toBe("");
  });
  test("using up the mine that shields one's king is not safe", () => {
    expect(after("ra8 Rd4", marker("mine", "a4")).targets("d4")).not.toContain("a4");
  });
  test("king safety ignores triggers: the move stands, the king is not taken, and its owner answers later", () => {
    const game = under(
      "ra8 Pa2 Pe2",
      on("on-move", { filter: { square: "e3" } }, destroy("a2")),
    ).play("e2e3");
    expect(game.moves()).not.toContain("a8a1");
    expect(game.play("h8g8").moves()).toEqual(["a1b1", "a1b2"]);
  });
});

describe("never being stuck", () => {
  test("BlockAllExceptKing yields when the king has no move, so nobody is mated by it", () => {
    expect(under("Pa2 Pb2 Rd5 rd1", onlyKing).moves()).toEqual(["d5d1"]);
  });
  test("BlockAllExceptKing narrows first, then tornadoes, then must-class", () => {
    const capture = p("must-class", { class: "capture-if-possible" });
    const tornado = atStart(marker("tornado", "d4"));
    expect(under("Rd1 pd6", capture, tornado).moves()).toEqual(["d1d4"]);
    expect(under("Rd1 pd6", capture, tornado, onlyKing).moves()).toEqual(["a1a2", "a1b1", "a1b2"]);
  });
  test("a player held only by prohibitions passes, and the pass is a ply", () => {
    const game = scenario(board("Pe4 qb3"), [{ rule: rule(noPawnMoves), plies: 1 }]);
    expect(game.moves()).toEqual(["pass"]);
    expect(game.play("pass").view()).toMatchObject({ turn: "black", rules: [] });
    expect(after("", marker("frozen-square", "a1")).moves()).toEqual(["pass"]);
  });
  test("one who would have no move anyway is stalemated", () => {
    expect(under("Pe4 pe5 qb3", noPawnMoves).outcome().reasonKey).toBe("chess.draw.stalemate");
  });
  test("one in check is mated", () => {
    expect(under("Pa2 Pb2 Pe2 rd1", noPawnMoves).outcome()).toMatchObject({
      kind: "won",
      winner: "black",
    });
  });
});

describe("draws", () => {
  const drawing = (fen, rules = [], setup = {}) =>
    scenario(fen, rules, { automaticDraws: true, ...setup });
  const reason = (game) => game.outcome().reasonKey ?? "playing";
  test("repetition counts everything that affects play", () => {
    const twice = (...rules) => reason(drawing(board("Pe4"), rules).play(...WAIT, ...WAIT));
    expect(twice(rule(atStart(marker("pit", "c5"))))).toBe("chess.draw.threefold-repetition");
    expect(twice(rule(atStart(marker("pit", "c5", { lifetime: plies(30) }))))).toBe("playing");
    expect(twice({ rule: rule(), plies: 30 })).toBe("playing");
    expect(twice(counting(on("on-move", {}, add("n", 1))))).toBe("playing");
  });
  test("fifty moves, unless automatic draws are off", () => {
    const fen = "7k/8/8/8/4P3/8/8/K7 w - - 99 80";
    expect([drawing(fen), scenario(fen)].map((game) => reason(game.play("a1b1")))).toEqual([
      "chess.draw.fifty-moves",
      "playing",
    ]);
  });
  test("a death by a mine restarts the fifty moves, and one by a trigger does not", () => {
    const clockAfter = (...primitives) =>
      scenario("7k/8/8/8/4P3/8/8/KR6 w - - 10 80", [rule(...primitives)])
        .play("Rb4")
        .fen()
        .split(" ")[4];
    expect(
      clockAfter(
        on("on-rule-activated", {}, p("spawn-marker", { markerKind: "mine", square: "b3" })),
      ),
    ).toBe("0");
    expect(clockAfter(on("on-move", {}, p("destroy-piece", { target: "e4" })))).toBe("11");
  });
  test("a thousand plies", () => {
    const game = drawing(board("Pe4"));
    game.state = { ...game.state, ply: 998 };
    expect([reason(game.play("a1b1")), reason(game.play("h8g8"))]).toEqual([
      "playing",
      "chess.draw.ply-limit",
    ]);
  });
  test("insufficient material, only when no rule in force or in the deck could change it", () => {
    const recruit = rule(on("on-move", {}, place("rook", "white", "d4")));
    const crown = rule(p("override-promotion", { to: "queen", ...only("bishop") }));
    const fen = board("Bc1");
    expect(reason(drawing(fen, [rule(seed("Hp", 2))]))).toBe("chess.draw.insufficient-material");
    const open = [
      drawing(fen, [recruit]),
      drawing(fen, [crown]),
      drawing(fen, [], { draft: { deck: [recruit] } }),
    ];
    expect(open.map(reason)).toEqual(["playing", "playing", "playing"]);
  });
});

describe("whyNot", () => {
  test.each([
    ["frozen", atStart(marker("frozen-square", "d1"))],
    ["immobile", p("block-by-piece-type", { pieceTypes: ["rook"] })],
    ["immune", p("set-capture-flag", { flags: "cannot-be-captured" })],
    ["cannot-capture", p("set-capture-flag", { flags: "cannot-capture" })],
    ["square-blocked", atStart(marker("blocked", "d5"))],
    ["forbidden", p("forbid-move", { where: fact("isCapture") })],
    ["cannot-reach", p("set-moves-as", { asType: "knight", ...only("rook") })],
    ["only-king", onlyKing],
    ["must-move-to-square", atStart(marker("tornado", "b1"))],
    ["choice-pending", atStart(ask("row", {}))],
  ])("says %s and names the rule among bystanders", (key, primitive) => {
    const game = scenario(board("Rd1 pd5"), [
      named("before", seed("Hp", 2)),
      rule(primitive),
      named("later", atStart(flag("a5"))),
    ]);
    expect(game.whyNot("d1", "d5")).toEqual({ key: `chess.why-not.${key}`, rule: "test" });
  });
  test("blames no rule for what ordinary chess forbids, and is null for a listed move", () => {
    const game = under("Rd1 pd5", noPawnMoves);
    expect([game.whyNot("d1", "d6"), game.whyNot("d1", "d5")]).toEqual([
      { key: "chess.why-not.path-blocked", rule: null },
      null,
    ]);
  });
  test("names a rule that has ended but left its marker", () => {
    const game = scenario(board("Rd1"), [
      { rule: rule(atStart(marker("blocked", "d3"))), plies: 1 },
    ]).play("a1b1", "h8g8");
    expect(game.whyNot("d1", "d5").rule).toBe("test");
  });
});
