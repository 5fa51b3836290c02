import { describe, expect, test } from "vitest";
import { reopenState } from "../../src/chess/index.js";
import {
  checkSetup,
  create,
  perft,
  readPgn,
  replayRecord,
  toFen,
  variants,
  writePgn,
} from "../../src/index.js";
import { on, p, rule, scenario } from "../chess/scenario.js";

const game = (variant, fen = null, setup = {}) => scenario(fen, [], { variant, ...setup });
const winner = (played) => played.outcome().winner;

test("all 61 variants start without an error or a warning", () => {
  expect(variants).toHaveLength(61);
  for (const { id } of variants)
    expect([id, checkSetup({ variant: id })]).toEqual([
      id,
      { errors: [], warnings: [], over: null },
    ]);
});

describe("dunsany", () => {
  test("Black moves first, and only Black's pawns step twice", () => {
    const played = game("dunsany").play("e5");
    expect(played.view().turn).toBe("white");
    const open = game("dunsany", "4k3/8/8/8/8/8/P7/7P w");
    expect(open.moves()).toEqual(["a2a3", "h1h2"]);
  });

  test("Black wins by taking the last pawn, and White by checkmate", () => {
    expect(winner(game("dunsany", "8/8/8/3k4/3P4/8/8/8 b").play("Kxd4"))).toBe("black");
    expect(winner(game("dunsany", "7k/4P1pp/8/8/8/8/8/8 w").play("e8=R"))).toBe("white");
  });
});

describe("monster", () => {
  test("White moves twice and Black once", () => {
    const played = game("monster");
    const turns = ["e4", "d4", "e6", "e5", "d5"].map((move) => played.play(move).view().turn);
    expect(turns).toEqual(["white", "black", "white", "white", "black"]);
  });

  test("a king may step into attack, and taking one wins", () => {
    expect(winner(game("monster", "4k3/8/4K3/8/8/8/8/r7 w").play("Ke7", "Kxe8"))).toBe("white");
    expect(winner(game("monster", "4k3/8/8/8/8/8/r7/4K3 w").play("Ke2", "Kf2", "Rxf2"))).toBe(
      "black",
    );
  });
});

describe("double-move", () => {
  test("one move, then two a turn", () => {
    const played = game("double-move");
    const turns = ["e4", "e5", "Nc6", "Nf3", "Bc4"].map((move) => played.play(move).view().turn);
    expect(turns).toEqual(["black", "black", "white", "white", "black"]);
  });

  test("check ends the turn, and is answered with the first move", () => {
    const played = game("double-move").play("e4", "d5", "h6", "Bb5+");
    expect(played.view().turn).toBe("black");
    expect(played.moves()).toEqual(["b8c6", "b8d7", "c7c6", "c8d7", "d8d7"]);
  });

  test("a pawn that stepped twice with the turn's first move can be taken en passant", () => {
    const played = game("double-move").play("e4", "h6", "h5", "e5", "a3", "d5", "a6", "exd6");
    expect(played.pieceAt("d5")).toBeNull();
  });

  const BESIDE = "4k3/1p1p4/8/2P5/8/8/8/4K3 b - - 0 7";

  test.each([
    ["cxb6", "4k3/8/1P6/3p4/8/8/8/4K3"],
    ["cxd6", "4k3/8/3P4/1p6/8/8/8/4K3"],
  ])(
    "either of two double steps can be taken, from a FEN or a stored state too: %s",
    (move, after) => {
      const played = game("double-move", BESIDE).play("b5", "d5");
      expect(played.fen()).toContain(" w - b6d6 ");
      expect(game("double-move", played.fen()).play(move).placement()).toBe(after);
      played.state = reopenState(JSON.parse(JSON.stringify(played.state))).state;
      expect(played.play(move).placement()).toBe(after);
    },
  );

  test("the rights end with the reply's first move, and with the pawn's next", () => {
    expect(game("double-move", BESIDE).play("b5", "d5", "Kf1").targets("c5")).toEqual(["c6"]);
    const triple = rule(p("set-turn", { moves: 3 }));
    expect(scenario(BESIDE, [triple]).play("b5", "d5", "b4").targets("c5")).toEqual(["c6", "d6"]);
    expect(scenario(BESIDE, [triple]).play("b5", "d5", "d4").targets("c5")).toEqual(["b6", "c6"]);
  });

  test("a turn of one move leaves one right, whatever a FEN says", () => {
    const fen = "4k3/8/8/1pPp4/8/8/8/4K3 w - b6d6 0 8";
    expect(game("chess", fen).targets("c5")).toEqual(["b6", "c6"]);
    expect(checkSetup({ fen }).warnings[0].message).toContain("d6 was dropped");
  });

  test.each([
    ["w - - 0 1", 1],
    ["b - - 0 1", 2],
    ["w - - 0 2", 2],
  ])("from a FEN with %s, the turn has %i", (fields, moves) => {
    const played = game("double-move", `4k3/p7/8/8/8/8/P7/4K3 ${fields}`);
    const { turn, movesLeftInTurn } = played.view();
    expect(movesLeftInTurn).toBe(moves);
    expect(played.play(played.moves()[0]).view().turn === turn).toBe(moves === 2);
  });

  test("a record of the first release keeps its single move from a FEN", () => {
    const moves = readPgn(`[FEN "${BESIDE}"] b6 c6`).games[0].record.moves;
    const setup = { variant: "double-move", fen: BESIDE };
    const record = { engineVersion: "1", setup, moves };
    expect(replayRecord(record).problems).toEqual([]);
    expect(readPgn(writePgn(record)).games[0].record.moves).toEqual(moves);
  });
});

test("pawns-only is usual chess from fewer pieces", () => {
  const played = game("pawns-only");
  expect(played.fen()).toBe("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1");
  expect(played.moves()).toHaveLength(18);
});

describe("cylinder", () => {
  test("pieces leave by one side and come back by the other", () => {
    const played = game("cylinder", "4k3/8/8/8/8/7p/P7/N3K3 w");
    expect(played.targets("a1")).toEqual(["b3", "c2", "g2", "h3"]);
    expect(played.targets("a2")).toEqual(["a3", "a4", "h3"]);
  });

  test("check is given round the back, and a rook cannot circle to its own square", () => {
    expect(game("cylinder", "4k3/8/8/8/8/8/P7/1r1NK3 w").targets("a2")).toEqual([]);
    expect(game("cylinder", "4k3/8/8/8/R7/8/8/4K3 w").targets("a4")).toHaveLength(14);
  });
});

describe("endings that random games seldom reach", () => {
  test("racing kings: Black may draw level, and loses at once if it cannot", () => {
    const close = "8/k5K1/8/8/8/8/8/8 w";
    expect(game("racing-kings", close).play("Kg8", "Ka8").outcome().kind).toBe("drawn");
    expect(winner(game("racing-kings", close).play("Kg8", "Ka6"))).toBe("white");
    expect(winner(game("racing-kings", "8/6K1/k7/8/8/8/8/8 w").play("Kg8"))).toBe("white");
  });

  test("extinction: promoting the last pawn loses", () => {
    const played = game("extinction", "rnbqk3/p6P/8/8/8/8/8/RNBQK3 w").play("h8=K");
    expect(winner(played)).toBe("black");
  });

  test("extinction: so does promoting it while taking the last enemy rook", () => {
    const played = game("extinction", "1nbqk2r/p5P1/8/8/8/8/8/RNBQK3 w").play("gxh8=N");
    expect(winner(played)).toBe("black");
  });

  test.each([
    ["atomic", "4k3/8/8/8/8/8/8/R3K3 w - -"],
    ["atomic", "4k3/8/8/8/8/8/8/NN2K3 w"],
    ["atomic", "4k3/8/8/8/8/8/8/B3Kb2 w"],
    ["antichess", "8/8/8/8/8/8/8/B4b2 w"],
    ["three-check", "4k3/8/8/8/8/8/8/4K3 w"],
    ["knightmate", "4k3/8/8/8/8/8/8/B3K3 w"],
  ])("%s draws %s, unless anything else could bring it back to life", (variant, fen) => {
    const ending = (setup) => game(variant, fen, { automaticDraws: true, ...setup }).outcome();
    expect(ending({}).reasonKey).toBe("chess.draw.insufficient-material");
    for (const setup of [{ automaticDraws: false }, { draft: true }, { rules: ["crazyhouse"] }])
      expect(ending(setup).kind).toBe("playing");
  });
});

test.each([
  ["KBb5/B7/8/8/8/8/8/7k b", "Bb7", "black"],
  ["7K/8/8/8/8/8/b7/kbB5 w", "Bb2", "white"],
])("in atomic, a king behind its own two bishops can be mated: %s", (fen, move, side) => {
  expect(winner(game("atomic", fen, { automaticDraws: true }).play(move))).toBe(side);
});

test("an en-passant capture that waited for a choice takes its pawn", () => {
  const asks = on(
    "on-captured",
    {},
    p("request-choice", { kind: "option", options: ["a", "b"] }),
    p("with-probability", { p: 0, then: [p("cancel-capture")] }),
  );
  const played = scenario("4k3/8/8/1pP5/8/8/8/4K3 w - b6", [rule(asks)]).play("cxb6");
  played.state = reopenState(JSON.parse(JSON.stringify(played.state))).state;
  expect(played.play(played.moves()[0]).placement()).toBe("4k3/8/1P6/8/8/8/8/4K3");
});

describe("variants mix", () => {
  test("atomic Chess960 castles by taking the rook", () => {
    const played = scenario("1r2k3/8/8/8/8/8/8/1R3K2 w Bb", ["atomic"], { variant: "chess960" });
    expect(played.play("f1b1").placement()).toBe("1r2k3/8/8/8/8/8/8/2KR4");
  });

  test("amazons and nightriders take over any layout", () => {
    const state = create({ layout: "chess960", positionNumber: 0, rules: ["amazon"] });
    expect(toFen(state)).toMatch(/^bbannrkr\//);
    const played = scenario(null, ["nightrider"], { variant: "gardner" });
    expect(played.targets("b1")).toEqual(["a3", "c3", "d5"]);
  });

  test("two types with one letter are refused", () => {
    expect(() => create({ variant: "capablanca", rules: ["amazon"] })).toThrow(
      /both have the letter A/,
    );
  });
});

describe("hands and drops", () => {
  test("a promoted piece goes to the hand as a pawn", () => {
    const played = game("crazyhouse", "2r1k3/P7/8/8/8/8/8/4K3[] w").play("a8=Q");
    expect(played.placement()).toBe("Q~1r1k3/8/8/8/8/8/8/4K3[]");
    expect(played.play("Rxa8").placement()).toBe("r3k3/8/8/8/8/8/8/4K3[p]");
  });

  test("a drop may block a check, but a pawn not on an end rank", () => {
    const drops = (hand) =>
      game("crazyhouse", `4k3/8/8/8/8/8/8/r2K4[${hand}] w`)
        .moves()
        .filter((move) => move.includes("@"));
    expect([drops("N"), drops("P")]).toEqual([["N@b1", "N@c1"], []]);
  });

  test("a dropped pawn steps twice from its second rank, and a dropped rook does not castle", () => {
    const played = game("crazyhouse", "4k3/8/8/8/8/8/8/4K3[PR] w").play(
      "@a2",
      "Kd8",
      "R@h1",
      "Ke8",
    );
    expect(played.targets("a2")).toEqual(["a3", "a4"]);
    expect(played.targets("e1")).not.toContain("g1");
  });

  test("fairy pieces are dropped too, but never into a hole", () => {
    const played = scenario("k3/1**1/4/3K[C] w", ["capablanca", "crazyhouse"]);
    expect(played.moves().filter((move) => move.startsWith("C@"))).toHaveLength(12);
  });
});

// The widely published counts.
test.each([
  ["atomic", 197_326],
  ["antichess", 153_299],
  ["horde", 23_310],
  ["crazyhouse", 197_281],
])("perft of %s at depth 4", (variant, leaves) => {
  expect(perft(create({ variant }), 4)).toBe(leaves);
});
