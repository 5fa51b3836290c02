import { describe, expect, test } from "vitest";
import { create, perft } from "../../src/index.js";
import { DRAWS, eitherSide, times } from "../chess/language/either-side.js";
import { scenario } from "../chess/scenario.js";

const as = (variant) => ({ variant, ...DRAWS });

test.each([
  ["xiangqi", 3, 79_666],
  ["shogi", 3, 25_470],
  ["minishogi", 4, 35_401],
  ["makruk", 3, 12_012],
])("perft of %s at depth %i is the published count", (variant, depth, leaves) => {
  expect(perft(create({ variant }), depth)).toBe(leaves);
});

describe("shogi", () => {
  const CORNERED = "7nk/9/7G1/9/9/9/9/9/K8";

  eitherSide(
    "a pawn may not be dropped to mate, but may be pushed to, and a lance dropped",
    (start) => {
      const game = start(`${CORNERED}[PL] w`, [], as("shogi"));
      expect([game.can("P@i8"), game.play("L@i8").end()]).toEqual([false, "white checkmate"]);
      const pushed = start("7nk/9/7GP/9/9/9/9/9/K8[] w", [], as("shogi"));
      expect(pushed.play("i7i8").end()).toBe("white checkmate");
    },
  );

  eitherSide(
    "the drop is legal if the pawn can be taken, but not by a piece that is pinned",
    (start) => {
      const fen = "7gk/9/7G1/9/9/9/9/9/K8[P] w";
      expect(start(fen, [], as("shogi")).can("P@i8")).toBe(true);
      expect(start(fen.replace("7gk", "R6gk"), [], as("shogi")).can("P@i8")).toBe(false);
    },
  );

  test("the position with the most moves has the published 593", () => {
    const fen = "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3[RBGSNLPgggnnnppppppppppppppppp] w";
    expect(perft(create({ variant: "shogi", fen }), 1)).toBe(593);
  });

  eitherSide("the fourth repetition draws, unless it is by perpetual check", (start) => {
    const game = () => start("8k/9/9/9/9/9/9/9/K6R1[] w", [], as("shogi"));
    expect(game().play(times(2, "h1i1 i9h9 i1h1 h9i9")).end()).toBe("playing");
    expect(game().play(times(3, "h1i1 i9h9 i1h1 h9i9")).end()).toBe("black perpetual-check");
    expect(game().play(times(3, "a1a2 i9i8 a2a1 i8i9")).end()).toBe("draw repetition");
  });
});

describe("counting", () => {
  eitherSide("against two rooks a lone king counts from the pieces to 8", (start) => {
    const game = start("7k/8/8/8/8/8/n7/R2K1R2 w", [], as("makruk")).play("a1a2");
    expect(game.game.fen()).toContain(" 16 8 ");
    game.play("h8g8 a2a3 g8h8 a3a4 h8g8 a4a5 g8h8 a5a6");
    expect([game.end(), game.play("h8g8").end()]).toEqual(["playing", "draw counting"]);
  });

  eitherSide("without pawns the board's count runs to 64", (start) => {
    const game = start("n6k/8/8/8/8/p7/8/R2K4 w", [], as("makruk")).play("a1a3");
    expect(game.game.fen()).toContain(" 128 0 ");
  });

  test("in sittuyin a player whose only move is a promotion is stalemated", () => {
    const game = scenario("1k4PK/3r4/8/8/8/8/8/8[] w - - 0 1", [], as("sittuyin"));
    expect(game.outcome()).toMatchObject({
      kind: "drawn",
      reason: expect.stringContaining("Stalemate"),
    });
  });
});

describe("circe", () => {
  eitherSide("a captured piece is reborn at home, unless that square is taken", (start) => {
    const after = (men) => start(men, [], as("circe")).play("d1d5");
    expect(after("Rd1 pd5 kh6").at("d7")).toBe("black pawn");
    expect(after("Rd1 qd5 kh6").at("d8")).toBe("black queen");
    expect(after("Rd1 qd5 nd8 kh6").game.view().pieces).toHaveLength(4);
  });

  test("rooks, knights and bishops go to the home square of the capture's shade", () => {
    const home = (fen, move) => scenario(fen, [], as("circe")).play(move).placement().split("/")[0];
    expect(["r", "n", "b"].map((one) => home(`8/8/7k/3${one}4/8/8/8/1K1R4 w`, "Rxd5"))).toEqual([
      "r7",
      "6n1",
      "2b5",
    ]);
    expect(["r", "n", "b"].map((one) => home(`8/8/6k1/8/3${one}4/8/8/1K1R4 w`, "Rxd4"))).toEqual([
      "7r",
      "1n6",
      "5b2",
    ]);
  });

  eitherSide(
    "a king cannot take a piece whose rebirth would check it, so that can be mate",
    (start) => {
      expect(start("Qa7 Ke6 kd8", [], as("chess")).play("a7d7").end()).toBe("white checkmate");
      const game = start("Qa7 kd8 Kh1", [], as("circe")).play("a7d7");
      expect([game.whyNot("d8", "d7"), game.end()]).toEqual(["game-over", "white checkmate"]);
      expect(start("Qa7 kd8 Kd1", [], as("circe")).play("a7d7").can("d8d7")).toBe(true);
    },
  );

  test("a reborn rook may castle", () => {
    const game = scenario("4k3/8/8/3r4/8/1B6/8/4K3 w", [], as("circe"));
    expect(game.play("Bxd5").pieceAt("a8")).toBe("black rook");
    const rights = scenario("4k2r/8/8/3r4/8/1B6/8/4K3 w k", [], as("circe")).play("Bxd5");
    expect(rights.moves()).toContain("e8c8");
  });

  test("a position that captures bring back is a repetition", () => {
    const game = scenario("3q4/8/8/7k/8/8/8/1K1R4 w", [], as("circe"));
    const round = ["Rd2", "Qd4", "Rxd4", "Kh6", "Rd1", "Kh5"];
    expect(game.play(...round, ...round).outcome().reasonKey).toBe(
      "chess.draw.threefold-repetition",
    );
  });
});

describe("andernach", () => {
  eitherSide(
    "a captor changes sides, so it may not capture into a check on its own king",
    (start) => {
      expect(start("Rd4 pd6", [], as("andernach")).play("d4d6").at("d6")).toBe("black rook");
      expect(start("Rd4 pa4", [], as("andernach")).can("d4a4")).toBe(false);
      expect(start("Pe2 nb1", [], as("andernach")).play("a1b1").at("b1")).toBe("white king");
    },
  );
});

describe("checkless", () => {
  eitherSide("only a check that mates may be given", (start) => {
    const game = start("Rb7 Rc1", [], as("checkless"));
    expect([game.can("c1h1"), game.play("c1c8").end()]).toEqual([false, "white checkmate"]);
  });

  eitherSide("a check is mate when its only answer is a check that does not mate", (start) => {
    expect(start("Rb7 Rc1 Kg1 rg6 Pg2", [], as("checkless")).can("c1c8")).toBe(false);
    expect(start("Rb7 Rc1 Ka2 bh7", [], as("checkless")).play("c1c8").end()).toBe(
      "white checkmate",
    );
  });
});

describe("spartan", () => {
  const game = (fen) => scenario(fen, [], as("spartan"));

  test("one king may be left under attack, but not both", () => {
    expect(game("k3k3/7h/8/8/8/8/8/R5K1 b").moves()).toContain("h7g6");
    const forked = game("k3k3/7h/8/1N6/8/8/8/6K1 w").play("Nc7");
    expect([forked.view().check.sort(), forked.moves().includes("h7g6")]).toEqual([
      ["a8", "e8"],
      false,
    ]);
  });

  test("a duple check with no way out is mate", () => {
    expect(game("k6k/4R3/8/8/8/8/8/3R2K1 w").play("Rd8").outcome()).toMatchObject({
      winner: "white",
      reasonKey: "chess.win.checkmate",
    });
  });

  test("a hoplite becomes a king only in place of a lost one", () => {
    const kings = (top) => game(`${top}/8/8/8/8/7K/1h6/8 b`).moves().includes("b2a1k");
    expect([kings("k3k3"), kings("k7")]).toEqual([false, true]);
  });
});

test.each([
  ["spartan", "g1f3 a8c6 f3g1 c6a8", undefined],
  ["seirawan", "g1f3 g8f6 f3g1 f6g8", "1n2k1n1/8/8/8/8/8/8/1N2K1N1[] w Gg"],
])("in %s a piece that goes out and back repeats the position", (variant, round, fen) => {
  const game = scenario(fen, [], as(variant)).play(...times(2, round).split(" "));
  expect(game.outcome().reasonKey).toBe("chess.draw.threefold-repetition");
});

describe("the smallest boards", () => {
  eitherSide("on 3×3 a pawn promotes with its first step, and mates", (start) => {
    const game = start("2k/P2/2K w", [], as("chess"));
    expect(game.moves("a2")).toBe("a2a3b a2a3n a2a3q a2a3r");
    expect(game.play("a2a3r").end()).toBe("white checkmate");
  });

  eitherSide("on one rank a rook mates a king that its own piece shuts in", (start) => {
    const game = start("K1R1nk w", [], as("chess"));
    expect(game.moves()).toBe("a1b1 c1b1 c1d1 c1e1");
    expect(game.play("c1e1 f1e1").end()).toBe("draw insufficient-material");
    expect(start("KR1r1k w", [], as("chess")).play("b1d1").end()).toBe("white checkmate");
  });

  test("a single file is a board too, and comes back from its FEN", () => {
    const game = scenario("k/r/1/1/R/K w - - 0 1").play("a2a4");
    expect(scenario(game.fen()).moves()).toEqual(["a5a4"]);
  });
});
