import { describe, expect, test } from "vitest";
import {
  add,
  after,
  ask,
  atStart,
  board,
  compare,
  counter,
  counting,
  destroy,
  each,
  fact,
  flag,
  flags,
  KINGS,
  marker,
  men,
  on,
  only,
  p,
  place,
  plies,
  reach,
  reload,
  rule,
  scenario,
  seed,
  under,
  WAIT,
  X,
} from "./helpers.js";

const ROOK_ON_D4 = "a4 b4 c4 d1 d2 d3 d5 d6 d7 d8 e4 f4 g4 h4";
const captureFlags = (names, params = {}) => p("set-capture-flag", { flags: names, ...params });

describe("a passive", () => {
  test("holds for pieces that appear later", () => {
    expect(
      under("", seed("Hp", 3), on("on-move", {}, place("rook", "black", "d5")))
        .play("a1b1")
        .piece("d5").hp,
    ).toBe(3);
  });
  test("leaves nothing behind when its rule ends, wounds included", () => {
    const game = scenario(board("Rd1 pd5"), [{ rule: rule(seed("Hp", 3)), plies: 2 }]).play(
      "d1d5",
      "h8g8",
    );
    expect(game.piece("d5").hp).toBeUndefined();
    expect(men(game.play("d1d5"))).toBe("Rd5");
  });
  test("may end before its rule, but never after it", () => {
    const timed = (count, length) =>
      scenario(board("Pe4"), [
        { rule: rule(seed("Hp", 3, { target: "self", lifetime: plies(count) })), plies: length },
      ]);
    for (const game of [timed(2, 9), timed(9, 2)]) {
      expect(game.play("a1b1").piece("e4").hp).toBe(3);
      expect(game.play("h8g8").piece("e4").hp).toBeUndefined();
    }
  });
  test("inside a trigger lasts as its rule does, or as its lifetime says", () => {
    const hpOverTime = (params) => {
      const game = scenario(board("Pe4"), [
        { rule: rule(atStart(seed("Hp", 3, params))), plies: 2 },
      ]);
      return WAIT.map((move) => game.play(move).piece("e4").hp ?? 1);
    };
    expect(hpOverTime({})).toEqual([3, 1, 1, 1]);
    expect(hpOverTime({ lifetime: { kind: "rule" } })).toEqual([3, 1, 1, 1]);
    expect(hpOverTime({ lifetime: plies(1) })).toEqual([1, 1, 1, 1]);
    expect(hpOverTime({ lifetime: plies(3) })).toEqual([3, 3, 1, 1]);
    expect(hpOverTime({ lifetime: { kind: "permanent" } })).toEqual([3, 3, 3, 3]);
  });
  test("granted by a piece's death still knows whose enemy is whose", () => {
    const mourn = on(
      "on-captured",
      {},
      p("block-by-piece-type", { pieceTypes: ["rook"], filter: { relation: "enemy" } }),
    );
    const game = reload(under("Rd1 pd5 rg6", mourn).play("d1d5", "g6g5"));
    expect(reach(game, "d5")).toBe("");
  });
  test("the same rule twice counts twice", () => {
    const tough = rule(add("Hp", 1));
    expect(scenario(board("Pe4"), [tough, tough]).piece("e4").hp).toBe(3);
  });
});

describe("seed-attribute", () => {
  test("gives the value to the pieces that match", () => {
    const game = under("Pe4 Nc3", seed("Hp", 4, only("pawn")));
    expect([game.piece("e4").hp, game.piece("c3").hp]).toEqual([4, undefined]);
  });
  test.each([
    ["MovesAs", "knight", "Rd4", "d4", "b3 b5 c2 c6 e2 e6 f3 f5"],
    ["MovesAlsoAs", "knight", "Pe6", "e6", "c5 c7 d4 d8 e7 f4 f8 g5 g7"],
    ["RangeBonus", -6, "Rd4", "d4", "c4 d3 d5 e4"],
    ["SlideMustBeMaxDistance", true, "Rd4 pd6 Pb4", "d4", "c4 d1 d6 h4"],
  ])("%s shapes movement", (name, value, position, from, targets) => {
    expect(reach(under(position, seed(name, value, { filter: { square: from } })), from)).toBe(
      targets,
    );
  });
  test("KingExtraReach lets a king go further", () => {
    expect(reach(under("", seed("KingExtraReach", 1)), "a1")).toBe("a2 a3 b1 b2 b3 c1 c2 c3");
  });
  test("BlockAllExceptKing for one ply from the start of a turn binds that player only", () => {
    const game = under(
      "Pe4 pd6",
      on(
        "on-turn-start",
        { color: "white" },
        seed("BlockAllExceptKing", true, { lifetime: plies(1) }),
      ),
    );
    expect(game.moves()).toEqual(["a1a2", "a1b1", "a1b2"]);
    expect(game.play("a1b1").moves()).toContain("d6d5");
  });
});

describe("add-to-attribute", () => {
  test("in a trigger about a piece is given to it, and follows it through moves, swaps and changes of type", () => {
    const change = on(
      "on-move",
      only("rook"),
      p("convert-piece-type", { target: "self", newType: "knight" }),
      p("swap-pieces", { a: "self", b: "g2" }),
    );
    const game = under("Rd1 pd5 Pg2", on("on-capture", {}, add("Hp", 2)), change);
    const { id } = game.piece("d1");
    expect(game.play("d1d5").piece("g2")).toMatchObject({ id, type: "knight", hp: 3 });
    expect(game.piece("d5").hp).toBeUndefined();
  });
  test("kills a piece that it leaves without hit points", () => {
    expect(men(after("Pe4 Pd4", add("Hp", -1, { target: "e4" })))).toBe("Pd4");
  });
  test("counters start where they are declared to, on pieces, sides and the game", () => {
    const counters = [
      { name: "trips", start: 5 },
      { name: "score", of: "color" },
      { name: "n", of: "game", start: 1 },
    ];
    const tally = on(
      "on-move",
      {},
      add("trips", 1),
      add("score", 2, { target: "self" }),
      add("n", 3),
    );
    const game = scenario(KINGS, [{ ...rule(tally), counters }]).play(...WAIT.slice(0, 3));
    expect(game.piece("a1").counters).toEqual({ trips: 7 });
    expect(game.view().counters.map(({ value }) => value)).toEqual([4, 2, 10]);
  });
  test("what a trigger grants on every move does not pile up", () => {
    const busy = on(
      "on-move",
      {},
      add("Hp", 1),
      add("AttackBonus", 1),
      seed("n", 1),
      add("n", 1),
      p("set-moves-also-as", { filter: { relation: "ally", pieceType: "pawn" }, asType: "knight" }),
    );
    const game = scenario(KINGS, [counting(busy)]).play(...WAIT);
    const { length } = game.state.extras.grants;
    game.play(...WAIT, "a1a2", "h8h7", "a2a1", "h7h8");
    expect(game.state.extras.grants).toHaveLength(length);
    expect([game.piece("a1").counters.AttackBonus, counter(game, "n")]).toEqual([6, 2]);
  });
});

describe("multiply-attribute", () => {
  test("applies in order with the other changes, rounding down", () => {
    const times = (factor) => p("multiply-attribute", { attr: "Hp", factor });
    expect(under("Pe4", seed("Hp", 3), times(2), add("Hp", 1)).piece("e4").hp).toBe(7);
    expect(under("Pe4", seed("Hp", 3), times(1.5)).piece("e4").hp).toBe(4);
    const game = under("Pe4", on("on-turn-end", {}, add("Hp", 1), times(2)));
    expect(game.play("a1b1", "h8g8").piece("e4").hp).toBe(10);
  });
});

describe("add-direction", () => {
  test("adds captures, which give check and pass the prohibitions", () => {
    const swipe = p("add-direction", { betza: "scW", ...only("pawn") });
    expect(reach(under("Pe4 nd4", swipe), "e4")).toBe("d4 e5");
    expect(
      reach(under("Pe4 nd4", swipe, captureFlags("cannot-be-captured", only("knight"))), "e4"),
    ).toBe("e5");
    expect(under("Pe4 kf5", swipe).play("e4e5").view().check).toEqual(["f5"]);
  });
});

describe("set-capture-flag", () => {
  test.each([
    ["cannot-capture", "knight", "b5 c6 e2 e6 f3 f5"],
    ["cannot-be-captured", "pawn", "b5 c6 e2 e6 f3 f5"],
    ["may-capture-own", "knight", "b3 b5 c2 c6 e2 e6 f3 f5"],
  ])("%s", (name, type, targets) => {
    expect(reach(under("Ka2 Nd4 Pb3 pc2", captureFlags(name, only(type))), "d4")).toBe(targets);
  });
  test("no death gets past indestructible", () => {
    const deaths = atStart(
      destroy("e4"),
      place("rook", "black", "e4", { replaceExisting: true }),
      marker("pit", "e5"),
      marker("death-square", "e5", { lifetime: plies(1) }),
    );
    expect(men(under("Pe4", captureFlags("indestructible"), deaths).play("e4e5"))).toBe("Pe5");
  });
});

describe("modify-movement-range", () => {
  test("caps, and lengthens", () => {
    expect(reach(under("Rd4", p("modify-movement-range", { max: 2 })), "d4")).toBe(
      "b4 c4 d2 d3 d5 d6 e4 f4",
    );
    expect(
      reach(under("Pe4", p("modify-movement-range", { delta: 2, ...only("pawn") })), "e4"),
    ).toBe("e5 e6 e7");
  });
});

describe("block-move-type", () => {
  test.each([
    ["all", ""],
    ["quiet", "d6"],
    ["capture", "c4 d3 d5 e4 f4"],
    ["forward", "c4 d3 e4 f4"],
    ["backward", "c4 d5 d6 e4 f4"],
    ["sideways", "d3 d5 d6"],
    ["slide", "c4 d3 d5 e4"],
  ])("%s", (moveType, targets) => {
    expect(
      reach(
        under("Rd4 pd6 Pb4 Pd2 Pg4", p("block-move-type", { moveType, ...only("rook") })),
        "d4",
      ),
    ).toBe(targets);
  });
  test.each([
    ["leap", "b1c3"],
    ["double-step", "h2h4"],
    ["en-passant", "e5d6"],
    ["castle", "e1g1"],
  ])("%s", (moveType, move) => {
    const fen = "4k3/8/8/3pP3/8/8/7P/1N2K2R w K d6 0 1";
    expect(scenario(fen).moves()).toContain(move);
    expect(scenario(fen, [rule(p("block-move-type", { moveType }))]).moves()).not.toContain(move);
  });
});

describe("override-promotion", () => {
  test("changes where, to what and who", () => {
    const promotions = (position, params) =>
      under(position, p("override-promotion", params))
        .moves()
        .filter((move) => move.length > 4);
    expect(promotions("Pe5", { lastRanks: 3, to: ["rook", "knight"] })).toEqual(["e5e6n", "e5e6r"]);
    expect(promotions("Nb1", { squares: ["c3"], to: "queen", ...only("knight") })).toEqual([
      "b1c3q",
    ]);
    expect(promotions("Pe7", { to: [] })).toEqual([]);
  });
});

describe("hit points", () => {
  test("a defender that lives keeps its square, and the turn is spent", () => {
    const game = under("Rd1 pd5", seed("Hp", 2)).play("d1d5");
    expect([men(game), game.piece("d5").hp, game.view().turn]).toEqual(["Rd1 pd5", 1, "black"]);
    expect(men(game.play("h8g8", "d1d5"))).toBe("Rd5");
  });
  test("a capture deals 1 and the attack bonus", () => {
    expect(
      under("Rd1 pd5", seed("Hp", 5), seed("AttackBonus", 2, only("rook")))
        .play("d1d5")
        .piece("d5").hp,
    ).toBe(2);
  });
  test("a blow that the checking piece would survive does not answer the check", () => {
    expect(under("rb1", seed("Hp", 2)).moves()).toEqual(["a1a2"]);
  });
});

describe("absorb-damage-with-attribute", () => {
  test("the counter is used up before hit points are", () => {
    const shielded = {
      ...rule(p("absorb-damage-with-attribute", { attr: "shield" })),
      counters: [{ name: "shield", start: 1 }],
    };
    const game = scenario(board("Rd1 pd5"), [shielded]);
    expect(men(game.play("d1d5"))).toBe("Rd1 pd5");
    expect(men(game.play("h8g8", "d1d5"))).toBe("Rd5");
  });
});

describe("reflect-damage", () => {
  const thorns = p("reflect-damage", only("pawn"));
  test("hurts the attacker", () => {
    expect(under("Rd1 pd5", seed("Hp", 3), thorns).play("d1d5").piece("d1").hp).toBe(2);
    expect(men(under("Rd1 pd5", thorns).play("d1d5"))).toBe("");
  });
  test("but never a royal", () => {
    expect(under("pa2", thorns).play("a1a2").pieceAt("a2")).toBe("white king");
  });
});

describe("add-aura", () => {
  const aura = (params) => p("add-aura", { radius: 1, attr: "Hp", delta: 2, ...params });
  test("reaches the pieces near its source, and goes when the source does", () => {
    const game = under("Nd4 Pd5 pe4 Pg6", aura(only("knight")));
    const hps = () => ["d5", "e4", "g6"].map((square) => game.piece(square).hp ?? 1);
    expect(hps()).toEqual([3, 3, 1]);
    game.play("d4f5");
    expect(hps()).toEqual([1, 3, 3]);
  });
  test("sources add up, and may spare enemies", () => {
    const game = under(
      "Nd4 Nd6 Pd5 pe5",
      aura({ ...only("knight"), affects: { relation: "ally" } }),
    );
    expect([game.piece("d5").hp, game.piece("e5").hp]).toEqual([5, undefined]);
  });
  test("a marker can be the source", () => {
    const game = under("Pd5 Pg5", aura({ markerKind: "treasure" }), atStart(flag("d4")));
    expect([game.piece("d5").hp, game.piece("g5").hp]).toEqual([3, undefined]);
  });
  test("leaving it does not kill a wounded piece", () => {
    const game = under("Rd1 pd5 ne6", aura(only("knight"))).play("d1d5", "e6g7");
    expect(game.pieceAt("d5")).toBe("black pawn");
  });
});

describe("set-capture-result", () => {
  test("a blast takes the neighbours, and king safety sees it", () => {
    const atomic = p("set-capture-result", {
      attacker: "dies",
      blastRadius: 1,
      blastFilter: { exceptType: "pawn" },
    });
    expect(men(under("Rd1 pd5 ne6 pc6", atomic).play("d1d5"))).toBe("pc6");
    expect(reach(under("Rd2 nb2", atomic), "d2")).not.toContain("b2");
  });
  test("the attacker may stay", () => {
    expect(men(under("Rd1 pd5", p("set-capture-result", { attacker: "stays" })).play("d1d5"))).toBe(
      "Rd1",
    );
  });
});

describe("set-edges", () => {
  test("wraps and bounces", () => {
    expect(reach(under("Nh4", p("set-edges", { mode: "wrap" })), "h4")).toBe(
      "a2 a6 b3 b5 f3 f5 g2 g6",
    );
    expect(reach(under("Bg1 Pf2", p("set-edges", { mode: "bounce" })), "g1")).toBe(
      "b8 c7 d6 e5 f4 g3 h2",
    );
  });
});

describe("must-class", () => {
  const must = (kind, params = {}) => p("must-class", { class: `${kind}`, ...params });
  test("narrows to captures, to advances, or to a square", () => {
    expect(under("Rd4 pd6", must("capture-if-possible")).moves()).toEqual(["d4d6"]);
    expect(under("Rd4 pd6", must("advance-if-possible")).moves()).toEqual([
      "a1a2",
      "a1b2",
      "d4d5",
      "d4d6",
    ]);
    expect(under("Rd4", must("move-to-square", { square: "g4" })).moves()).toEqual(["d4g4"]);
  });
  test("only if something is left, and only for its colour", () => {
    expect(reach(under("Rd4", must("capture-if-possible")), "d4")).toBe(ROOK_ON_D4);
    expect(under("Rd4 pd6", must("capture-if-possible", { color: "opponent" })).moves()).toContain(
      "a1a2",
    );
  });
  test("may be granted on a square that a player picked", () => {
    const game = after(
      "Rd4",
      ask(
        "square",
        {},
        must("move-to-square", { square: X, color: "chooser", lifetime: plies(1) }),
      ),
    );
    expect(reload(game.play("white:d7")).moves()).toEqual(["d4d7"]);
  });
});

describe("block-by-piece-type", () => {
  test("holds both sides' pieces of those types", () => {
    const game = under("Nd4 Pg2 nd6", p("block-by-piece-type", { pieceTypes: ["knight"] }));
    expect([reach(game, "d4"), reach(game, "g2"), reach(game.play("a1b1"), "d6")]).toEqual([
      "",
      "g3 g4",
      "",
    ]);
  });
});

describe("set-moves-as", () => {
  test("replaces the moves of the pieces that match, or of a target", () => {
    expect(
      reach(under("Nd4", p("set-moves-as", { asType: "rook", ...only("knight") })), "d4"),
    ).toBe(ROOK_ON_D4);
    const game = after("Nd4 Nh1", p("set-moves-as", { asType: "rook", target: "d4" }));
    expect([reach(game, "d4"), reach(game, "h1"), game.pieceAt("d4")]).toEqual([
      ROOK_ON_D4,
      "f2 g3",
      "white knight",
    ]);
  });
});

describe("set-moves-also-as", () => {
  test("adds to a piece's moves, type after type", () => {
    const game = after(
      "Nh1 Ph2 Pg2 Bf1",
      each(
        "for-each",
        { in: ["rook", "pawn"] },
        p("set-moves-also-as", { asType: X, target: "h1" }),
      ),
    );
    expect(reach(game, "h1")).toBe("f2 g1 g3");
  });
});

describe("pawn-pushes-pieces", () => {
  const push = p("pawn-pushes-pieces");
  test("shifts the whole chain, and the last piece falls off the edge", () => {
    expect(men(under("Pe4 ne5 Be6", push).play("e4e5"))).toBe("Pe5 ne6 Be7");
    expect(men(under("Pe6 ne7 be8", push).play("e6e7"))).toBe("Pe7 ne8");
  });
  test("not a chain with a royal in it, nor one that ends at a blocked square", () => {
    expect(reach(under("Pe4 ne5 ke6", push), "e4")).toBe("");
    expect(reach(under("Pe4 ne5", push, atStart(marker("blocked", "e6"))), "e4")).toBe("");
  });
  test("a pushed piece enters the markers of its new square", () => {
    expect(men(under("Pe4 ne5", push, atStart(marker("pit", "e6"))).play("e4e5"))).toBe("Pe5");
  });
});

describe("forbid-move", () => {
  test("forbids by a test of the move", () => {
    expect(
      reach(under("Rd4", p("forbid-move", { where: compare(fact("distance"), ">", 1) })), "d4"),
    ).toBe("c4 d3 d5 e4");
    expect(reach(under("Rd4", p("forbid-move", { where: fact("givesCheck") })), "d4")).toBe(
      ROOK_ON_D4.replace(" d8", "").replace(" h4", ""),
    );
  });
});

describe("a confined rule", () => {
  const confined = (position, filter, ...primitives) =>
    scenario(board(position), [{ rule: rule(...primitives), filter }]);
  test("has passives, triggers and loops only for its own pieces", () => {
    const game = confined(
      "Pe4 Nc3 nc6",
      { pieceType: "knight", relation: "ally" },
      seed("Hp", 2),
      on("on-move", {}, flag("self")),
      atStart(each("for-each-piece", {}, flag(X))),
    );
    expect(["e4", "c3", "c6"].map((square) => game.piece(square).hp)).toEqual([
      undefined,
      2,
      undefined,
    ]);
    expect(flags(game.play("e4e5", "c6a5", "c3d5"))).toBe("c3 d5");
  });
  test("but what one of them sets off may touch any piece", () => {
    const chill = on(
      "on-move",
      {},
      each(
        "for-each-adjacent",
        { target: "self", filter: {} },
        p("block-move-type", { moveType: "all", target: X }),
      ),
    );
    expect(reach(confined("Nc3 pe6", { pieceType: "knight" }, chill).play("c3d5"), "e6")).toBe("");
  });
});
