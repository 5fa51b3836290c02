import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  applyMove,
  create,
  listMoves,
  outcome,
  parseState,
  perft,
  stateHash,
  toFen,
  view,
} from "../../../src/index.js";
import { randomPlay } from "./dice.js";

const RULES = [
  "minefield",
  "mr-freeze",
  "parry",
  "all-on-red",
  "religious-conversion",
  "ice-physics",
  "kamikaze",
  "mind-control",
];
const copy = (value) => JSON.parse(JSON.stringify(value));

function deepFrozen(value) {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(deepFrozen);
  return value;
}

function withKeysReversed(value) {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, item]) => [key, withKeysReversed(item)]),
  );
}

test("the same seed and moves give the same hash 100 times over", () => {
  const setup = { seed: 7, rules: RULES };
  const steps = [...randomPlay(create(setup), 7, 80)];
  const replay = () =>
    stateHash(steps.reduce((state, { move }) => applyMove(state, move).state, create(setup)));
  expect(steps.length).toBe(80);
  expect(new Set(Array.from({ length: 100 }, replay))).toEqual(
    new Set([stateHash(steps.at(-1).next)]),
  );
  expect(stateHash(create({ ...setup, seed: 8 }))).not.toBe(stateHash(create(setup)));
});

test("no function changes its input", () => {
  const setup = deepFrozen({ seed: 3, rules: copy(RULES), draft: { deck: ["parry", "kamikaze"] } });
  for (const { state, move } of randomPlay(create(setup), 3, 60)) {
    const frozen = deepFrozen(copy(state));
    applyMove(frozen, deepFrozen(copy(move)));
    for (const read of [outcome, view, toFen, stateHash, parseState]) read(frozen);
    perft(frozen, 1);
    listMoves(frozen).length = 0;
    expect(listMoves(frozen)).toEqual(listMoves(state));
    expect(frozen).toEqual(state);
  }
});

test("a game restored from JSON after every move stays equal to its twin, whatever its key order", () => {
  for (let seed = 1; seed <= 5; seed++) {
    let twin = create({ seed, rules: RULES });
    for (const { move, next, events } of randomPlay(twin, seed, 100)) {
      const applied = applyMove(parseState(withKeysReversed(copy(twin))), move);
      twin = applied.state;
      expect(applied.events).toEqual(events);
      expect(stateHash(twin)).toBe(stateHash(next));
    }
  }
});

test("the hash is the SHA-256 of the state with sorted keys", () => {
  const state = create({ seed: 1, rules: ["minefield"] });
  const sorted = (_, value) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  expect(stateHash(withKeysReversed(state))).toBe(
    createHash("sha256").update(JSON.stringify(state, sorted)).digest("hex"),
  );
});

test("a move that is not listed is refused with a RangeError, and the game goes on", () => {
  const state = create({ seed: 1 });
  const wrong = [
    { type: "move", player: "white", from: "e2", to: "e5" },
    { type: "move", player: "black", from: "e2", to: "e4" },
    { type: "pass", player: "white" },
    null,
    "e2e4",
    undefined,
  ];
  for (const move of wrong) expect(() => applyMove(state, move)).toThrow(RangeError);
  expect(listMoves(state)).toHaveLength(20);
});

test("a state does not grow with the length of the game", () => {
  const setup = {
    seed: 2,
    fen: "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
    rules: ["all-on-red"],
    automaticDraws: false,
  };
  const sizes = [...randomPlay(create(setup), 2, 3000)].map(
    ({ next }) => JSON.stringify(next).length,
  );
  expect(sizes).toHaveLength(3000);
  expect(Math.max(...sizes.slice(-100)) - Math.max(...sizes.slice(0, 100))).toBeLessThan(40);
});
