import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  assertListed,
  canonicalJson,
  findListed,
  hashJson,
  jsonShapeProblems,
  parseGameSetup,
  parseRng,
  sameJson,
  seedRng,
} from "../../src/kit/index.js";
import { isJsonObject } from "../../src/kit/json.js";

test("canonical text sorts keys and leaves out what JSON would", () => {
  expect(canonicalJson({ b: [1, undefined], a: { d: 1, c: undefined, b: "" } })).toBe(
    '{"a":{"b":"","d":1},"b":[1,null]}',
  );
  expect([{}, [], null, 1].map(isJsonObject)).toEqual([true, false, false, false]);
});

test("hashJson is SHA-256 of the canonical text, in any script", () => {
  const value = { z: "نرد 🎲 ♞ \x7f\x80\u07ff\u0800\uffff\u{10000}", a: "\ud800" };
  expect(hashJson(value)).toBe(createHash("sha256").update(canonicalJson(value)).digest("hex"));
});

test("sameJson agrees with canonical text", () => {
  const small = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, "0", null),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b"), tie("value")),
    ),
  })).value;
  fc.assert(
    fc.property(small, small, (a, b) => sameJson(a, b) === (canonicalJson(a) === canonicalJson(b))),
    { seed: 1, numRuns: 3000 },
  );
  expect(sameJson({ a: 1, b: [2] }, { b: [2], c: undefined, a: 1 })).toBe(true);
});

test("jsonShapeProblems names each value that JSON would change", () => {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  const shared = { fine: [null, true, "", 0, Object.create(null)] };
  const value = {
    shared: [shared, shared],
    map: new Map(),
    bytes: new Uint8Array(1),
    list: [undefined, -0, Number.NaN, 1n],
    run: () => 1,
    cycle,
  };
  expect(jsonShapeProblems(value)).toEqual([
    "value.map is an instance of Map",
    "value.bytes is an instance of Uint8Array",
    "value.list[0] is undefined",
    "value.list[1] is -0",
    "value.list[2] is NaN",
    "value.list[3] is a bigint",
    "value.run is a function",
    "value.cycle.self is part of a cycle",
  ]);
});

test("a listed move is found whatever its key order", () => {
  const moves = [{ a: 1, b: 2 }];
  expect(findListed(moves, { b: 2, a: 1 })).toBe(moves[0]);
  expect(() => assertListed(moves, { a: 1, b: 3 })).toThrow('{"a":1,"b":3} is not a legal move');
});

test.each(["sfc32", "mulberry32"] as const)("a %s generator parses back", (algorithm) => {
  expect(parseRng(seedRng(1, algorithm))).toEqual(seedRng(1, algorithm));
});

test.each([
  null,
  { algorithm: "other", words: [1, 2, 3, 4] },
  { algorithm: "sfc32", words: [1, 2, 3] },
  { algorithm: "sfc32", words: [1, 2, 3, 2 ** 32] },
  { algorithm: "sfc32", words: [1, 2, 3, 0.5] },
  { algorithm: "mulberry32", word: -1 },
])("%j is not a generator", (json) => {
  expect(parseRng(json)).toBeNull();
});

test.each([
  {},
  { seed: 0, difficulty: 0 },
  { seed: "", rng: "mulberry32" },
  { seed: [1, 2, 3, 4] },
])("the setup %j parses back", (setup) => {
  expect(parseGameSetup(setup)).toStrictEqual(setup);
});

test.each([[[]], [{ seed: [1] }], [{ seed: null }], [{ difficulty: "5" }], [{ rng: "dice" }]])(
  "%j is not a setup",
  (json) => {
    expect(parseGameSetup(json)).toBeNull();
  },
);
