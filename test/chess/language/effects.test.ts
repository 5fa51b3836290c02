import { describe, expect, test } from "vitest";
import {
  after,
  atStart,
  attr,
  board,
  destroy,
  each,
  flag,
  flags,
  marker,
  men,
  on,
  only,
  p,
  pieces,
  place,
  plies,
  reach,
  reload,
  rule,
  scenario,
  shift,
  under,
  when,
  X,
} from "./helpers.js";

const CASTLES = "r3k2r/8/8/8/3P4/8/8/R3K2R w KQkq - 0 1";
const convert = (target, newType) => p("convert-piece-type", { target, newType });
const set = (target, name, value, params = {}) =>
  p("set-piece-attr", { target, attr: name, value, ...params });
const swap = (a, b) => p("swap-pieces", { a, b });

describe("place-piece", () => {
  test("needs an open square, unless it replaces", () => {
    const game = after(
      "Pe4 Pd4",
      marker("blocked", "c4"),
      place("knight", "opponent", ["b4", "c4", "d4", "i9"]),
      place("rook", "chooser", "e4", { replaceExisting: true }),
    );
    expect(men(game)).toBe("nb4 Pd4 Re4");
  });
  test("the piece enters the square's markers, and a pawn on its last rank is a queen", () => {
    expect(men(after("", marker("mine", "e4"), place("pawn", "white", ["e4", "c8"])))).toBe("Qc8");
  });
  test("copies a piece", () => {
    expect(men(after("ne4", p("place-piece", { copyOf: "e4", square: "e5" })))).toBe("ne4 ne5");
  });
});

describe("destroy-piece", () => {
  test("is a death, not a capture", () => {
    const game = under(
      "Pe4",
      atStart(destroy(["e4", "e5"])),
      on("on-captured", {}, flag("a5")),
      on("on-capture", {}, flag("a5")),
    );
    expect([men(game), flags(game)]).toEqual(["", ""]);
  });
});

describe("move-piece", () => {
  test("moves a piece, a royal too, into the markers there", () => {
    const game = after(
      "Pe4 Pd4",
      marker("treasure", "b5"),
      shift("e4", "b5"),
      shift("d4", "d8"),
      shift("a1", "c1"),
    );
    expect([men(game), game.pieceAt("c1")]).toEqual(["Qb5 Qd8", "white king"]);
  });
  test("does nothing when it cannot apply", () => {
    expect(
      men(
        after(
          "Pe4 pd5",
          marker("blocked", "c4"),
          shift("a5", "a6"),
          shift("e4", ["d5", "c4", 64, "e4"]),
        ),
      ),
    ).toBe("Pe4 pd5");
  });
  test("with allowCapture is a capture that cannot be cancelled, and never of a royal", () => {
    const take = (to) => shift("e4", to, { allowCapture: true });
    const game = under(
      "Ne4 pb6",
      atStart(take("h8"), take("b6")),
      on("on-captured", {}, p("cancel-capture")),
      on("on-capture", {}, flag("self")),
    );
    expect([men(game), flags(game)]).toEqual(["Nb6", "b6"]);
  });
});

describe("swap-pieces", () => {
  test("trades two pieces, and does nothing with an empty side", () => {
    expect(men(after("Pe4 nc6", swap("e4", "c6"), swap("c6", "c5"), swap("a5", "e4")))).toBe(
      "ne4 Pc6",
    );
  });
});

describe("swap-squares", () => {
  test("trades contents, of an empty square too, but leaves a frozen piece", () => {
    const trade = (a, b) => p("swap-squares", { a, b });
    expect(men(after("Pe4 nc6", trade("e4", "c6"), trade("a5", "e4")))).toBe("na5 Pc6");
    expect(men(after("Pe4 nc6", marker("frozen-square", "e4"), trade("e4", "c6")))).toBe("Pe4 nc6");
  });
});

describe("relocate", () => {
  const relocate = (params) =>
    p("relocate", {
      target: { select: pieces({ pieceType: "rook" }) },
      to: { offset: { from: "it", dy: 1 } },
      ...params,
    });
  test.each([
    [{}, "Rc3 Rc4 Re4 pe5 pc7"],
    [{ ifTaken: "destroy" }, "Rc3 Rc4 Re5 pc7"],
    [{ ifTaken: "destroy", mode: "together" }, "Rc3 Rc4 Re5 pc7"],
    [{ mode: "slide" }, "Re4 Rc5 pe5 Rc6 pc7"],
    [{ mode: "together", ifTaken: "nearest", to: "e5", target: "c2" }, "Rc3 Re4 Rd5 pe5 pc7"],
  ])("furthest first, with %j", (params, result) => {
    expect(men(after("Rc2 Rc3 Re4 pe5 pc7", relocate(params)))).toBe(result);
  });
});

describe("convert-piece-type", () => {
  test("is for good, and a pawn made on its last rank is a queen", () => {
    const game = scenario(board("Ne4 Nc8"), [
      { rule: rule(atStart(convert(["e4", "c8"], "pawn"))), plies: 1 },
    ]);
    expect(men(game.play("a1b1"))).toBe("Pe4 Qc8");
  });
});

describe("set-piece-attr", () => {
  test("sets each attribute of the piece itself", () => {
    const game = after(
      "Pe4 Pd4 Pc4 Pb2",
      set("e4", "Color", "opponent"),
      set("d4", "PieceType", "knight"),
      set("c4", "Position", "c6"),
      set("b2", "HasMoved", true),
    );
    expect([men(game), reach(game, "b2")]).toEqual(["Pb2 Nd4 pe4 Pc6", "b3"]);
  });
  test("a lifetime takes the change back", () => {
    const game = after(
      "Pe4",
      set("e4", "Color", "black", { lifetime: plies(2) }),
      set("e4", "Hp", 4, { lifetime: plies(1) }),
    );
    expect(game.piece("e4")).toMatchObject({ color: "black", hp: 4 });
    expect([men(game.play("a1b1")), game.piece("e4").hp]).toEqual(["pe4", undefined]);
    expect(men(game.play("h8g8"))).toBe("Pe4");
  });
  test("to what it was before the first of several changes", () => {
    const game = after(
      "Pe4",
      each(
        "for-each",
        { in: ["knight", "rook"] },
        set("e4", "PieceType", X, { lifetime: plies(1) }),
      ),
    );
    expect([men(game), men(game.play("a1b1"))]).toEqual(["Re4", "Pe4"]);
  });
});

describe("remember", () => {
  test("keeps a piece between triggers and across a save", () => {
    const game = under(
      "Pe2",
      atStart(p("remember", { name: "pet", value: attr("e2", "Occupant") })),
      on("on-turn-end", {}, flag(attr("rule", "pet"))),
    );
    expect(flags(reload(game).play("e2e4"))).toBe("e4");
  });
});

describe("effects", () => {
  test("never destroy, convert, recolour, copy or create a royal", () => {
    const kingly = attr("a1", "PieceType");
    const game = after(
      "Pe4",
      destroy("a1"),
      convert("a1", "queen"),
      convert("e4", kingly),
      set("a1", "Color", "black"),
      set("a1", "Hp", 0),
      place({ "ctx-attr": { entity: "a1", attr: "PieceType" } }, "white", "c4"),
      p("place-piece", { copyOf: "a1", square: "c5" }),
      place("rook", "white", "h8", { replaceExisting: true }),
    );
    expect(game.play("a1b1").placement()).toBe("7k/8/8/8/4P3/8/8/1K6");
  });
  test.each([
    [shift("d4", "d5"), "KQkq"],
    [shift("h1", "h2"), "Qkq"],
    [destroy("a8"), "KQk"],
    [convert("a1", "bishop"), "Kkq"],
    [swap("e1", "d4"), "kq"],
    [set("a1", "Color", "black"), "Kkq"],
  ])("castling rights go only with the king or rook concerned: %j", (effect, rights) => {
    expect(
      scenario(CASTLES, [rule(atStart(effect))])
        .fen()
        .split(" ")[2],
    ).toBe(rights);
  });
  test("do not move a frozen piece", () => {
    const drift = p("relocate", { target: "e4", to: "e5", mode: "together" });
    expect(
      men(
        after(
          "Pe4 pc6",
          marker("frozen-square", "e4"),
          shift("e4", "e6"),
          shift("e4", "c6", { allowCapture: true }),
          swap("c6", "e4"),
          drift,
        ),
      ),
    ).toBe("Pe4 pc6");
  });
});

describe("for-each-piece", () => {
  test("walks a snapshot in square order, and skips what has gone", () => {
    const game = after(
      "Pg2 Pb3 Pc3 pa7",
      each("for-each-piece", only("pawn"), flag(X), destroy("b3"), place("pawn", "white", "h6")),
    );
    expect(flags(game)).toBe("g2 c3 a7");
  });
  test("follows a piece that has been moved meanwhile", () => {
    expect(
      flags(after("Pg2 Pb3", each("for-each-piece", only("pawn"), flag(X), shift("b3", "b6")))),
    ).toBe("g2 b6");
  });
});

describe("for-each-square", () => {
  const count = (filter) =>
    flags(after("Pe4", each("for-each-square", { filter }, flag(X)))).split(" ");
  test.each([
    [{ kind: "all" }, 64, "a1"],
    [{ kind: "files", files: [2, 7] }, 16, "c1"],
    [{ kind: "ranks", ranks: [3] }, 8, "a4"],
    [{ kind: "color", color: "light" }, 32, "b1"],
    [{ kind: "color", color: "dark" }, 32, "a1"],
    [{ kind: "occupied", value: true }, 3, "a1"],
    [{ kind: "occupied", value: false }, 61, "b1"],
    [{ kind: "squares", squares: ["h3", "c2"] }, 2, "c2"],
    [{ kind: "adjacent", to: "e4", radius: 2 }, 24, "c2"],
    [{ kind: "half", half: "black" }, 32, "a5"],
    [{ kind: "centre", open: true }, 3, "d4"],
    [{ kind: "own-ranks", ranks: [0] }, 2, "a1"],
    [{ kind: "ranks", ranks: [1], from: "black" }, 8, "a7"],
  ])("%j", (filter, length, first) => {
    expect([count(filter).length, count(filter)[0]]).toEqual([length, first]);
  });
});

describe("for-each-adjacent", () => {
  test("finds the pieces beside a piece, by their relation to it", () => {
    const game = under(
      "Bc1 pf6 ph4 Pg4 nh6 pd2",
      on(
        "on-move",
        {},
        each(
          "for-each-adjacent",
          { target: "self", filter: { relation: "enemy", pieceType: ["pawn"] } },
          flag(X),
        ),
      ),
    );
    expect(flags(game.play("c1d2", "h8g8", "d2g5"))).toBe("h4 f6");
  });
  test("with a square filter finds squares, and stops at the edge", () => {
    expect(
      flags(
        after(
          "Pb2",
          each(
            "for-each-adjacent",
            { target: "a1", filter: { kind: "occupied", value: false } },
            flag(X),
          ),
        ),
      ),
    ).toBe("b1 a2");
  });
});

describe("for-each-marker", () => {
  test.each([
    [{}, "c3 d4 e5"],
    [{ markerKind: "mine" }, "c3 e5"],
    [{ owner: "black" }, "e5"],
    [{ square: "d4" }, "d4"],
  ])("%j", (filter, squares) => {
    const game = after(
      "",
      marker("mine", "e5", { owner: "opponent" }),
      marker("pit", "d4"),
      marker("mine", "c3"),
      each("for-each-marker", { filter }, flag(X)),
    );
    expect(flags(game)).toBe(squares);
  });
  test("skips a marker that has gone", () => {
    const game = after(
      "",
      marker("mine", ["c3", "d4"]),
      each(
        "for-each-marker",
        { filter: {} },
        flag(X),
        p("destroy-marker", { target: { kind: "mine", square: "d4" } }),
      ),
    );
    expect(flags(game)).toBe("c3");
  });
});

describe("for-column", () => {
  test("binds files from 0, and skips those off the board", () => {
    expect(
      flags(
        after(
          "",
          each("for-column", { columns: [0, 4, 9] }, flag({ "ctx-build": { col: X, row: 2 } })),
        ),
      ),
    ).toBe("a3 e3");
  });
});

describe("for-row", () => {
  test("binds ranks from 0", () => {
    expect(
      flags(
        after("", each("for-row", { rows: [1, 7] }, flag({ "ctx-build": { col: 2, row: X } }))),
      ),
    ).toBe("c2 c8");
  });
});

describe("for-each", () => {
  test("walks any list in its own order", () => {
    expect(flags(after("", each("for-each", { in: ["e4", "a2"] }, flag(X))))).toBe("e4 a2");
  });
});

describe("let", () => {
  test("keeps a value as it was; an inner name hides an outer one, for its block only", () => {
    const game = after(
      "Pe4",
      each(
        "let",
        { value: attr("e4", "Position") },
        shift("e4", "e5"),
        each("let", { value: "a5" }, flag(X)),
        flag(X),
      ),
    );
    expect(flags(game)).toBe("a5 e4");
  });
});

describe("conditional", () => {
  test("runs one block or the other, and goes on", () => {
    expect(
      flags(
        after(
          "",
          when(true, [flag("a2")], [flag("b2")]),
          when(false, [flag("c2")], [flag("d2")]),
          flag("e2"),
        ),
      ),
    ).toBe("a2 d2 e2");
  });
});

const overSeeds = (count, position, ...effects) =>
  Array.from({ length: count }, (_, index) =>
    flags(scenario(board(position), [rule(atStart(...effects))], { seed: index })),
  );

describe("with-probability", () => {
  const hits = (chance) =>
    overSeeds(
      200,
      "",
      p("with-probability", { p: chance, then: [flag("a2")], else: [flag("b2")] }),
    ).filter((found) => found === "a2").length;
  test("never at 0, always at 1, and about as often as it says", () => {
    expect([hits(0), hits(1)]).toEqual([0, 200]);
    expect(Math.abs(hits(0.25) - 50)).toBeLessThan(20);
  });
});

describe("random-pick", () => {
  const pick = (from, params = {}) => each("random-pick", { from, ...params }, flag(X));
  const pawns = pieces({ pieceType: "pawn" });
  test("draws without replacement, and can draw each", () => {
    const drawn = overSeeds(40, "Pa2 Pb2 Pc2", pick(pawns, { count: 2 })).map((found) =>
      found.split(" ").sort().join(" "),
    );
    expect([...new Set(drawn)].sort()).toEqual(["a2 b2", "a2 c2", "b2 c2"]);
  });
  test("takes all when there are too few, and does nothing with none", () => {
    expect(
      flags(after("Pa2 Pb2", pick(pawns, { count: 5 })))
        .split(" ")
        .sort(),
    ).toEqual(["a2", "b2"]);
    expect(flags(after("", each("random-pick", { from: pawns }, flag("e4"))))).toBe("");
  });
  test("draws squares and markers too", () => {
    expect(
      flags(after("", pick({ kind: "squares", filter: { kind: "files", files: [3] } }))),
    ).toMatch(/^d\d$/);
    expect(
      flags(
        after("", marker("pit", "c5"), pick({ kind: "markers", filter: { markerKind: "pit" } })),
      ),
    ).toBe("c5");
  });
});
