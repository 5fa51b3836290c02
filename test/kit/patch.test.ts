import fc from "fast-check";
import { expect, test } from "vitest";
import { diffJson, isPatch, patchJson } from "../../src/kit/patch.js";

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 1, 2, 3, "a"),
    fc.array(tie("json"), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom("a", "b/c", "~", "-", "0", ""), tie("json"), {
      noNullPrototype: true,
    }),
  ),
}));

test("a stored patch turns one value into the other, and changes neither", () => {
  const property = fc.property(json, json, (from, to) => {
    const text = JSON.stringify([from, to]);
    const patch = JSON.parse(JSON.stringify(diffJson(from, to)));
    expect(isPatch(patch)).toBe(true);
    expect(patchJson(from, patch)).toEqual(to);
    expect(JSON.stringify([from, to])).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("a list that drops its oldest item for a new one costs two operations", () => {
  const keys = Array.from({ length: 101 }, (_, key) => key);
  expect(diffJson({ keys }, { keys: [...keys.slice(1), 101] })).toEqual([
    { op: "remove", path: "/keys/0" },
    { op: "add", path: "/keys/100", value: 101 },
  ]);
});
