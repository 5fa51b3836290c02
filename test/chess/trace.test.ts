import { expect, test } from "vitest";
import { applyMove, create, createWithEvents, findMove } from "../../src/chess/index.js";

const mine = { kind: "spawn-marker", params: { markerKind: "mine", square: { $var: "s" } } };
const loop = {
  kind: "for-each-square",
  params: { filter: ["a5", "b5"], bind: "s", then: [mine] },
};
const never = { kind: "with-probability", params: { p: 0, then: [{ kind: "end-game" }] } };
const ask = { kind: "request-choice", params: { kind: "square", bind: "s", then: [mine] } };
const rule = {
  version: 1,
  id: "traced",
  name: "Traced",
  primitives: [
    { kind: "on-rule-activated", params: { primitives: [loop] } },
    { kind: "on-capture", params: { primitives: [] } },
    { kind: "on-move", params: { primitives: [never, ask] } },
  ],
};

function nodesOf(run) {
  const steps = [];
  const result = run({ trace: (step) => steps.push(step) });
  expect(result).toEqual(run({}));
  expect(steps.every((step) => step.rule === "traced")).toBe(true);
  return steps.map(({ node }) => node);
}

test("a trace names each primitive as often as it runs, and changes nothing", () => {
  expect(nodesOf((options) => createWithEvents({ rules: [rule] }, options))).toEqual([
    "0",
    "0.primitives.0",
    "0.primitives.0.then.0",
    "0.primitives.0.then.0",
  ]);
});

test("a trace leaves out what does not run, and goes on after a choice", () => {
  const start = create({ rules: [rule] });
  const move = findMove(start, "e4");
  expect(nodesOf((options) => applyMove(start, move, options))).toEqual([
    "2",
    "2.primitives.0",
    "2.primitives.1",
  ]);
  const { state } = applyMove(start, move);
  const answer = findMove(state, "white:h5");
  expect(nodesOf((options) => applyMove(state, answer, options))).toEqual([
    "2.primitives.1.then.0",
  ]);
});
