import { describe, expect, test } from "vitest";
import { sayBetza, sayPieces } from "../../../src/chess/rules/authoring.js";
import { narrate, narrateIn, sentencesOf, validateRule } from "../../../src/index.js";
import {
  atStart,
  attr,
  bound,
  calc,
  compare,
  destroy,
  each,
  fact,
  on,
  p,
  pieces,
  rule,
  scenario,
  when,
  X,
} from "../language/helpers.js";

function lines(json, setting) {
  expect(validateRule(json, { stored: true }).problems).toBeUndefined();
  return narrate(json, setting)
    .split("\n")
    .map((line) => line.trim());
}

const onMove = (...effects) => rule(on("on-move", {}, ...effects));
const alike = (json) => ({ ...json, sides: "alike" });
const not = (condition) => ({ kind: "not", condition });
const and = (...conditions) => ({ kind: "and", conditions });
const or = (...conditions) => ({ kind: "or", conditions });
const there = (filter) => ({ kind: "any", of: pieces(filter) });
const [PAWN, ROOK, QUEEN] = ["pawn", "rook", "queen"].map((pieceType) => there({ pieceType }));
const PAWNS = { select: pieces({ pieceType: "pawn" }) };
const RANK = attr("self", "Row");

// biome-ignore format: a table reads best with one row a line
test.each([
  [compare(calc("subtract", 9, calc("subtract", 5, 1)), "=", 5), "9 minus (5 minus 1) is 5"],
  [compare(calc("subtract", calc("subtract", 9, 5), 1), "=", 5), "(9 minus 5) minus 1 is 5"],
  [compare(calc("multiply", calc("add", 1, 2), 3), ">", 5), "(1 plus 2) times 3 is greater than 5"],
  [and(or(PAWN, ROOK), QUEEN), "(either there is a pawn or there is a rook) and there is a queen"],
  [or(PAWN, and(ROOK, QUEEN)), "either there is a pawn or (there is a rook and there is a queen)"],
  [and(not(PAWN), ROOK), "there is no pawn and there is a rook"],
  [not(and(PAWN, ROOK)), "it is not true that (there is a pawn and there is a rook)"],
  [compare(RANK, "=", 4), "this piece is on rank 5"],
  [compare(4, "<", RANK), "rank 5 is below this piece's rank"],
  [compare(attr("self", "Column"), "!=", 7), "this piece is not on the h-file"],
  [compare(calc("add", RANK, 1), "=", 4), "this piece's rank (counted from 0) plus 1 is 4"],
  [compare(RANK, "=", attr("self", "Column")), "this piece's rank (counted from 0) is this piece's file (counted from 0)"],
  [compare(attr(PAWNS, "Row"), "=", 1), "every pawn is on rank 2"],
  [compare(attr(PAWNS, "Row"), "!=", 1), "every pawn's rank differs from rank 2"],
  [not(compare(attr(PAWNS, "Row"), "=", 1)), "it is not true that every pawn is on rank 2"],
  [{ kind: "contains", list: [-2, 2], value: fact("forward") }, "the number of ranks advanced is -2 or 2"],
  [compare(attr("self", "Column"), "=", "h"), "this piece is on the h-file"],
  [compare(attr("self", "Shade"), "=", "dark"), "this piece's square is dark"],
  [there({ exceptType: "pawn", square: { kind: "ranks", ranks: 1 } }), "there is a piece (other than a pawn) on rank 2"],
  [there({ attackedBy: "self" }), "there is a piece attacked by this piece"],
  [not({ kind: "defends", piece: "self", target: "e4" }), "this piece does not defend the piece on e4"],
  [attr("white", "LastWasCapture"), "White's previous move was a capture"],
  [{ kind: "attacked", square: PAWNS }, "any pawn is attacked"],
  [{ kind: "attacked", square: ["attacker", "self"] }, "the attacker or this piece is attacked"],
  [{ kind: "attr-eq", entity: PAWNS, attr: "HasMoved", value: false }, "no pawn has moved"],
  [{ kind: "attr-eq", entity: "e4", attr: "HasMoved", value: false }, "the piece on e4 has not moved"],
  [not(attr("e4", "HasMoved")), "it is not true that the piece on e4 has moved"],
  [not(attr("self", "HasMoved")), "this piece has not moved"],
  [there({ square: { kind: "adjacent", to: PAWNS }, except: "self" }), "there is a piece other than this piece beside any pawn"],
  [there({ square: { kind: "adjacent", to: { select: pieces({ pieceType: "pawn", except: "self" }) } } }), "there is a piece beside any pawn other than this piece"],
  [there({ where: and(attr("it", "HasMoved"), attr("it", "Royal")) }), "there is a piece that has moved and that is royal"],
  [there({ as: "x", where: there({ where: compare(attr("it", "Value"), ">", attr(X, "Value")) }) }), "there is a piece (call it “x”) for which there is a piece whose worth in pawns is greater than the worth in pawns of “x”"],
])("%j reads “%s”", (condition, words) => {
  expect(lines(onMove(when(condition, [])))[1]).toBe(`If ${words}:`);
});

describe("sides", () => {
  const bishops = (filter) =>
    rule(
      on(
        "on-capture",
        { filter: { pieceType: "bishop" } },
        each("for-each-adjacent", { filter: { pieceType: "pawn", ...filter } }, destroy(X)),
      ),
    );

  test("a rule that serves one side says which", () => {
    const oneSided = bishops({ color: "opponent" });
    expect(lines(oneSided)).toEqual([
      "When a bishop captures:",
      "For each pawn belonging to the owner's opponent beside this piece:",
      "Destroy that pawn.",
    ]);
    expect(lines(oneSided, { chooser: "white" })[1]).toBe("For each black pawn beside this piece:");
    expect(lines(oneSided, { chooser: "black" })[1]).toBe("For each white pawn beside this piece:");
  });

  test("a rule that serves both reads the same whoever has it", () => {
    for (const chooser of [undefined, "white", "black"])
      expect(lines(bishops({ relation: "enemy" }), { chooser })[1]).toBe(
        "For each enemy pawn beside this piece:",
      );
  });

  const ahead = { offset: { from: fact("to"), forward: 1 } };
  const mine = p("spawn-marker", { markerKind: "mine", square: "e4" });
  const mines = p("for-each-marker", { filter: { owner: "white" } });
  // biome-ignore format: a table reads best with one row a line
  const DEFAULTS = [
    ["a hand", [p("add-to-hand", { pieceType: "pawn" })], "Add 1 pawn to the hand of the rule's owner.", "Add 1 pawn to Black's hand.", "Add 1 pawn to its side's hand."],
    ["a choice", [p("request-choice", { kind: "square" })], "The rule's owner picks a square:", "Black picks a square:", "Its side picks a square:"],
    ["a marker", [mine, mines], "owned by the rule's owner", "owned by Black", "owned by its side"],
    ["forward", [p("move-piece", { from: "self", to: ahead })], "forward for the rule's owner", "forward for Black", "forward for its side"],
    ["forward from a piece's square", [p("move-piece", { from: "self", to: { offset: { from: attr("self", "Position"), forward: 1 } } })], "forward for the rule's owner", "forward for Black", "forward for its side"],
    ["an attack", [when({ kind: "attacked", square: "e4" }, [])], "(by the owner's opponent if", "(by White if", "(by the enemy if"],
  ];

  test.each(DEFAULTS)("the side left out of %s is told", (_, effects, unset, set, even) => {
    const json = onMove(...effects);
    expect(lines(json)[1]).toContain(unset);
    expect(lines(json, { chooser: "black" })[1]).toContain(set);
    expect(lines(alike(json), { chooser: "black" })[1]).toContain(even);
  });

  test("a relation is to the owner in a rule's own filters, and where there is no piece", () => {
    const filter = { relation: "ally" };
    const json = rule(
      p("block-move-type", { filter, moveType: "capture" }),
      on("on-move", { filter: { relation: "enemy" } }),
      on("on-turn-start", {}, destroy({ select: pieces({ ...filter, pieceType: "pawn" }) })),
    );
    expect(lines(json, { chooser: "black" })).toEqual([
      "No black piece can capture.",
      "When a white piece moves:",
      "Nothing happens.",
      "At the start of each player's turn:",
      "Destroy every black pawn.",
    ]);
  });

  test("“its side” and “the enemy” give way where they could be another piece's", () => {
    const win = (winner) => p("end-game", { winner });
    expect(lines(onMove(win("its-side"), win("its-enemy"))).slice(1)).toEqual([
      "Its side wins the game.",
      "The enemy wins the game.",
    ]);
    expect(lines(onMove(each("for-each-piece", {}, win("its-side"))))[2]).toBe(
      "This piece's side wins the game.",
    );
  });

  test("two players who are asked are told apart from the one whose turn it is", () => {
    const wins = [fact("player"), "chooser", "opponent"].map((winner) => p("end-game", { winner }));
    const ask = p("request-choice", { kind: "square", forPlayer: "both", then: wins });
    expect(lines(rule(on("on-turn-start", {}, ask))).slice(2)).toEqual([
      "The player whose turn it is wins the game.",
      "That player wins the game.",
      "The other player wins the game.",
    ]);
  });
});

test("a setting's filter and length are told", () => {
  const json = rule(p("block-move-type", { moveType: "castle" }));
  expect(lines(json, { chooser: "black", plies: 40, filter: { relation: "enemy" } })).toEqual([
    "This rule applies only to white pieces.",
    "This rule lasts for 40 moves, counting both sides.",
    "No piece can castle.",
  ]);
  const filter = { pieceType: "pawn", color: "chooser", square: { kind: "ranks", ranks: 1 } };
  expect(sayPieces(filter, { chooser: "white" })).toBe("white pawns on rank 2");
  expect(sayPieces(filter)).toBe("pawns belonging to the rule's owner on rank 2");
});

test("an effect says that it spares royals, unless it cannot meet one", () => {
  const on1 = (filter) => lines(rule(on("on-move", { filter }, destroy("self"))))[1];
  expect(on1({})).toBe("Destroy this piece (never a king or other royal piece).");
  expect(on1({ excludeKing: true })).toBe("Destroy this piece.");
  expect(lines(rule(p("set-capture-result", { blastRadius: 1 })))[0]).toMatch(/even a king/);
});

test("a ban is told by what the move would do", () => {
  const ban = (where) =>
    lines(rule(p("forbid-move", { filter: { pieceType: "queen" }, where })))[0];
  const takesQueen = { kind: "matches", target: "defender", filter: { pieceType: "queen" } };
  expect(ban(takesQueen)).toBe("No queen may make a move that captures a queen.");
  expect(ban(and(not(takesQueen), fact("givesCheck")))).toBe(
    "No queen may make a move that does not capture a queen and that gives check.",
  );
});

test("a win that would go to both players is told as the draw that it is", () => {
  const ending = (condition) => lines(alike(rule(p("end-when", { condition }))))[0];
  expect(ending(not(QUEEN))).toBe(
    "Both players win at once, which is a draw, as soon as there is no queen.",
  );
  expect(ending(not(there({ pieceType: "queen", color: "its-enemy" })))).toBe(
    "A player wins as soon as there is no enemy queen; if both would, it is a draw.",
  );
});

test("bindings are counted as a reader counts them, unnamed ones too", () => {
  const inner = p("for-each-square", { then: [p("swap-squares", { a: X, b: "e4" })] });
  expect(lines(rule(atStart(each("for-each-square", {}, inner))))[3]).toBe(
    "Swap the contents of the first square and e4.",
  );
});

test("the log names the side of a passive that is granted", () => {
  const ban = p("block-move-type", { filter: { color: "opponent" }, moveType: "castle" });
  const game = scenario("4k3/8/8/8/8/8/7P/4K3 w", [{ rule: onMove(ban), chooser: "black" }]);
  expect(game.play("h3").eventsOf("effect-granted")[0].text).toBe("No white piece can castle");
});

test("a user's text stays as it is, on its line", () => {
  const label = "every pawn\nis $& and\u202e not";
  const action = p("offer-action", { label, primitives: [] });
  expect(lines(rule(action))).toEqual([
    "When not in check, a player may choose “every pawn is $& and  not” instead of moving:",
    "Nothing happens.",
  ]);
});

test("two names that would read alike are told as they were typed", () => {
  const keep = (bind, ...then) => p("let", { value: 1, bind, then });
  const sum = p("remember", { name: "sum", value: calc("add", bound("myGold"), bound("my_gold")) });
  expect(lines(rule(atStart(keep("myGold", keep("my_gold", sum)))))[3]).toContain(
    "“myGold” plus “my_gold”",
  );
});

test.each([
  ["fF", "move or capture one square diagonally forward"],
  ["flF", "move or capture one square diagonally forward to the left"],
  ["ffN", "move or capture by a 1-by-2 leap 2 ranks forward"],
  ["fsN", "move or capture by a 1-by-2 leap 1 rank forward"],
  ["mRcB2", "move any distance along a rank or file, and capture up to 2 squares diagonally"],
])("the moves %s read “%s”", (betza, words) => {
  expect(sayBetza(betza)).toBe(words);
});

describe("another language", () => {
  const json = rule(
    on("on-capture", { filter: { pieceType: "bishop", color: "opponent" } }, destroy("defender")),
  );

  test("is one more grammar", () => {
    const words = {
      "primitive.on-capture": ({ filter }) => `Wenn ${say(filter)} schlägt`,
      "primitive.destroy-piece": ({ target, sparesRoyals }) =>
        `${say(target)} zerstören${sparesRoyals ? ", aber keinen König" : ""}`,
      "filter.pieces": ({ color, pieceType }) => `ein ${say(color)} ${say(pieceType)}`,
      "side.white": () => "weißer",
      "piece-type": ({ id }) => ({ bishop: "Läufer" })[id],
      "keyword.defender": () => "Den Verteidiger",
    };
    const say = ({ key, params }) => words[key](params);
    const german = ({ term, block }) => `${say(term)}${block ? ":" : "."}`;
    expect(narrateIn(german, json, { chooser: "black" })).toBe(
      "Wenn ein weißer Läufer schlägt:\n  Den Verteidiger zerstören, aber keinen König.",
    );
  });

  test("starts from plain JSON", () => {
    const sentences = sentencesOf(json);
    expect(JSON.parse(JSON.stringify(sentences))).toStrictEqual(sentences);
    expect(sentences[0].term.params.filter.params.color.key).toBe("side.opponent");
  });
});
