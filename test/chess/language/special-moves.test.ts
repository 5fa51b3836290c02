import { describe, expect, test } from "vitest";
import { checkSetup, toFen } from "../../../src/index.js";
import { eitherSide, holding } from "./either-side.js";
import { board, compare, on, only, p, problems, rule, scenario } from "./helpers.js";

describe("offer-move", () => {
  const offer = (type, params) => p("offer-move", { ...only(type), ...params });
  const ahead = (forward) => ({ offset: { from: "self", forward } });

  eitherSide(
    "a piece goes over anything to an open square, and no move is listed twice",
    (start) => {
      const rules = [
        offer("rook", { to: [ahead(1), ahead(3), ahead(4)] }),
        offer("rook", { to: ahead(3) }),
      ];
      expect(start("Rd1 Pd3 pd5", rules).moves("d1d")).toBe("d1d2 d1d4");
    },
  );

  eitherSide("it keeps the king safe, and obeys bans and ranges", (start) => {
    const jump = offer("bishop", { to: ahead(3) });
    expect(start("Bb1 rh1", [jump]).whyNot("b1", "b4")).toBe("king-safety");
    for (const ban of [
      p("block-move-type", { moveType: "forward" }),
      p("modify-movement-range", { max: 2 }),
    ])
      expect(start("Bb1", [jump, ban]).can("b1b4")).toBe(false);
  });

  eitherSide("a pawn that is offered its last rank promotes there", (start) => {
    expect(start("Pb5", [offer("pawn", { to: ahead(3) })]).moves("b5b8")).toBe(
      "b5b8b b5b8n b5b8q b5b8r",
    );
  });

  eitherSide("with a promotion it may stay in place, within the limits", (start) => {
    const rules = [
      offer("pawn", { to: "self", promotion: ["rook", "queen"] }),
      p("limit-promotion", { pieceTypes: "queen", count: 1 }),
    ];
    const game = start("Pb5 Qc1", rules);
    expect([game.moves("b5"), game.san("b5b5r")]).toEqual(["b5b5r b5b6", "b5=R"]);
    expect(game.play("b5b5r").at("b5")).toBe("white rook");
  });

  eitherSide("a player whose only move is an offer that is banned passes", (start) => {
    const ban = p("block-move-type", { ...only("pawn"), moveType: "all" });
    const game = start("Ph4 ph5 qb3", [offer("pawn", { to: ahead(2) }), ban]);
    expect(game.moves()).toBe("pass");
  });

  test("so many moves that no list could hold them are refused", () => {
    const rules = [
      rule(
        p("offer-move", { to: { kind: "all" }, promotion: ["queen", "rook", "knight"] }),
        p("place-walls"),
      ),
    ];
    expect(checkSetup({ rules }).errors).toMatchObject([
      { code: "setup.too-dear", message: expect.stringContaining("moves to choose from") },
    ]);
  });
});

describe("allow-pass", () => {
  eitherSide("a pass is written as the king's stay, and two draw", (start) => {
    const game = start("Rb2", [p("allow-pass")]).play("a1a1 h8g8 pass");
    expect([game.end(), game.play("pass").end()]).toEqual(["playing", "draw passes"]);
    expect(
      start("Rb2", [p("allow-pass", { twoEnd: false })])
        .play("pass pass pass")
        .end(),
    ).toBe("playing");
  });

  eitherSide("never in check, and with onlyIfStuck only in place of stalemate", (start) => {
    expect(start("ra8", [p("allow-pass")]).can("a1a1")).toBe(false);
    const stuck = [p("allow-pass", { onlyIfStuck: true })];
    expect([start("qc3 kh7 Pb2", stuck).can("a1a1"), start("qb3", stuck).moves()]).toEqual([
      false,
      "a1a1",
    ]);
  });

  eitherSide("one player cannot draw by passing both moves of a turn", (start) => {
    const game = start("rg7", [p("allow-pass"), p("set-turn", { moves: 2 })]).play("pass pass");
    expect([game.end(), game.play("pass").end()]).toEqual(["playing", "draw passes"]);
  });

  test("it may be for one side", () => {
    const game = scenario(board("Rb2"), [rule(p("allow-pass", { color: "black" }))]);
    expect([game.moves().includes("a1a1"), game.play("Kb1").moves().includes("h8h8")]).toEqual([
      false,
      true,
    ]);
  });
});

describe("set-castling", () => {
  eitherSide("on another rank, to other files", (start) => {
    const rules = [p("set-castling", { rank: 2, queenside: "b", kingside: "h" })];
    const fen = "4k3/8/8/8/8/8/R3K2R/8 w KQ";
    const long = start(fen, rules).play("e2b2");
    expect([long.at("b2"), long.at("c2")]).toEqual(["white king", "white rook"]);
    expect(start(fen, rules).play("e2h2").at("g2")).toBe("white rook");
    expect(start(fen.replace("4k3", "2r1k3"), rules).whyNot("e2", "b2")).toBe("king-safety");
  });

  eitherSide("with other pieces, which need not be royal", (start) => {
    const game = start("k1r5/8/8/8/8/8/7K/1N2Q3 w Q", [
      p("set-castling", { king: "queen", rooks: "knight" }),
    ]);
    expect([game.san("e1b1"), game.play("e1b1").at("c1"), game.at("d1")]).toEqual([
      "O-O-O",
      "white queen",
      "white knight",
    ]);
  });

  test("other pieces castle from the usual layout too", () => {
    const game = scenario(null, [rule(p("set-castling", { rooks: "knight" }))]);
    game.play("e3", "e6", "Bd3", "Bd6", "O-O", "O-O");
    expect(["f1", "g1", "f8", "g8"].map(game.pieceAt)).toEqual([
      "white knight",
      "white king",
      "black knight",
      "black king",
    ]);
  });

  eitherSide("after drops on the home squares", (start) => {
    const play = (params) =>
      start("k7/8/8/8/8/8/8/8[KR] w", [p("set-drops"), p("set-castling", params)]).play(
        "K@e1 a8a7 R@h1 a7a8",
      );
    expect([play({ afterDrop: true }).can("e1g1"), play({}).can("e1g1")]).toEqual([true, false]);
  });

  test("a trigger comes too late to say who castles", () => {
    expect(problems(rule(on("on-move", {}, p("set-castling", { rank: 2 }))))).toEqual([
      "invalid-params primitives[0].params.primitives[0].params.rank",
    ]);
  });
});

describe("place-walls", () => {
  const walls = (params) => p("place-walls", params);

  eitherSide("the one wall moves with every move, and stops a slide but not a leap", (start) => {
    const game = start("Rd1 Nc3", [walls()]).play("a1b1,b1e3");
    expect([game.can("h8g8,g8e3"), game.can("h8g8,g8h8")]).toEqual([false, true]);
    expect(game.play("h8g8,g8d3").markers()).toBe("blocked d3");
    expect([game.reach("d1"), game.reach("c3").includes("e4")]).toEqual([
      "c1 d2 e1 f1 g1 h1",
      true,
    ]);
    expect([game.whyNot("d1", "d3"), game.san("d1d2,d2a5")]).toEqual(["square-blocked", "Rd2,a5"]);
  });

  eitherSide("it may not be moved out of the way of a check", (start) => {
    const game = start("7k/r7/8/8/*7/8/8/K1N5 w", [walls()]);
    expect(game.moves("c1d3")).toBe("c1d3,d3a2 c1d3,d3a3 c1d3,d3a5 c1d3,d3a6");
  });

  eitherSide("walls that stay, where the piece was or in its reach", (start) => {
    const trail = start(holding("", "N"), [
      walls({ where: "left-square", stays: true }),
      p("set-drops"),
    ]);
    expect(trail.play("a1b1,b1a1 h8g8,g8h8 N@d4").markers()).toBe("blocked a1,blocked h8");
    expect(start("Nc2", [walls({ where: "in-reach", stays: true })]).moves("c2a3")).toBe(
      "c2a3,a3b1 c2a3,a3b5 c2a3,a3c2 c2a3,a3c4",
    );
  });

  eitherSide("a move with no square for its wall cannot be made", (start) => {
    const game = start("Rd1", [walls({ squares: "d4", mirrored: true })]);
    expect([game.moves("d1d5"), game.whyNot("d1", "d4")]).toEqual(["d1d5,d5d4", "forbidden"]);
  });

  eitherSide("a promotion and an obligation go with any wall", (start) => {
    const dragon = p("define-piece", {
      id: "dragon",
      name: "Dragon",
      letter: "D",
      betza: "RF",
      promotedFrom: "rook",
    });
    const rules = [
      walls(),
      dragon,
      p("promote-pairs", { optional: true }),
      p("must-class", { class: "capture-if-possible" }),
    ];
    const game = start("Rd1 nd8 kh6", rules);
    expect(game.moves().split(" ")).toHaveLength(2 * 61);
    expect(game.play("d1d8+,d8e4").at("d8")).toBe("white dragon");
  });

  eitherSide("a capture that waits for a choice places its wall only if it goes ahead", (start) => {
    const stops = p("conditional", {
      condition: compare({ $var: "x" }, "=", "stop"),
      then: [p("cancel-capture")],
    });
    const asks = on(
      "on-captured",
      {},
      p("request-choice", { kind: "option", options: ["go", "stop"], bind: "x", then: [stops] }),
    );
    const after = (answer) => start("Rd1 nd5", [walls(), asks]).play(`d1d5,d5e4 black:${answer}`);
    expect([after("go").markers(), after("stop").markers()]).toEqual(["blocked e4", ""]);
  });

  test("a move has room for a wall and 26 types, and a game with more is refused", () => {
    const sideOf = (promotedFrom) =>
      p("define-piece", {
        id: `big-${promotedFrom}`,
        name: "Big",
        letter: "Z",
        betza: "K",
        promotedFrom,
      });
    const extra = [..."ACDEFGHIJLMOSTUVWXYZ"].map((letter) =>
      p("define-piece", { id: `t-${letter.toLowerCase()}`, name: letter, letter, betza: "W" }),
    );
    const last = p("override-promotion", { to: "t-z" });
    const game = scenario(board("Pb7"), [rule(walls(), last, ...extra)]).play("b7b8z,b8h7");
    expect([game.pieceAt("b8"), game.markers()]).toEqual(["white t-z", ["blocked h7"]]);
    expect(checkSetup({ rules: [rule(walls(), ...extra, sideOf("rook"))] }).errors).toMatchObject([
      { code: "setup.too-many-types" },
    ]);
  });
});

describe("set-notation", () => {
  test("the order of a hand, the en-passant square and castling are written as it says", () => {
    const fen = "4k3/8/8/r2pP2K/8/8/8/8[NQ] w - d6 0 1";
    const written = (params) =>
      scenario(fen, [rule(p("set-drops"), p("set-notation", params))]).fen();
    expect(written({})).toBe("4k3/8/8/r2pP2K/8/8/8/8[NQ] w - - 0 1");
    expect(written({ handOrder: "queen", enPassant: "attacked" })).toBe(fen.replace("NQ", "QN"));
    const game = scenario("r3k3/8/8/8/8/8/8/4K2R w Kq", [
      rule(p("set-notation", { castlesOntoRook: true })),
    ]);
    expect([game.fen().split(" ")[2], game.moves().includes("e1h1")]).toEqual(["Ha", true]);
  });

  eitherSide("a piece's other letter is told apart from a piece that has it", (start) => {
    const knight = p("define-piece", {
      id: "knight",
      name: "Horse",
      letter: "N",
      otherLetter: "R",
      betza: "N",
    });
    const game = start("Nb3 Rd1", [knight]);
    expect([game.san("b3d4"), game.san("d1d4"), game.san("b3a5")]).toEqual(["Rbd4", "Rdd4", "Ra5"]);
  });
});

describe("set-en-passant", () => {
  const passing = (params) => p("set-en-passant", { pieceTypes: ["rook"], ...params });

  eitherSide("a piece can be taken on any square it crossed, on the next move only", (start) => {
    const game = () => start("Ra2 pb4 pb6", [passing()]).play("a2a7");
    expect([game().can("b4a3"), game().can("b6a5")]).toEqual([true, true]);
    expect(game().play("b6a5").at("a7")).toBeFalsy();
    expect(game().play("b4b3 a7c7").can("b6a5")).toBe(false);
  });

  eitherSide("only on the ranks given, counted from the captor's edge", (start) => {
    const game = start("Ra2 pb4 pb6", [passing({ ranks: [6] })]).play("a2a7");
    expect([game.can("b4a3"), game.can("b6a5")]).toEqual([true, false]);
  });

  eitherSide("a type that is not listed is safe, and so is a piece that captured", (start) => {
    expect(start("Pa2 pb4", [passing()]).play("a2a4").can("b4a3")).toBe(false);
    expect(start("Ra2 pb4 pa7", [passing()]).play("a2a7").can("b4a3")).toBe(false);
  });

  eitherSide("a FEN names the squares crossed and the piece, and reads back", (start) => {
    const rules = [passing(), p("set-notation", { namesPassers: ["rook"] })];
    const { state } = start("Ra2 pb4", rules).play("a2a5").game;
    expect(toFen(state).split(" ")[3]).toMatch(/^a3a4a5$|^a4a5a6$/);
  });
});
