import { describe, expect, test } from "vitest";
import {
  add,
  ask,
  atStart,
  attr,
  board,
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
  named,
  on,
  only,
  p,
  place,
  plies,
  reload,
  rule,
  scenario,
  seed,
  under,
  WAIT,
  when,
  X,
} from "./helpers.js";

describe("on-turn-start", () => {
  test.each([
    [{}, [1, 2, 3]],
    [{ color: "both" }, [1, 2, 3]],
    [{ color: "white" }, [1, 1, 2]],
    [{ color: "chooser" }, [0, 1, 1]],
    [{ color: "opponent" }, [1, 1, 2]],
  ])("with %j and Black as chooser", (params, counts) => {
    const game = scenario(KINGS, [
      { rule: counting(on("on-turn-start", params, add("n", 1))), chooser: "black" },
    ]);
    expect([
      counter(game, "n"),
      counter(game.play("a1b1"), "n"),
      counter(game.play("h8g8"), "n"),
    ]).toEqual(counts);
  });
  test("a drafted rule gets its own for that turn, and the others' do not run again", () => {
    const card = { ...named("card", on("on-turn-start", {}, flag("e4"))), card: { plies: [2, 2] } };
    const game = scenario(KINGS, [counting(on("on-turn-start", {}, add("n", 1)))], {
      draft: { deck: [card] },
    });
    game.play("a1b1", "h8g8", "white:card");
    expect([flags(game), counter(game, "n")]).toEqual(["e4", 3]);
  });
});

describe("on-turn-end", () => {
  test("fires for the player who moved, in the rule's last ply too", () => {
    const game = scenario(KINGS, [
      { rule: rule(on("on-turn-end", { color: "black" }, flag("e4"))), plies: 2 },
    ]);
    expect([flags(game.play("a1b1")), flags(game.play("h8g8"))]).toEqual(["", "e4"]);
  });
});

describe("on-move", () => {
  test("fires for the pieces that match, on their new square", () => {
    const game = under(
      "Nb1 Pe2 nb8",
      on(
        "on-move",
        { target: "self", filter: { pieceType: "knight", color: "white" } },
        flag("self"),
      ),
    );
    expect(flags(game.play("e2e4", "b8c6", "b1c3"))).toBe("c3");
  });
  test("not for a piece that stayed because the defender lived", () => {
    expect(
      flags(under("Rd1 pd5", seed("Hp", 2), on("on-move", {}, flag("self"))).play("d1d5")),
    ).toBe("");
  });
});

describe("on-capture", () => {
  test("is about the attacker", () => {
    const turnInto = p("convert-piece-type", {
      target: "self",
      newType: attr("defender", "PieceType"),
    });
    expect(men(under("Rd1 nd5", on("on-capture", only("rook"), turnInto)).play("d1d5"))).toBe(
      "Nd5",
    );
  });
  test("knows where a pawn taken en passant stood", () => {
    const game = scenario("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1", [
      rule(on("on-capture", {}, flag(["attacker", "defender"]))),
    ]);
    expect(flags(game.play("e5d6"))).toBe("d6 d5");
  });
});

describe("on-captured", () => {
  test("is about the defender, which keeps its last attributes", () => {
    const rebirth = on(
      "on-captured",
      only("knight"),
      place(attr("self", "PieceType"), attr("self", "Color"), "g5"),
      destroy("attacker"),
    );
    expect(men(under("Rd1 nd5", rebirth).play("d1d5"))).toBe("ng5");
  });
});

describe("cancel-capture", () => {
  const parry = on("on-captured", {}, p("cancel-capture"));
  test("both pieces stay, nothing of the move fires, and the turn ends", () => {
    const others = ["on-move", "on-capture", "on-captured", "on-damaged"].map((kind) =>
      on(kind, {}, flag("a5")),
    );
    const game = under("Rd1 pd5", parry, ...others, on("on-turn-end", {}, flag("b5"))).play("d1d5");
    expect([men(game), flags(game), game.view().turn]).toEqual(["Rd1 pd5", "b5", "black"]);
  });
  test("a trigger that could cancel but does not runs once, before the move", () => {
    const game = under(
      "Rd1 pd5",
      on("on-captured", {}, flag("attacker"), when(false, [p("cancel-capture")])),
    ).play("d1d5");
    expect([men(game), flags(game)]).toEqual(["Rd5", "d1"]);
  });
  test("a capture that a mine stops never starts", () => {
    const game = under("Rd1 pd5", parry, atStart(marker("mine", "d3"))).play("d1d5");
    expect([men(game), game.eventsOf("capture-cancelled")]).toEqual(["pd5", []]);
  });
  test("a king left in check by it cannot be taken", () => {
    const game = under("Rd5 ra5", parry).play("d5a5");
    expect(game.moves()).not.toContain("a5a1");
    expect(game.play("h8g8").view().check).toEqual(["a1"]);
  });
});

describe("on-damaged", () => {
  test("fires for a defender that lives, and on-capture does not", () => {
    const game = under(
      "Rd1 pd5",
      seed("Hp", 2),
      on("on-damaged", {}, flag("self")),
      on("on-capture", {}, flag("a5")),
    );
    expect(flags(game.play("d1d5"))).toBe("d5");
  });
});

describe("on-death", () => {
  test("fires for captures, effects and markers alike", () => {
    const game = under(
      "Rd1 pd5 pg6 pb6",
      on("on-death", {}, flag("self")),
      atStart(destroy("g6"), marker("pit", "b5")),
    );
    expect(flags(game.play("d1d5", "b6b5"))).toBe("g6 d5 b5");
  });
});

describe("on-promotion", () => {
  test("fires with the piece already promoted", () => {
    const twin = on("on-promotion", only("pawn"), place(attr("self", "PieceType"), "white", "c3"));
    expect(men(under("Pe7", twin).play("e7e8n"))).toBe("Nc3 Ne8");
  });
});

describe("on-check-received", () => {
  test("is about the royal, and runs before mate is judged", () => {
    const game = under(
      "Rd1 pg7 ph7",
      on("on-check-received", {}, flag("self"), destroy("attacker")),
    ).play("d1d8");
    expect([flags(game), game.outcome().kind]).toEqual(["h8", "playing"]);
  });
});

describe("on-check-delivered", () => {
  test("is about each piece that gives check, one that did not move too", () => {
    expect(flags(under("Rh1 Nh4", on("on-check-delivered", {}, flag("self"))).play("h4g6"))).toBe(
      "h1 g6",
    );
  });
});

describe("on-moved-onto-square", () => {
  test.each([[["e4", "a5"]], [[28]], ["e4"], [{ kind: "ranks", ranks: [3] }]])(
    "with squares %j",
    (squares) => {
      expect(
        flags(
          under("Pe2 pd7", on("on-moved-onto-square", { squares }, flag("self"))).play(
            "e2e4",
            "d7d5",
            "e4e5",
          ),
        ),
      ).toBe("e4");
    },
  );
  test("fires for a castling rook", () => {
    const game = scenario("4k3/8/8/8/8/8/8/4K2R w K - 0 1", [
      rule(on("on-moved-onto-square", { squares: ["f1"] }, flag("self"))),
    ]);
    expect(flags(game.play("O-O"))).toBe("f1");
  });
});

describe("on-rule-activated", () => {
  test("fires once, and never again on loading", () => {
    expect(
      counter(reload(scenario(KINGS, [counting(atStart(add("n", 1)))])).play(...WAIT), "n"),
    ).toBe(1);
  });
  test("rules activate in list order, each finishing its choices first", () => {
    const game = scenario(KINGS, [
      named("one", atStart(ask("square", {}, flag(X)))),
      named("two", atStart(flag("a5"))),
    ]);
    expect(flags(game)).toBe("");
    expect(flags(reload(game).play("white:e4"))).toBe("e4 a5");
  });
});

describe("on-rule-expire", () => {
  test("fires after the rule's last ply", () => {
    const game = scenario(KINGS, [{ rule: rule(on("on-rule-expire", {}, flag("e4"))), plies: 3 }]);
    expect(WAIT.map((move) => game.play(move).view().rules[0]?.pliesLeft ?? flags(game))).toEqual([
      2,
      1,
      "e4",
      "e4",
    ]);
  });
  test("countMoves ends the rule", () => {
    const game = under("Pe4", seed("Hp", 2), on("on-rule-expire", { countMoves: 2 }, flag("a5")));
    expect(flags(game.play("a1b1"))).toBe("");
    expect([flags(game.play("h8g8")), game.piece("e4").hp, game.view().rules]).toEqual([
      "a5",
      undefined,
      [],
    ]);
  });
});

describe("on-piece-entered-marker", () => {
  const listen = on("on-piece-entered-marker", { markerKind: "mine" }, flag("self"));
  test("adds to the marker's own meaning", () => {
    const game = under("Pe2", listen, atStart(marker("mine", "e3"))).play("e2e3");
    expect([men(game), flags(game)]).toEqual(["", "e3"]);
  });
  test("only for that kind, and for the rule's own markers", () => {
    const rules = [
      named("other", atStart(marker("mine", "e3"))),
      rule(listen, atStart(marker("pit", "d6"))),
    ];
    expect(flags(scenario(board("Pe2 pd7"), rules).play("e2e3", "d7d6"))).toBe("");
  });
});

describe("on-marker-expire", () => {
  test("fires when it runs out, not when it is used up", () => {
    const mines = atStart(marker("mine", ["e3", "c5"], { lifetime: plies(2) }));
    const game = under(
      "Pe2",
      mines,
      on("on-marker-expire", { markerKind: "mine" }, flag(fact("square"))),
    );
    expect([flags(game.play("e2e3")), flags(game.play("h8g8"))]).toEqual(["", "c5"]);
  });
});

describe("the order of a ply", () => {
  test("whatever order the triggers are written in", () => {
    const order = [
      ["on-damaged", {}],
      ["on-captured", {}],
      ["on-capture", {}],
      ["on-move", {}],
      ["on-promotion", {}],
      ["on-moved-onto-square", { squares: ["d8"] }],
      ["on-piece-entered-marker", { markerKind: "pit" }],
      ["on-turn-end", {}],
      ["on-marker-expire", { markerKind: "pit" }],
      ["on-rule-expire", {}],
      ["on-turn-start", { color: "black" }],
      ["on-check-received", {}],
      ["on-check-delivered", {}],
    ];
    const triggers = order
      .map(([kind, params], index) => on(kind, params, flag(16 + index)))
      .reverse();
    const pit = atStart(marker("pit", "d8", { inert: true, lifetime: plies(1) }));
    const both = rule(pit, ...triggers.slice(3));
    const game = scenario(board("Pe7 nd8"), [
      named("later", ...triggers.slice(0, 3)),
      { rule: both, plies: 1 },
    ]).play("e7d8q");
    expect(flags(game)).toBe("a3 b3 c3 d3 e3 f3 g3 h3 a4 b4 c4 d4 e4");
  });
  test("rules react in the order they came into force", () => {
    const rules = ["e4", "a5", "c3"].map((square) =>
      named(square, on("on-move", {}, flag(square))),
    );
    expect(flags(scenario(KINGS, rules).play("a1b1"))).toBe("e4 a5 c3");
  });
  test("triggers that effects raise wait their turn, first in, first out", () => {
    const game = under(
      "Pe4 Pc4",
      on("on-death", {}, flag("self")),
      atStart(destroy("e4"), destroy("c4"), flag("a5")),
    );
    expect(flags(game)).toBe("a5 e4 c4");
  });
  test("every expiry trigger runs before anything is removed", () => {
    const ice = named(
      "ice",
      atStart(marker("frozen-square", "e4", { lifetime: { kind: "rule" } })),
    );
    const bomb = named("bomb", on("on-rule-expire", {}, destroy(["e4", "c4"])));
    const game = scenario(
      board("Pe4 Pc4"),
      [ice, bomb].map((source) => ({ rule: source, plies: 1 })),
    ).play("a1b1");
    expect([men(game), game.markers()]).toEqual(["Pe4", []]);
  });
  test("a lifetime counts the plies begun after it starts, and an answer is not a ply", () => {
    const game = under(
      "Pe2",
      on("on-move", only("pawn"), ask("square", {}, marker("mine", X, { lifetime: plies(2) }))),
    );
    expect(game.play("e2e3", "white:c5", "h8g8").markers()).toEqual(["mine c5"]);
    expect(game.play("a1b1").markers()).toEqual([]);
  });
  test("listing moves runs no trigger and draws no random number", () => {
    const luck = on(
      "on-move",
      {},
      each("random-pick", { from: { kind: "squares", filter: { kind: "all" } } }, flag(X)),
    );
    const [asked, unasked] = [under("Rd1", luck), under("Rd1", luck)];
    for (const square of ["d8", "e2", "h1"]) asked.whyNot("d1", square);
    expect(asked.play("a1b1").state).toEqual(unasked.play("a1b1").state);
  });
});
