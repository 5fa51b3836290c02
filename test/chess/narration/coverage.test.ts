import { describe, expect, test } from "vitest";
import { ATTRIBUTES } from "../../../src/chess/rules/language/attributes.js";
import { EVENT_FACTS } from "../../../src/chess/rules/language/event-facts.js";
import { VALUE_FORMS } from "../../../src/chess/rules/language/expressions.js";
import { KINDLESS, KINDS } from "../../../src/chess/rules/language/families.js";
import { KEYWORDS } from "../../../src/chess/rules/language/literals.js";
import { OPERATIONS } from "../../../src/chess/rules/language/operations.js";
import { PRIMITIVES } from "../../../src/chess/rules/primitives/index.js";
import { narrate } from "../../../src/index.js";
import { attr, calc, fact, on, p, rule } from "../language/helpers.js";

// Every word of the language is written into a rule from its own description, and must be told.

const VALUES = {
  color: "white",
  "piece-type": "rook",
  boolean: true,
  number: 2,
  row: 2,
  column: 2,
};
const NESTED = {
  condition: true,
  source: { kind: "pieces" },
  lifetime: { kind: "permanent" },
  "marker-target": { kind: "mine", square: "e4" },
  "piece-filter": {},
  "marker-filter": {},
};
const WORDS = {
  attribute: "Hp",
  "piece-type": "rook",
  square: "e4",
  betza: "N",
  block: [],
  flag: true,
};

function sample(spec) {
  if (spec.type === "value") return VALUES[spec.wants] ?? "self";
  if (spec.type === "nested") return NESTED[spec.family] ?? "e4";
  if (spec.type === "list") return [sample(spec.of.spec)];
  if (spec.type === "number") return spec.max;
  return spec.options?.[0] ?? WORDS[spec.type] ?? "x";
}

/** With every parameter; and with only those that are required, each option of each in turn. */
function samples(shape) {
  const entries = Object.entries(shape).map(([key, { spec }]) => [key, sample(spec)]);
  const full = Object.fromEntries(entries);
  const options = Object.entries(shape).flatMap(([key, { spec }]) =>
    ((spec.of?.spec ?? spec).options ?? []).map((option) => ({ ...full, [key]: option })),
  );
  return [full, Object.fromEntries(entries.filter(([key]) => !shape[key].optional)), ...options];
}

const inTrigger = (node) => rule(on("on-move", {}, node));
const kept = (value) => inTrigger(p("remember", { name: "x", value }));
const HOLDERS = {
  condition: (condition) => inTrigger(p("conditional", { condition })),
  source: (select) => kept({ select }),
  lifetime: (lifetime) =>
    inTrigger(p("spawn-marker", { markerKind: "pit", square: "e4", lifetime })),
  "marker-target": (target) => inTrigger(p("destroy-marker", { target })),
  "square-set": (square) => inTrigger(p("for-each-piece", { filter: { square } })),
  "square-filter": (filter) => inTrigger(p("for-each-square", { filter })),
  "place-filter": (filter) => inTrigger(p("for-each-adjacent", { filter })),
  "piece-filter": (filter) => inTrigger(p("for-each-piece", { filter })),
  "marker-filter": (filter) => inTrigger(p("for-each-marker", { filter })),
};

function expectTold(told) {
  expect(narrate(told)).not.toMatch(
    /undefined|null|NaN|something|\[object|\S {2}| [,.:)]|[a-z][A-Z]/,
  );
}

function expectApart(rules) {
  for (const told of rules) expectTold(told);
  expect(new Set(rules.map((told) => narrate(told))).size).toBe(rules.length);
}

describe("there are words for every", () => {
  test.each([...PRIMITIVES.values()])("primitive: $kind", ({ kind, shape, category }) => {
    for (const params of samples(shape)) {
      // A class of move and a kind of choice each need the parameter that goes with them.
      const complete = { square: "e4", options: ["x"], ...params };
      const given = kind === "must-class" || kind === "request-choice" ? complete : params;
      if (kind === "place-piece") given.copyOf ??= "self";
      expectTold(category === "trigger" ? rule(p(kind, given)) : inTrigger(p(kind, given)));
    }
  });

  test.each(Object.keys({ ...KINDS, ...KINDLESS }))("form of %s", (family) => {
    for (const { name, shape } of KINDS[family] ?? [])
      for (const params of samples(shape)) expectTold(HOLDERS[family]({ kind: name, ...params }));
    for (const { shape, sole } of KINDLESS[family] ?? [])
      for (const params of samples(shape))
        expectTold(HOLDERS[family](sole ? params[sole] : params));
  });

  test.each(VALUE_FORMS.filter(({ name }) => name !== "calc"))("value: $name", (form) => {
    for (const params of samples(form.shape))
      expectTold(kept({ [form.name]: form.sole ? params[form.sole] : params }));
  });

  test("operation", () => {
    const argument = { number: 2, color: "white", square: "e4", any: ["e4", "d5"] };
    const rules = Object.entries(OPERATIONS).map(([op, { arity, takes }]) =>
      kept(calc(op, ...Array(arity[0]).fill(argument[takes]))),
    );
    expectApart(rules);
  });

  test("attribute", () => {
    const owners = { marker: fact("marker"), game: "game", rule: "rule" };
    expectApart(
      [...ATTRIBUTES.values()].map(({ name, of }) => kept(attr(owners[of] ?? "attacker", name))),
    );
  });

  test("fact", () => expectApart([...EVENT_FACTS.keys()].map((name) => kept(fact(name)))));

  test("keyword", () => expectApart([...KEYWORDS.keys()].map(kept)));
});
