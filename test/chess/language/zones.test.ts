import { describe, expect, test } from "vitest";
import { eitherSide, holding } from "./either-side.js";
import { only, p, problems, rule } from "./helpers.js";

describe("set-region", () => {
  const ownHalf = (type) => p("set-region", { ...only(type), ranks: [1, 2, 3, 4] });

  eitherSide("a piece stays on its ranks, and gives no check beyond them", (start) => {
    const game = start("Rh2 nh6", [ownHalf("rook")]);
    expect(game.moves("h2h")).toBe("h2h1 h2h3 h2h4");
    expect(game.whyNot("h2", "h6")).toBe("cannot-reach");
    expect(
      start("Rg2", [ownHalf("rook")])
        .play("g2h2")
        .inCheck(),
    ).toBe(false);
  });

  eitherSide("a slide crosses a gap in the region, if the gap is empty", (start) => {
    const islands = p("set-region", { ...only("rook"), squares: ["d1", "d5"], mirrored: true });
    expect(start("Rd1", [islands]).reach("d1")).toBe("d5");
    expect(start("Rd1 pd3", [islands]).reach("d1")).toBe("");
  });

  eitherSide("two regions leave what they share", (start) => {
    const far = p("set-region", { ...only("rook"), ranks: [4, 5] });
    expect(start("Rd1", [ownHalf("rook"), far]).reach("d1")).toBe("d4");
  });

  eitherSide("it holds for drops, castling, gating, pushes and offered moves", (start) => {
    const drops = start(holding("", "N"), [p("set-drops"), ownHalf("knight")]);
    expect([drops.can("N@e4"), drops.can("N@e5")]).toEqual([true, false]);
    const palace = p("set-region", {
      ...only("king"),
      squares: ["c1", "d1", "e1", "f1"],
      mirrored: true,
    });
    expect(start("4k3/8/8/8/8/8/8/R3K2R w KQ", [palace]).moves("e1")).toBe("e1c1 e1d1 e1f1");
    const upstairs = p("set-region", { ...only("queen"), ranks: 2 });
    expect(start("7k/8/8/8/8/8/8/KN6[QR] w B", [p("allow-gating"), upstairs]).moves("b1c3")).toBe(
      "b1c3 b1c3r",
    );
    expect(start("Pe4 pe5", [p("pawn-pushes-pieces"), ownHalf("pawn")]).reach("e4")).toBe("");
    const anywhere = p("offer-move", { ...only("bishop"), to: { kind: "files", files: "e" } });
    expect(start("Bh7", [anywhere, ownHalf("bishop")]).moves("h7e")).toBe("h7e1 h7e2 h7e3 h7e4");
  });
});

describe("moves from a part of the board", () => {
  eitherSide("a piece gains them on some ranks", (start) => {
    const sideways = p("add-direction", { ...only("pawn"), betza: "sW", ranks: [5, 6] });
    const game = start("Pb4 Pe5", [sideways]);
    expect([game.reach("b4"), game.reach("e5")]).toEqual(["b5", "d5 e6 f5"]);
  });

  eitherSide("along a palace's lines they also end there, and give check only so", (start) => {
    const squares = ["f6", "g7", "h8"];
    const lines = p("add-direction", {
      ...only("rook"),
      betza: "B",
      squares,
      mirrored: true,
      staysWithin: true,
    });
    expect(start("Rf6 ka8", [lines]).moves("f6g")).toBe("f6g6 f6g7");
    expect(start("Rf1", [lines]).play("f1f6").inCheck()).toBe(true);
    expect(start("Re1", [lines]).play("e1e5").inCheck()).toBe(false);
  });
});

test.each([
  ["set-region", {}, "ranks"],
  ["set-region", { ranks: 1, mirrored: true }, "mirrored"],
  ["add-direction", { betza: "W", staysWithin: true }, "staysWithin"],
  ["set-drops", { never: true, perFile: 1 }, "perFile"],
  ["set-capture-result", { keepsPromotion: true }, "keepsPromotion"],
  ["override-promotion", { to: [], optional: true }, "optional"],
  ["promote-pairs", { squares: "a8", lastRanks: 2 }, "lastRanks"],
  ["set-royalty", { checkTogether: true }, "checkTogether"],
  ["set-royalty", { checkTogether: true, onlyLast: 1, by: "capture" }, "checkTogether"],
  ["set-repetition", { count: 0, result: "win" }, "result"],
  ["set-repetition", { count: 1 }, "count"],
  ["set-move-limit", { moves: 0, checks: 3 }, "checks"],
  ["set-dead-position", {}, "condition"],
  [
    "define-piece",
    { id: "x", name: "X", letter: "X", betza: "W", promotedFrom: "x" },
    "promotedFrom",
  ],
])("%s with %j would do nothing, and is refused", (kind, params, key) => {
  expect(problems(rule(p(kind, params)))).toEqual([`invalid-params primitives[0].params.${key}`]);
});
