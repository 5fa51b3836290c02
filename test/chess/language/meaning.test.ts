import { describe, expect, test } from "vitest";
import { checkSetup, validateRule } from "../../../src/chess/index.js";
import { unevenParts } from "../../../src/chess/rules/authoring.js";
import { mirrored, mirroredFen } from "../mirror.js";
import { atStart, attr, bound, fact, marker, on, p, rule, START, scenario } from "../scenario.js";

const alike = (...primitives) => ({ ...rule(...primitives), sides: "alike" });
const compare = (left, op, right) => ({ kind: "compare", left, op, right });
const ban = (where, filter?) => p("forbid-move", { where, filter });
const when = (condition, ...then) => p("conditional", { condition, then });
const isA = (target, pieceType) => ({ kind: "matches", target, filter: { pieceType } });
const FLAG = marker("mine", "a4", { inert: true });

describe.each(["white", "black"])("with %s to play", (color) => {
  /** Squares, colours and moves are written as for White. */
  const as = (text) => (color === "white" ? text : mirrored(text));
  const all = (texts) => texts.split(" ").filter(Boolean).map(as).sort();
  function game(fen, rules, moves = "", setup = {}) {
    const begun = scenario(color === "white" ? fen : mirroredFen(fen), rules, setup);
    return begun.play(...moves.split(" ").filter(Boolean).map(as));
  }

  test("a capturing bishop destroys the enemy's pawns beside it, and none of its own", () => {
    const pawns = { pieceType: "pawn", color: "its-enemy" };
    const destroy = p("destroy-piece", { target: bound("pawn") });
    const each = p("for-each-adjacent", { filter: pawns, bind: "pawn", then: [destroy] });
    const rules = [rule(on("on-capture", { filter: { pieceType: "bishop" } }, each))];
    const played = game("4k3/8/7p/6p1/7P/8/8/2B1K3 w", rules, "Bxg5");
    expect([played.pieceAt(as("h6")), played.pieceAt(as("h4"))]).toEqual([null, as("white pawn")]);
  });

  test("in a rule for both sides alike, a side that is left out is the block's own", () => {
    const reward = [
      p("add-to-hand", { pieceType: "knight" }),
      p("request-choice", { kind: "piece", filter: { relation: "enemy", excludeKing: true } }),
    ];
    const played = game(
      "4k3/7p/8/3p4/4P3/8/8/4K3 w",
      [alike(on("on-capture", {}, ...reward))],
      "exd5",
    );
    expect(played.view().hands[color]).toEqual({ knight: 1 });
    expect(played.moves()).toEqual(all("white:h7"));
  });

  test("a passive with a length of its own is about each piece, as one without is", () => {
    const lifetime = { kind: "moves", count: 5 };
    const fen = "4k3/8/8/8/8/8/8/N3K2N w";
    const moves = (passive) => game(fen, [alike(passive)]).moves();
    const still = (filter) =>
      ban({ kind: "matches", target: "self", filter: { pieceType: "knight" } }, filter);
    const own = still({ pieceType: "knight", relation: "ally" });
    const onFileA = compare(attr("self", "Column"), "=", "a");
    const cornered = still({ pieceType: "knight", where: onFileA });
    expect(moves({ ...own, params: { ...own.params, lifetime } })).toEqual(moves(own));
    expect(moves(own)).toHaveLength(5);
    expect(moves({ ...cornered, params: { ...cornered.params, lifetime } })).toEqual(
      moves(cornered),
    );
    expect(moves(cornered)).toHaveLength(7);
  });

  test("a passive that a trigger grants remembers its side", () => {
    const twice = p("set-turn", {
      color: "its-side",
      moves: 2,
      lifetime: { kind: "moves", count: 1 },
    });
    const played = game("4k3/7p/8/3p4/4P3/8/8/4K3 w", [rule(on("on-capture", {}, twice))], "exd5");
    expect(played.view()).toMatchObject({ turn: color, movesLeftInTurn: 1 });
  });

  test("a file can be given by its letter", () => {
    const played = game(START, [rule(ban(compare(attr(fact("to"), "Column"), "=", "h")))]);
    expect([played.targets(as("g1")), played.targets(as("h2"))]).toEqual([all("f3"), []]);
  });

  test.each([
    ["on-move", isA("self", "pawn")],
    ["on-capture", compare(attr("attacker", "PieceType"), "=", "pawn")],
    ["on-captured", isA("attacker", "pawn")],
    ["on-promotion", { kind: "and", conditions: [isA("self", "pawn"), isA("self", "queen")] }],
    ["on-promotion", { kind: "attr-eq", entity: "self", attr: "PieceType", value: "pawn" }],
  ])(
    "in %s, a pawn that promotes is still a pawn, as it is to the filter",
    (trigger, condition) => {
      const played = game(
        "r3k3/1P6/8/8/8/8/8/4K3 w",
        [rule(on(trigger, {}, when(condition, FLAG)))],
        "bxa8=Q",
      );
      expect(played.markers()).toEqual(["mine a4"]);
    },
  );

  test("a piece that is being dropped has its type", () => {
    const played = game("4k3/8/8/8/8/8/8/4K3[PN] w", [
      "crazyhouse",
      rule(ban(isA("self", "pawn"))),
    ]);
    expect(new Set(played.moves().map((move) => move.slice(0, 2)))).toEqual(
      new Set(["N@", as("e1")]),
    );
  });

  test("on-move can tell castling", () => {
    const rules = [rule(on("on-move", {}, when(fact("isCastling"), FLAG)))];
    const markers = (move) => game("4k3/8/8/8/8/8/8/4K2R w K", rules, move).markers();
    expect([markers("O-O"), markers("Kf1")]).toEqual([["mine a4"], []]);
  });

  test("an action can ask whether there is a move", () => {
    const condition = { kind: "can-move", where: fact("isCapture") };
    const rules = [rule(on("offer-action", { label: "Hold fire", condition }))];
    const offers = (fen) => game(fen, rules).view().actions.length;
    expect([offers("4k3/8/8/3p4/4P3/8/8/4K3 w"), offers("4k3/8/3p4/8/4P3/8/8/4K3 w")]).toEqual([
      1, 0,
    ]);
  });

  const HELD = p("block-move-type", {
    moveType: "all",
    filter: { where: { kind: "attacked", square: "it" } },
  });
  test.each([
    ["a passive", [rule(HELD)]],
    ["a ban", [rule(ban({ kind: "attacked", square: "self" }))]],
    ["two rules", [rule(HELD), rule(ban({ kind: "attacked", square: "self" }))]],
  ])("attacked pieces cannot move, as %s: facing rooks hold each other", (_, rules) => {
    const played = game("r3k3/8/8/8/8/8/8/R3K3 w", rules);
    expect(played.targets(as("a1"))).toEqual([]);
    expect(played.play(as("Ke2")).targets(as("a8"))).toEqual([]);
  });

  test.each([
    ["a shot", "rifle"],
    ["a blow that is survived", rule(p("seed-attribute", { attr: "Hp", value: 2 }))],
  ])("%s at the last rank is one move, and no promotion", (_, given) => {
    const played = game("r3k3/1P6/8/8/8/8/8/4K3 w", [given]);
    const moves = played.moves().filter((move) => move.startsWith(as("b7")));
    expect(moves).toEqual(all("b7a8 b7b8q b7b8r b7b8b b7b8n"));
    expect(played.play(as("bxa8")).pieceAt(as("b7"))).toBe(as("white pawn"));
  });

  test("a pawn whose flag is off does not promote", () => {
    const pawn = p("define-piece", {
      id: "pawn",
      name: "Pawn",
      letter: "P",
      betza: "fW",
      pawn: false,
    });
    expect(game("4k3/P7/8/8/8/8/8/4K3 w", [rule(pawn)], "a7a8").pieceAt(as("a8"))).toBe(
      as("white pawn"),
    );
  });

  test("a piece attacks an enemy and defends a friend", () => {
    const holds = (kind, target) => {
      const condition = { kind, piece: "self", target: as(target) };
      const rules = [rule(on("on-move", {}, when(condition, FLAG)))];
      return game("4k3/8/3p4/8/8/8/3P4/R3K3 w", rules, "Ra6").markers().length > 0;
    };
    expect([holds("attacks", "d6"), holds("attacks", "e6"), holds("defends", "d6")]).toEqual([
      true,
      false,
      false,
    ]);
    const king = rule(
      on("on-move", {}, when({ kind: "defends", piece: "self", target: as("d2") }, FLAG)),
    );
    expect(game("4k3/8/8/8/8/8/3P4/4K3 w", [king], "Kd1").markers()).toHaveLength(1);
  });

  test("no piece may move twice running", () => {
    const played = game(
      START,
      [alike(ban(compare("self", "=", attr("its-side", "LastMover"))))],
      "Nf3 Nf6",
    );
    expect(played.targets(as("f3"))).toEqual([]);
    expect(played.play(as("a3"), as("a6")).targets(as("f3"))).not.toEqual([]);
  });

  describe("must-move", () => {
    test("a player must recapture if they can", () => {
      const conditions = [
        attr("game", "LastWasCapture"),
        compare(fact("to"), "=", attr("game", "LastTo")),
      ];
      const rules = [alike(p("must-move", { where: { kind: "and", conditions } }))];
      const played = game(START, rules, "e4 d5 exd5");
      expect(played.moves()).toEqual(all("d8d5"));
      expect(played.whyNot(as("a7"), as("a6"))).toEqual({
        key: "chess.why-not.must-move",
        rule: "test",
      });
      expect(played.play(as("Qxd5")).moves().length).toBeGreaterThan(20);
    });
  });

  test("a piece must stay on its shade", () => {
    const rules = [
      rule(ban(compare(attr(fact("to"), "Shade"), "!=", attr(fact("from"), "Shade")))),
    ];
    expect(
      game(START, rules)
        .moves()
        .filter((move) => move[0] === "e"),
    ).toEqual(all("e2e4"));
  });

  describe("end-rule", () => {
    test.each(["on-capture", "on-turn-start"])(
      "a rule ends itself in %s, and its last words run once",
      (trigger) => {
        const ending = when(compare(attr("game", "Ply"), "=", 1), p("end-rule"));
        const gift = p("add-to-hand", { pieceType: "pawn", color: "white" });
        const rules = [rule(on(trigger, {}, ending, ending), on("on-rule-expire", {}, gift))];
        const played = game("4k3/8/8/3p4/4P3/8/8/4K3 w", rules, "exd5");
        expect(played.view()).toMatchObject({ rules: [], hands: { white: { pawn: 1 } } });
      },
    );
  });

  test("Madrasi: a paralysed piece neither moves nor gives check", () => {
    const played = game("4k3/8/r7/8/8/8/8/R3K3 w", ["madrasi"]);
    expect(played.targets(as("a1"))).toEqual([]);
    const checked = game("4r1k1/8/8/8/8/8/R7/4K3 w", ["madrasi"], "Ra8");
    expect(checked.view().check).toEqual([]);
    expect(game("r3k3/8/8/8/8/8/8/R3K3 w Q", ["madrasi"]).targets(as("e1"))).toContain(as("c1"));
  });

  test("Benedict: the moved piece turns what it attacks, and wins by attacking the king", () => {
    const played = game(START, ["benedict"], "e3 a6 Qh5");
    expect(["f7", "h7"].map((square) => played.pieceAt(as(square)))).toEqual(
      Array(2).fill(as("white pawn")),
    );
    expect(played.outcome().kind).toBe("playing");
    expect(game("4k3/8/8/8/8/8/8/R3K3 w", ["benedict"], "Ra8").outcome().winner).toBe(color);
  });

  test("knight relay: Charosh's rules, in the encyclopaedia's example", () => {
    const played = game("3k4/1N6/4P3/p7/3N4/Q1n5/2n5/4K3 w", ["knight-relay"]);
    expect(played.targets(as("e6"))).toEqual(all("e7 c7 c5 f4 g5 g7"));
    expect([played.view().check, played.targets(as("a3")).includes(as("c3"))]).toEqual([[], false]);
    expect(played.play(as("Qd6")).outcome()).toMatchObject({
      winner: color,
      reasonKey: "chess.win.checkmate",
    });
  });

  test("dice chess: the die shows a type that can move, and only that type may", () => {
    const rolls = [1, 2, 3, 4, 5, 6].map((seed) => {
      const played = game(START, ["dice-chess"], "", { seed });
      const [{ value, player }] = played.eventsOf("die-rolled");
      const movers = new Set(played.moves().map((move) => played.piece(move.slice(0, 2)).type));
      expect([player, played.view().rules[0].rolled, [...movers]]).toEqual([color, value, [value]]);
      return value;
    });
    expect(new Set(rolls)).toEqual(new Set(["pawn", "knight"]));
  });
});

describe("roll", () => {
  test("a die of numbers shows each from its lowest to its highest", () => {
    const rules = [rule(atStart(p("roll", { min: 2, max: 4 })))];
    const rolls = Array.from(
      { length: 30 },
      (_, seed) => scenario(START, rules, { seed }).view().rules[0].rolled,
    );
    expect(new Set(rolls)).toEqual(new Set([2, 3, 4]));
  });
});

describe("what would not mean what it says is refused, except in a stored game", () => {
  const inMove = (condition) => on("on-move", {}, when(condition));
  const answer = (condition) =>
    atStart(
      p("request-choice", {
        kind: "option",
        options: ["Yes", "No"],
        bind: "x",
        then: [when(condition)],
      }),
    );
  test.each([
    [ban(compare(fact("cause"), "=", "castel")), "where.right", 'Did you mean "castle"?'],
    [ban(compare("quen", "=", attr("self", "PieceType"))), "where.left", 'Did you mean "queen"?'],
    [ban(compare(attr("self", "Color"), "!=", "whte")), "where.right", 'Did you mean "white"?'],
    [
      ban({ kind: "contains", list: ["rook", "bishp"], value: attr("self", "PieceType") }),
      "list[1]",
      "bishop",
    ],
    [ban(compare(attr("self", "Column"), "=", "z")), "where.right", "is not a file"],
    [ban(compare(attr("self", "Row"), "=", 12)), "where.right", "is not a rank on any board"],
    [ban(compare("defender", ">", 3)), "where.right", "compares a number with a piece"],
    [ban(compare("self", "=", "white")), "where.right", "compares a colour with a piece"],
    [ban(compare(fact("to"), ">", "e4")), "where.left", "Only numbers, files and ranks"],
    [ban(compare({ calc: { op: "add", args: ["self", 1] } }, "=", 2)), "args[0]", "needs a number"],
    [ban({ kind: "can-move" }), "params.where", "must-move"],
    [inMove(compare(fact("cause"), "=", "castle")), "condition.right", "isCastling"],
    [inMove(compare(fact("damage"), ">", 0)), "condition.left", 'has no "damage"'],
    [
      on("on-marker-expire", {}, p("destroy-piece", { target: "attacker" })),
      "target",
      "never an attacker",
    ],
    [on("on-turn-start", {}, marker("mine", fact("from"))), "square", 'has no "from"'],
    [answer(compare(bound("x"), "=", "yes")), "condition.right", '"Yes"'],
    [p("end-when", { condition: isA("self", "king") }), "target", "no piece here"],
    [atStart(p("add-to-hand", { pieceType: "king" })), "pieceType", "royal"],
    [
      atStart(p("place-piece", { pieceType: "king", color: "white", square: "e4" })),
      "pieceType",
      "royal",
    ],
    [
      p("define-piece", { id: "pawn", name: "Pawn", letter: "P", betza: "fW" }),
      "params.pawn",
      "still a pawn",
    ],
  ])("%#: %j", (primitive, path, says) => {
    const { problems } = validateRule(rule(primitive));
    expect(problems[0].path.slice(-path.length)).toBe(path);
    expect(problems[0].message).toContain(says);
    expect(validateRule(rule(primitive), { stored: true }).ok).toBe(true);
  });

  test("there is no side as a rule begins, and no piece is its own enemy", () => {
    const paths = (json) => validateRule(json).problems.map(({ path }) => path.split(".").at(-1));
    expect(paths(rule(atStart(p("end-game", { winner: "its-side" }))))).toEqual(["winner"]);
    expect(paths(alike(on("on-move", { filter: { relation: "enemy" } })))).toEqual(["relation"]);
  });

  test("a king may go to a hand in a game where kings are not royal", () => {
    const gift = rule(atStart(p("add-to-hand", { pieceType: "king" })));
    expect(checkSetup({ rules: [gift] }).errors).toHaveLength(1);
    expect(scenario(null, [gift], { variant: "antichess" }).moves()).toContain("K@e4");
  });
});

test("a rule keeps its own counter or memory under a name that the language has since taken", () => {
  const kept = p("remember", { name: "LastMover", value: "e7" });
  const conditions = [
    compare(attr("rule", "LastMover"), "=", "e7"),
    compare(attr("e2", "Shade"), "=", 0),
  ];
  const own = {
    ...rule(atStart(kept, when({ kind: "and", conditions }, FLAG))),
    counters: [{ name: "Shade" }],
  };
  expect(scenario(START, [own]).markers()).toEqual(["mine a4"]);
});

test("unevenParts names each place at which a rule takes a side", () => {
  const gift = on("on-capture", {}, p("add-to-hand", { pieceType: "pawn" }));
  expect(unevenParts(alike(gift))).toEqual([]);
  expect(unevenParts(rule(gift))).toEqual(["primitives[0].params.primitives[0].params.color"]);
  expect(unevenParts(alike(ban(compare(fact("to"), "=", "e4"))))).toEqual([
    "primitives[0].params.where.right",
  ]);
});
