import { expect, test } from "vitest";
import { readRule, rulesOf } from "../../../src/index.js";
import { ask, atStart, flag, flags, KINGS, p, problems, rule, scenario } from "./helpers.js";

const plain = rule(atStart(flag("a5")));
const remember = (name) => atStart(p("remember", { name, value: 1 }));

// biome-ignore format: a table reads best with one row a line
test.each([
  ["an id with a space", { id: "my rule" }, "id"],
  ["counters that are not a list", { counters: {} }, "counters"],
  ["a counter named after an attribute", { counters: [{ name: "Hp" }] }, "counters[0].name"],
  ["two counters of one name", { counters: [{ name: "n" }, { name: "n" }] }, "counters[1].name"],
  ["a memory named after an attribute", rule(remember("Hp")), "primitives[0].params.primitives[0].params.name"],
  ["a choice among no options", rule(atStart(ask("option", {}, flag("a5")))), "primitives[0].params.primitives[0].params.options"],
  ["a piece type named after a square", rule(p("define-piece", { id: "e4", name: "Odd", letter: "z", betza: "N" })), "primitives[0].params.id"],
])("a rule with %s is refused at that place", (_, change, path) => {
  expect(problems({ ...plain, ...change })).toEqual([`invalid-params ${path}`]);
});

test("two different rules with one id both apply, and are told apart", () => {
  const game = scenario(KINGS, [plain, rule(atStart(flag("b5")))]);
  expect(flags(game)).toBe("a5 b5");
  expect(rulesOf(game.state).map(({ id }) => id)).toEqual(["test", "test-2"]);
});

test.each(["", "\uFEFF"])("a rule saved as big-endian UTF-16 is read, with the mark %j", (mark) => {
  const bytes = Buffer.from(mark + JSON.stringify(plain), "utf16le").swap16();
  expect(readRule(bytes)).toMatchObject({ ok: true, rule: { id: "test" } });
});
