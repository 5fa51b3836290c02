import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  cards,
  create,
  listMoves,
  narrate,
  readRule,
  SetupError,
  validateRule,
} from "../../../src/index.js";
import {
  add,
  ask,
  atStart,
  board,
  bound,
  destroy,
  each,
  marker,
  named,
  on,
  only,
  p,
  pieces,
  plies,
  problems,
  reload,
  rule,
  scenario,
  seed,
  when,
  X,
} from "./helpers.js";

const FIRST = "primitives[0].params.primitives[0]";
const onMove = (...effects) => rule(on("on-move", {}, ...effects));
const nest = (depth, wrap, core = []) =>
  Array.from({ length: depth }).reduce((inner) => [wrap(inner)], core);
const message = (json) => validateRule(json).problems[0].message;

describe("validation gives the code and the path", () => {
  test.each([
    [rule(destroy("e4")), "imperative-in-passive primitives[0]"],
    [rule(each("for-each-piece", {})), "imperative-in-passive primitives[0]"],
    [onMove(on("on-move", {})), `top-level-only ${FIRST}`],
    [onMove(p("explode")), `unknown-kind ${FIRST}.kind`],
    [onMove(destroy(X)), `binding-out-of-scope ${FIRST}.params.target`],
    [
      onMove(each("for-each-piece", {}), destroy(X)),
      "binding-out-of-scope primitives[0].params.primitives[1].params.target",
    ],
    [onMove(each("for-each-piece", { filter: X })), `binding-out-of-scope ${FIRST}.params.filter`],
    [rule(atStart(destroy("self"))), `binding-out-of-scope ${FIRST}.params.target`],
    [onMove(p("destroy-piece")), `invalid-params ${FIRST}.params.target`],
    [onMove(p("with-probability", { p: 1.5, then: [] })), `invalid-params ${FIRST}.params.p`],
    [onMove(marker("mine", "z9")), `invalid-params ${FIRST}.params.square`],
    [
      onMove(marker("mine", "e4", { lifetime: plies(0) })),
      `invalid-params ${FIRST}.params.lifetime.count`,
    ],
    [
      onMove(each("random-pick", { from: pieces(), count: 0 })),
      `invalid-params ${FIRST}.params.count`,
    ],
    [rule(seed("Hp", "lots")), "invalid-params primitives[0].params.value"],
    [rule(seed("Hp", 2, { target: "e4" })), "invalid-params primitives[0].params.target"],
    [
      rule(p("add-direction", { betza: "N".repeat(50) })),
      "invalid-params primitives[0].params.betza",
    ],
    [rule(seed("Mana", 2)), "unknown-attribute primitives[0].params.attr"],
    [onMove(ask("coin-flip", {}, destroy(X))), `wrong-type ${FIRST}.params.then[0].params.target`],
    [onMove(add("Hp", 1, { target: "white" })), `wrong-type ${FIRST}.params.target`],
    [onMove(p("cancel-capture")), `cancel-capture-outside-on-captured ${FIRST}.params`],
    [
      rule(p("block-by-piece-type", { pieceTypes: ["rook", "king"] })),
      "blocks-king primitives[0].params.pieceTypes",
    ],
    [
      onMove(p("convert-piece-type", { target: "self", newType: "king" })),
      `converts-to-king ${FIRST}.params.newType`,
    ],
    [
      rule(p("set-moves-as", { asType: "king", ...only("pawn") })),
      "pawn-moves-as-king primitives[0].params.asType",
    ],
    [
      onMove(p("spawn-marker-pair", { squareA: "e4", squareB: "e4" })),
      `portal-to-itself ${FIRST}.params.squareB`,
    ],
    [{ ...rule(), version: 2 }, "unsupported-version version"],
    [{ ...rule(), id: undefined }, "invalid-params id"],
    [{ ...rule(), card: { plies: [9, 3] } }, "invalid-params card.plies"],
  ])("%#: %j", (json, problem) => {
    expect(problems(json)).toEqual([problem]);
    expect(message(json)).toMatch(/^\S.* .*[.?]$/);
  });
  test("of every problem at once, inside a misspelt block too", () => {
    expect(
      problems({
        ...rule(destroy("e4"), on("on-mvoe", {}, destroy("self"), destroy(X)), seed("HP", 2)),
        name: 7,
      }),
    ).toEqual([
      "invalid-params name",
      "imperative-in-passive primitives[0]",
      "unknown-kind primitives[1].kind",
      "binding-out-of-scope primitives[1].params.primitives[1].params.target",
      "unknown-attribute primitives[2].params.attr",
    ]);
  });
  test.each([
    [onMove(p("destroy-peice")), "destroy-piece"],
    [rule(seed("hp", 2)), "Hp"],
    [rule(seed("Hp", 2, { filtre: {} })), "filter"],
    [rule(seed("Hp", 2, only("knigth"))), "knight"],
    [onMove(marker("frozen", "e4")), "frozen-square"],
    [onMove(destroy("atacker")), "attacker"],
    [onMove(each("for-each-piece", { bind: "victim" }, destroy(bound("victm")))), "victim"],
    [onMove(each("for-each-square", { filter: { kind: "file", files: [0] } })), "files"],
  ])("%#: did you mean", (json, name) => {
    expect(message(json)).toContain(`Did you mean "${name}"?`);
  });
});

describe("a rule's limits", () => {
  const codes = (json) => problems(json).map((problem) => problem.split(" ")[0]);
  const deep = (depth) => onMove(...nest(depth - 1, (then) => when(true, then)));
  const wide = (count) => rule(...Array(count).fill(add("Hp", 1)));
  test("200 primitives", () => {
    expect([codes(wide(200)), codes(wide(201))]).toEqual([[], ["too-many"]]);
    expect(codes(rule(...Array(300).fill(destroy("e4"))))).toContain("too-many");
  });
  test("10 deep, however much deeper it goes", () => {
    expect([codes(deep(10)), codes(deep(11))]).toEqual([[], ["too-deep"]]);
    expect(codes(deep(100_000))).toEqual(["too-deep"]);
  });
  test("8 choices deep", () => {
    const asking = (depth) => onMove(...nest(depth, (then) => ask("row", {}, ...then)));
    expect([codes(asking(8)), codes(asking(9))]).toEqual([[], ["cascade-depth-exceeded"]]);
  });
  test("64 KB, in bytes", () => {
    const padded = (text) => ({ ...rule(), description: text });
    const room = 65_536 - JSON.stringify(padded("")).length;
    expect(
      ["x".repeat(room), "x".repeat(room + 1), "é".repeat(room)].map((text) => codes(padded(text))),
    ).toEqual([[], ["too-large"], ["too-large"]]);
  });
});

describe("odd input", () => {
  const circular = rule();
  circular.primitives.push(circular, circular);
  const abyss = nest(50_000, (inner) => inner);
  const ODD = [
    null,
    undefined,
    Number.NaN,
    Number.POSITIVE_INFINITY,
    -1,
    0.5,
    1e21,
    "",
    "__proto__",
    "constructor",
    "self",
    true,
    [],
    [null],
    {},
    { toString: 1, valueOf: 1 },
    JSON.parse('{"__proto__":{"kind":"all"}}'),
    Object.create({ kind: "all" }),
    Object.create(null),
    { $var: null },
    { "ctx-attr": null },
    { "ctx-event": { toString: 1 } },
    { calc: { op: {}, args: null } },
    new Date(0),
    new Map(),
    Symbol("odd"),
    10n,
    () => 1,
    abyss,
  ];
  const pathsIn = (json) =>
    typeof json !== "object"
      ? []
      : Object.keys(json).flatMap((key) => [
          [key],
          ...pathsIn(json[key]).map((path) => [key, ...path]),
        ]);
  const replaced = (json, [key, ...rest], value) =>
    Object.assign(Array.isArray(json) ? [...json] : { ...json }, {
      [key]: rest.length > 0 ? replaced(json[key], rest, value) : value,
    });

  test("is refused as a whole rule", () => {
    for (const json of [
      ...ODD,
      circular,
      { ...rule(), primitives: new Array(2 ** 31) },
      Object.create(rule()),
    ])
      expect(validateRule(json).ok).toBe(false);
  });
  test("anywhere in a shipped card is refused with sentences, or else plays", () => {
    const spots = cards.flatMap((card) => pathsIn(card).map((path) => [card, path]));
    fc.assert(
      fc.property(fc.nat(spots.length - 1), fc.nat(ODD.length - 1), (spot, odd) => {
        const result = validateRule(replaced(...spots[spot], ODD[odd]));
        if (!result.ok)
          for (const problem of result.problems) expect(problem.message).toMatch(/[.?]$/);
        else
          expect([
            narrate(result.rule).length > 0,
            listMoves(create({ rules: [result.rule] })).length > 0,
          ]).toEqual([true, true]);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 1200), seed: 1, unbiased: true },
    );
  });
  test("a file cannot smuggle parameters in through a prototype", () => {
    const text = `// a comment\n${JSON.stringify(onMove(p("destroy-piece", { HERE: { target: "self" } }))).replace("HERE", "__proto__")}`;
    expect(readRule(text).ok).toBe(false);
  });
  test("very deep values are refused wherever they stand", () => {
    expect(
      validateRule(onMove(p("spawn-marker-pair", { squareA: abyss, squareB: abyss }))).ok,
    ).toBe(false);
    expect(() => create({ rules: [{ rule: rule(), filter: { square: abyss } }] })).toThrow(
      SetupError,
    );
  });
});

describe("create", () => {
  const refusal = (setup) => {
    try {
      create(setup);
      return [];
    } catch (error) {
      expect(error).toBeInstanceOf(SetupError);
      return error.problems.map(({ code, path }) => `${code} ${path}`);
    }
  };
  const many = (count, extra = {}) =>
    Array.from({ length: count }, (_, index) => ({ ...named(`r${index}`), ...extra }));
  test("takes 32 rules, 256 cards and 1 MB, and no more", () => {
    const bulky = { description: "x".repeat(60_000) };
    expect(refusal({ rules: many(32), draft: { deck: many(256) } })).toEqual([]);
    expect(refusal({ rules: many(17, bulky) })).toEqual([]);
    expect(refusal({ rules: many(33) })).toEqual(["setup.too-many rules"]);
    expect(refusal({ draft: { deck: many(257) } })).toEqual(["setup.too-many draft.deck"]);
    expect(
      refusal({ rules: many(9, bulky), draft: { deck: many(9, { ...bulky, name: "Other" }) } }),
    ).toEqual(["setup.too-large rules"]);
  });
  test("reports every bad rule, with its place in the setup", () => {
    expect(
      refusal({
        rules: ["minefeld", { rule: rule(destroy("e4")) }, { rule: "parry", plies: 0 }, null],
      }),
    ).toEqual([
      "setup.unknown-rule rules[0]",
      "descriptor.primitives.imperative-in-passive rules[1].rule.primitives[0]",
      "setup.invalid rules[2].plies",
      "descriptor.primitives.invalid-params rules[3]",
    ]);
  });
  test("keeps its own copy of a rule", () => {
    const mine = rule(seed("Hp", 2));
    const game = scenario(board("Pe4"), [mine]);
    mine.primitives[0].params.value = 9;
    expect(reload(game).piece("e4").hp).toBe(2);
  });
});
