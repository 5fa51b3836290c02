import { describe, expect, test } from "vitest";
import { checkSetup } from "../../../src/index.js";
import { eitherSide, holding } from "./either-side.js";
import {
  attr,
  bound,
  compare,
  destroy,
  each,
  fact,
  halts,
  on,
  only,
  p,
  pieces,
  problems,
  rule,
  START,
  scenario,
} from "./helpers.js";

const not = (condition) => ({ kind: "not", condition });

describe("set-facing", () => {
  const FORBIDDEN = [p("set-facing", { mode: "forbidden" })];

  eitherSide("a king may not step into line, nor the last piece out of it", (start) => {
    expect(start("Ke1 kd8", FORBIDDEN).reach("e1")).toBe("e2 f1 f2");
    const game = start("Ke1 Re4 ke8", FORBIDDEN);
    expect([game.reach("e4"), game.whyNot("e4", "a4")]).toEqual(["e2 e3 e5 e6 e7", "royals-face"]);
    expect(start("Ka4 Nc4 kh4", FORBIDDEN).reach("c4")).toBe("");
  });

  eitherSide("castling may not cross the line, and every royal counts", (start) => {
    expect(start("5k2/8/8/8/8/8/8/R3K2R w KQ", FORBIDDEN).moves("e1")).toBe("e1c1 e1d1 e1d2 e1e2");
    const two = [...FORBIDDEN, p("set-royalty", { several: true })];
    expect(start("Ka1 Kg3 kc7 kh8", two).reach("g3")).toBe("f2 f3 f4 g2 g4");
  });

  eitherSide("a capture en passant may be spared", (start) => {
    const mayTake = (sparesEnPassant) =>
      start("Ke1 Pd2 pe4 ke8", [p("set-facing", { mode: "forbidden", sparesEnPassant })])
        .play("d2d4")
        .can("e4d3");
    expect([mayTake(false), mayTake(true)]).toEqual([false, true]);
  });

  eitherSide("as a challenge, it is parted or accepted with a pass", (start) => {
    const game = start("Kd1 ke8 ra7", [p("set-facing", { mode: "challenge" })]).play("d1e1");
    expect(game.moves("a7")).toBe("a7e7");
    expect(game.play("pass").end()).toBe("draw royals-face");
  });
});

describe("royals that are so only as the last", () => {
  const LAST = p("set-royalty", { onlyLast: 1 });
  const TOGETHER = p("set-royalty", { onlyLast: 1, checkTogether: true });

  eitherSide("one of two may be left to be taken, and the other is then royal", (start) => {
    const game = start("Rd1 kd8 kh8", [LAST]);
    expect(game.play("d1d8").inCheck()).toBe(true);
  });

  eitherSide("both attacked at once is a check, and with no way out a mate", (start) => {
    const fork = (rules) => start("Nb5 ka8 ke8 ph7", rules).play("b5c7");
    expect([fork([LAST]).can("h7h6"), fork([TOGETHER]).can("h7h6")]).toEqual([true, false]);
    expect(start("Rd1 Rc7 ka8 kh8", [TOGETHER]).play("d1d8").end()).toBe("white checkmate");
  });

  eitherSide(
    "an effect that destroys them all spares the last, at any point of a turn",
    (start) => {
      const purge = on(
        "on-turn-start",
        {},
        each(
          "for-each-piece",
          { filter: { pieceType: "king", color: "its-side" } },
          destroy(bound("x")),
        ),
      );
      const game = start("Rd1 kb8 kb7", [LAST, purge]).play("d1b1");
      expect(game.game.view().pieces.filter(({ type }) => type === "king")).toHaveLength(2);
      expect(game.inCheck()).toBe(true);
    },
  );
});

describe("foresee-check", () => {
  const TRAITOR = on(
    "on-capture",
    { filter: { excludeKing: true } },
    p("set-piece-attr", { target: "self", attr: "Color", value: "its-enemy" }),
  );

  eitherSide("a move is judged after its triggers", (start) => {
    expect(start("Rd4 pa4", [TRAITOR]).can("d4a4")).toBe(true);
    const game = start("Rd4 pa4", [TRAITOR, p("foresee-check")]);
    expect([game.can("d4a4"), game.whyNot("d4", "a4")]).toEqual([false, "king-safety"]);
  });

  eitherSide("a trigger can answer a check, but not by chance", (start) => {
    const kill = each("for-each-piece", { filter: { pieceType: "rook" } }, destroy(bound("x")));
    const after = (effect) =>
      start("Pe2 ra8", [on("on-move", only("pawn"), effect), p("foresee-check")]);
    expect(after(kill).can("e2e3")).toBe(true);
    expect(after(p("with-probability", { p: 0.999, then: [kill] })).can("e2e3")).toBe(false);
  });

  const square = (bind, ...then) => p("for-each-square", { bind, then });
  const idle = p("let", { bind: "z", value: 1 });

  test("triggers too dear to run for every move are refused", () => {
    const dear = on("on-move", {}, square("x", square("y", idle)));
    expect(checkSetup({ rules: [rule(dear)] }).errors).toEqual([]);
    expect(checkSetup({ rules: [rule(dear, p("foresee-check"))] }).errors).toMatchObject([
      { code: "setup.too-dear" },
    ]);
  });

  test("a card that proves so dear is cut short, and the players are told", () => {
    const card = {
      ...rule(on("on-move", {}, square("x", square("y", idle)))),
      id: "dear",
      card: { plies: [9, 9] },
    };
    const game = scenario(null, [rule(p("foresee-check"))], { draft: { deck: [card], every: 1 } });
    for (let count = 0; count < 2; count++) game.play(game.moves()[0]);
    expect(halts(game)).toContain("runtime.budget-exceeded");
  });
});

describe("looking ahead", () => {
  const ban = (where, params) => p("forbid-move", { where, ...params });
  const afterMove = (condition) => ({ kind: "after-move", condition });

  eitherSide("a ban on mate leaves the checks", (start) => {
    const game = start("Rb7 Rc1", [ban(fact("givesMate"))]);
    expect([game.can("c1c8"), game.can("c1h1"), game.whyNot("c1", "c8")]).toEqual([
      false,
      true,
      "forbidden",
    ]);
  });

  eitherSide("after-move sees what the triggers did, from the mover's side", (start) => {
    const dies = on("on-capture", only("queen"), destroy("self"));
    const keepsQueen = ban(
      afterMove(not({ kind: "any", of: pieces({ pieceType: "queen", color: "its-side" }) })),
    );
    const game = start("Qd1 Rf1 pd5 pf5", [dies, keepsQueen]);
    expect([game.can("d1d5"), game.can("f1f5")]).toEqual([false, true]);
    const mustCheck = p("must-move", { where: afterMove(attr("its-enemy", "InCheck")) });
    expect(start("Rd1", [mustCheck]).moves()).toBe("d1d8 d1h1");
  });

  eitherSide("a ban on leaving the enemy no move is worked out within the limits", (start) => {
    const rules = [ban(afterMove(not({ kind: "can-move" })))];
    const game = start("Qg1", rules);
    expect([game.can("g1g6"), game.can("g1g5")]).toEqual([false, true]);
    expect(halts(start(START, rules).play("e2e4").game)).toEqual([]);
  });

  eitherSide("a ban can name the promotion, and one that stillChecks lifts no check", (start) => {
    expect(start("Pb7", [ban(compare(fact("promotion"), "=", "queen"))]).moves("b7")).toBe(
      "b7b8b b7b8n b7b8r",
    );
    const checks = (params) =>
      start("Rd1", [ban(fact("isCapture"), params)])
        .play("d1d8")
        .inCheck();
    expect([checks({}), checks({ stillChecks: true })]).toEqual([false, true]);
  });

  eitherSide("a player held only by such a ban passes, unless it stalemates", (start) => {
    const held = (params) =>
      start(holding("", "N"), [p("set-drops"), ban(true, { stillChecks: true, ...params })]);
    expect([held({}).moves(), held({ stalemates: true }).end()]).toEqual([
      "pass",
      "draw stalemate",
    ]);
  });

  test.each([
    [on("on-move", {}, p("conditional", { condition: afterMove(true) }))],
    [ban(afterMove(afterMove(true)))],
    [ban(afterMove(fact("givesMate")))],
  ])("it needs a move that is being tested (%#)", (node) => {
    expect(problems(rule(node))).toHaveLength(1);
  });
});
