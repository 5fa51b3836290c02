import { describe, expect, test } from "vitest";
import {
  applyMove,
  checkSetup,
  createWithEvents,
  listMoves,
  variants,
} from "../../../src/chess/index.js";
import { reopenSetup } from "../../../src/chess/setup/resolve.js";
import { atStart, attr, fact, marker, on, p, rule, START, scenario } from "../scenario.js";

const compare = (left, op, right) => ({ kind: "compare", left, op, right });
const ban = (...conditions) => p("forbid-move", { where: { kind: "and", conditions } });
const count = (where) => ({ count: { kind: "squares", filter: { kind: "all", where } } });
const attackedBy = (by) => count({ kind: "attacked", square: "it", by });
const named = (id, ...primitives) => ({ ...rule(...primitives), id, name: id });
const limits = (game) =>
  game.eventsOf("rule-halted").map(({ rule: id, limit }) => `${id} ${limit}`);
const deep = (depth) =>
  compare(count(depth > 0 ? deep(depth - 1) : compare("it", "=", fact("to"))), ">", 64);

describe("the side that attacks more squares may not make a quiet move", () => {
  const quiet = { kind: "not", condition: fact("isCapture") };
  const drops = (game) => game.moves().filter((move) => move.includes("@"));
  test.each([
    ["its-side", "its-enemy"],
    [fact("player"), { calc: { op: "other-color", args: ["self"] } }],
  ])("holds in crazyhouse with full hands, beside a cheap ban (%#)", (own, enemy) => {
    const rules = [
      named("ahead", ban(compare(attackedBy(own), ">", attackedBy(enemy)), quiet)),
      named("edge", ban(compare(attr(fact("to"), "Column"), "=", "a"))),
    ];
    const fen = "r1b1kbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R[QRBNPqrbnp] w KQkq - 0 1";
    const game = scenario(fen, rules, { variant: "crazyhouse" });
    expect(game.moves()).toEqual(["c4f7", "f3e5"]);
    game.play("Nxe5");
    expect([drops(game).length > 100, drops(game).filter((move) => move.includes("@a"))]).toEqual([
      true,
      [],
    ]);
    expect(limits(game)).toEqual([]);
  });
});

describe("a setup that is too dear is refused, with the block named", () => {
  const aura = p("add-aura", { attr: "RangeBonus", radius: 2, delta: 1 });
  const everySquare = (inner) => p("for-each-square", { then: [inner] });
  const problemOf = (setup) => checkSetup(setup).errors[0];

  test("sixteen rules of thirteen auras", () => {
    const rules = Array.from({ length: 16 }, (_, at) =>
      named(`auras-${at}`, ...Array(13).fill(aura)),
    );
    expect(problemOf({ rules })).toMatchObject({
      code: "setup.too-dear",
      path: "rules[15].primitives[12]",
    });
    expect(checkSetup({ rules: [rule(aura)] }).errors).toEqual([]);
  });

  test("the dearest block among cheap ones, even if a trigger grants it", () => {
    const granting = on("on-capture", {}, marker("mine", "e4"), ban(deep(2)));
    expect(problemOf({ rules: [named("Search", ban(fact("isCapture")), granting)] })).toEqual({
      code: "setup.too-dear",
      path: "rules[0].primitives[1].params.primitives[1]",
      message: expect.stringMatching(/^The forbid-move inside block 2 of "Search" is the dearest/),
    });
  });

  test("a card in the deck", () => {
    const card = { ...rule(ban(deep(2))), card: { plies: [2, 4] } };
    expect(problemOf({ draft: { deck: ["minefield", card] } }).path).toBe(
      "draft.deck[1].primitives[0]",
    );
  });

  test("auras that each read all the others", () => {
    const affects = { where: compare(attr("it", "Hp"), ">", 0) };
    const reading = p("add-aura", { attr: "Hp", radius: 1, delta: 1, affects });
    expect(problemOf({ rules: [rule(...Array(40).fill(reading))] }).code).toBe("setup.too-dear");
  });

  test("too many tables of moves", () => {
    const added = ["NN", "CC", "ZZ", "DD", "AA", "pQ"].map((betza, files) =>
      p("add-direction", { betza, filter: { square: { kind: "files", files } } }),
    );
    expect(problemOf({ rules: [rule(...added)] }).message).toContain("too many ways to move");
  });

  test("a beginning that cannot be finished", () => {
    const endless = atStart(
      everySquare(everySquare(everySquare(p("let", { bind: "x", value: 1 })))),
    );
    expect(problemOf({ rules: [rule(ban(fact("isCapture")), endless)] })).toMatchObject({
      code: "setup.too-dear",
      path: "rules[0].primitives[1]",
    });
  });

  test("more own rules than can be checked at once", () => {
    const long = rule(
      ...Array(150).fill(on("on-move", { filter: { pieceType: ["pawn", "rook"] } })),
    );
    expect(problemOf({ rules: Array(30).fill(long) })).toMatchObject({ code: "setup.too-large" });
  });
});

test("every shipped variant can be played with a card on every turn", () => {
  const refused = variants.filter(({ id }) =>
    checkSetup({ variant: id, draft: { every: 1 } }).errors.some(
      ({ code }) => code === "setup.too-dear",
    ),
  );
  expect(refused).toEqual([]);
});

describe("the players are told of a limit that is reached", () => {
  test("fuel, in a stored game that would now be refused", () => {
    const { state, events } = createWithEvents(
      reopenSetup({ rules: [named("dear", ban(deep(2)))] }),
    );
    const halt = {
      type: "rule-halted",
      rule: "dear",
      code: "runtime.budget-exceeded",
      limit: "steps",
    };
    expect(events.at(-1)).toEqual(halt);
    expect(applyMove(state, listMoves(state)[0]).events.at(-1)).toEqual(halt);
  });

  test("directions, once", () => {
    const added = Array.from({ length: 17 }, (_, at) =>
      p("add-direction", {
        betza: `${["f", "b", "s"][at % 3]}W${2 + (at >> 1)}`,
        filter: { pieceType: "rook" },
      }),
    );
    expect(limits(scenario(START, [named("many", ...added)]).play("e4", "e5"))).toEqual([
      "many directions",
    ]);
    expect(limits(scenario(START, [named("few", ...added.slice(1))]).play("e4"))).toEqual([]);
  });

  test("markers", () => {
    const sign = (label) => marker("mine", { select: { kind: "squares" } }, { inert: true, label });
    const signs = (first) => Array.from({ length: 2 }, (_, at) => sign(`Sign ${first + at}`));
    const rounds = Array.from({ length: 10 }, (_, ply) =>
      p("conditional", {
        condition: compare(attr("game", "Ply"), "=", ply + 1),
        then: signs(2 * ply),
      }),
    );
    const game = scenario(START, [named("signs", on("on-turn-end", {}, ...rounds))]);
    game.play("a3", "a6", "b3", "b6", "c3", "c6", "d3", "d6", "e3");
    expect(limits(game)).toEqual([]);
    expect(limits(game.play("e6"))).toEqual(["signs markers"]);
  });
});
