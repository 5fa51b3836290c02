import { describe, expect, test } from "vitest";
import { DRAWS, eitherSide, holding, times } from "./either-side.js";
import { board, compare, p, pieces, plies, rule, scenario, WAIT } from "./helpers.js";

const ROUND = WAIT.join(" ");
const countOf = (filter) => ({ count: pieces(filter) });

describe("set-checkmate", () => {
  eitherSide("the mated player may win, or draw", (start) => {
    const mate = (result) =>
      start("Rb7 Rc1", [p("set-checkmate", { result })])
        .play("c1c8")
        .end();
    expect(["loss", "win", "draw"].map(mate)).toEqual([
      "white checkmate",
      "black checkmate",
      "draw checkmate",
    ]);
  });
});

describe("set-repetition", () => {
  const after = (start, params, rounds) =>
    start("Pd2", [p("set-repetition", params)], DRAWS)
      .play(times(rounds, ROUND))
      .end();

  eitherSide("it takes as many times as it says, or never comes", (start) => {
    expect([
      after(start, { count: 2 }, 1),
      after(start, { count: 4 }, 2),
      after(start, { count: 4 }, 3),
      after(start, { count: 0 }, 5),
    ]).toEqual(["draw repetition", "playing", "draw repetition", "playing"]);
  });

  eitherSide("the player who repeats may win or lose", (start) => {
    expect([after(start, { result: "win" }, 2), after(start, { result: "loss" }, 2)]).toEqual([
      "black repetition",
      "white repetition",
    ]);
  });

  eitherSide("by placement, it does not matter that a piece has now moved", (start) => {
    const condition = { kind: "attr-eq", entity: "d2", attr: "HasMoved", value: true };
    const minds = p("end-when", { condition });
    const end = (byPlacement) =>
      start("Pd2 Ng1", [minds, p("set-repetition", { count: 2, byPlacement })], DRAWS)
        .play("g1f3 h8g8 f3g1 g8h8")
        .end();
    expect([end(false), end(true)]).toEqual(["playing", "draw repetition"]);
  });

  test.each(["white", "black"])("%s may win whoever repeats", (result) => {
    const game = scenario(board("Pd2"), [rule(p("set-repetition", { result }))], DRAWS);
    expect(game.play(...WAIT, ...WAIT).outcome().winner).toBe(result);
  });
});

describe("forbid-perpetual-check", () => {
  const RULES = [p("forbid-perpetual-check")];

  eitherSide("the checker loses, but not with a quiet move among the checks", (start) => {
    expect(start("Rg1", RULES, DRAWS).play(times(2, "g1h1 h8g8 h1g1 g8h8")).end()).toBe(
      "black perpetual-check",
    );
    expect(start("Rf1", RULES, DRAWS).play(times(2, "f1h1 h8g8 h1f1 g8h8")).end()).toBe(
      "draw threefold-repetition",
    );
  });

  eitherSide("with two moves a turn, each turn's check counts", (start) => {
    const game = start("Rg1 nd5", [...RULES, p("set-turn", { moves: 2 })], DRAWS);
    expect(game.play(times(2, "a1b1 g1h1 h8g8 d5c7 b1a1 h1g1 g8h8 c7d5")).end()).toBe(
      "black perpetual-check",
    );
  });
});

describe("forbid-perpetual-chase", () => {
  const CHASE = times(2, "c2d2 d6c6 d2c2 c6d6");
  const end = (start, men, params) =>
    start(men, [p("forbid-perpetual-chase", params)], DRAWS)
      .play(CHASE)
      .end();
  const wazir = p("define-piece", {
    id: "wazir",
    name: "Wazir",
    letter: "W",
    betza: "sW",
    value: 2,
  });
  const ended = (start, men, params) =>
    start(men, [wazir, p("forbid-perpetual-chase", params)], DRAWS)
      .play(CHASE)
      .end();

  eitherSide("chasing an undefended piece loses, and a defended one draws", (start) => {
    expect(ended(start, "Rc2 wd6")).toBe("black perpetual-chase");
    expect(ended(start, "Rc2 wd6 rh6")).toBe("draw threefold-repetition");
  });

  eitherSide("an offer to trade is no chase, and the filters say who counts", (start) => {
    expect(end(start, "Rc2 rd6")).toBe("draw threefold-repetition");
    for (const params of [{ chasers: { exceptType: "rook" } }, { victims: { pieceType: "queen" } }])
      expect(ended(start, "Rc2 wd6", params)).toBe("draw threefold-repetition");
  });
});

describe("set-move-limit", () => {
  const limit = (params) => [
    p("set-move-limit", { moves: 2, ...params }),
    p("set-repetition", { count: 0 }),
  ];

  eitherSide("it draws after so many moves, which a pawn's move restarts", (start) => {
    expect(start("Pd2", limit(), DRAWS).play(ROUND).end()).toBe("draw move-limit");
    expect(start("Pd2", limit(), DRAWS).play("a1b1 h8g8 d2d3 g8h8").end()).toBe("playing");
    expect(
      start(board("Pd2").replace("0 1", "99 90"), limit({ moves: 0 }), DRAWS)
        .play(ROUND)
        .end(),
    ).toBe("playing");
  });

  eitherSide("other types restart it only with a move that they cannot take back", (start) => {
    const soldier = p("define-piece", {
      id: "soldier",
      name: "Soldier",
      letter: "S",
      betza: "fsW",
    });
    const after = (move) =>
      start("Sd2 Pf2", [soldier, ...limit({ pieceTypes: "soldier" })], DRAWS)
        .play(`a1b1 h8g8 ${move} g8h8`)
        .end();
    expect(["d2d3", "d2e2", "f2f3"].map(after)).toEqual([
      "playing",
      "draw move-limit",
      "draw move-limit",
    ]);
  });

  eitherSide("drops and promotions restart it if it says so", (start) => {
    const after = (params, move) =>
      start(
        holding("Pb7 kh6", "R"),
        [p("set-drops"), ...limit({ pieceTypes: [], ...params })],
        DRAWS,
      )
        .play(`a1b1 h6h5 ${move} h5h6`)
        .end();
    expect([after({ drops: true }, "R@c2"), after({ promotions: true }, "b7b8r")]).toEqual([
      "playing",
      "playing",
    ]);
    expect([after({}, "R@c2"), after({}, "b7b8r")]).toEqual(["draw move-limit", "draw move-limit"]);
  });

  eitherSide("checks past those that count put it off", (start) => {
    const game = start("Rg1", limit({ checks: 1 }), DRAWS).play("g1h1 h8g8 h1g1 g8h8");
    expect([game.end(), game.play("g1g2 h8h7").end()]).toEqual(["playing", "draw move-limit"]);
  });
});

describe("count-down", () => {
  const LONE = compare(countOf({ color: "its-side" }), "=", 1);
  const counting = (params) => [
    p("count-down", { condition: LONE, moves: 2, ...params }),
    p("set-repetition", { count: 0 }),
  ];
  const count = (game) => game.game.fen().split(" ").slice(3, 5).join(" ");

  eitherSide("a capture starts it, a FEN holds it, and passing the limit draws", (start) => {
    const game = start("Rd1 pd5", counting(), DRAWS).play("d1d5 h8g8 a1b1 g8h8 b1a1");
    expect([count(game), game.end()]).toEqual(["4 4", "playing"]);
    expect(game.play("h8g8").end()).toBe("draw counting");
    const read = start(board("Rd5", "b").replace("- 0", "4 4"), counting(), DRAWS);
    expect(read.play("h8g8").end()).toBe("draw counting");
  });

  eitherSide("it may start from the pieces on the board", (start) => {
    expect(
      count(start("Rd1 pd5", counting({ moves: 8, fromPieces: true }), DRAWS).play("d1d5")),
    ).toBe("16 6");
  });

  eitherSide("it goes when its block does", (start) => {
    const game = start("Rd1 pd5", counting({ lifetime: plies(2) }), DRAWS).play("d1d5");
    expect([count(game), count(game.play("h8g8"))]).toEqual(["4 0", "- 1"]);
  });
});

describe("set-tiebreak", () => {
  const byPieces = (params) => [
    p("set-tiebreak", { points: countOf({ color: "its-side" }), ...params }),
  ];

  eitherSide(
    "a repetition or a stalemate goes to the side with more, and stays a draw between equals",
    (start) => {
      expect(start("Pd2", byPieces(), DRAWS).play(times(2, ROUND)).end()).toBe("white points");
      expect(start("qb3", byPieces()).end()).toBe("black points");
      expect(start("Pd2 pd7", byPieces(), DRAWS).play(times(2, ROUND)).end()).toBe(
        "draw threefold-repetition",
      );
    },
  );

  eitherSide("a dead position may be left a draw", (start) => {
    expect(
      [{}, { exceptDead: true }].map((params) => start("Nd2", byPieces(params), DRAWS).end()),
    ).toEqual(["white points", "draw insufficient-material"]);
  });

  test("Black may have points to start with", () => {
    expect(
      scenario(board("Nd2"), [rule(...byPieces({ blackBonus: 1.5 }))], DRAWS).outcome().winner,
    ).toBe("black");
  });
});

describe("dead positions by type", () => {
  eitherSide("a strict account outranks a mate, and replaces the usual one", (start) => {
    const end = (men, moves, strict) =>
      start(men, [p("set-dead-position", { harmless: "rook", strict })], DRAWS)
        .play(moves)
        .end();
    expect([false, true].map((strict) => end("Rb7 Rc1 nc8", "c1c8", strict))).toEqual([
      "white checkmate",
      "draw insufficient-material",
    ]);
    expect([false, true].map((strict) => end("Nb3 pc5", "b3c5", strict))).toEqual([
      "draw insufficient-material",
      "playing",
    ]);
  });

  eitherSide("harmless pieces, one minor piece, or pieces of one shade", (start) => {
    const rules = [
      p("set-drops"),
      p("set-dead-position", { harmless: "pawn", minor: "rook", colorBound: "queen" }),
    ];
    const isDead = (men, hand = "") => start(holding(men, hand), rules, DRAWS).end() !== "playing";
    expect(["Pd2 pe7", "Rd2 Pe2", "Qc2 Qd3"].map((men) => isDead(men))).toEqual([true, true, true]);
    expect([isDead("Rd2 Re2"), isDead("Qc2 Qd2"), isDead("Nd2"), isDead("", "P")]).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });
});

describe("pieces in a row", () => {
  const winner = (start, men, params = {}) => {
    const filter = { pieceType: "knight", color: "its-side" };
    const condition = { kind: "in-a-row", filter, length: 3, ...params };
    return start(men, [p("end-when", { condition })])
      .end()
      .split(" ")[0];
  };

  eitherSide("side by side on any line, and not around the edge", (start) => {
    for (const men of ["Nc3 Nd3 Ne3", "Nc3 Nc4 Nc5", "Nc3 Nd4 Ne5", "Nc5 Nd4 Ne3"])
      expect(winner(start, men)).toBe("white");
    for (const men of ["Nc3 Nd3 Nf3", "Nc3 nd3 Ne3", "Ng3 Nh3 Na4"])
      expect(winner(start, men)).toBe("playing");
  });

  eitherSide("along some lines only, or with gaps", (start) => {
    expect(winner(start, "Nc3 Nd3 Ne3", { along: ["files", "diagonals"] })).toBe("playing");
    expect(winner(start, "Nc3 pd3 Ne3 Nh3", { gaps: true })).toBe("white");
  });
});
