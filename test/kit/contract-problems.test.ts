import { describe, expect, test } from "vitest";
import { type PigMove, type PigState, pig } from "../../src/games/pig/index.js";
import {
  type ContractOptions,
  engineContractProblems,
  type Game,
  goldenProblem,
  type Outcome,
  playBot,
  playChoices,
  seedRng,
} from "../../src/kit/index.js";
import { makeGolden } from "../../src/kit/testing/golden.js";

const QUICK = { seeds: [1], difficulties: [99, 100], maxMoves: 300 };
const { examples } = pig.testing;
let calls = 0;

function problemsOf(bug: object, options: ContractOptions = {}) {
  // Some of the bugs write to the states that they are given.
  const fresh = withTesting({ examples: structuredClone(examples) });
  return engineContractProblems({ ...pig, ...fresh, ...bug } as Game, { ...QUICK, ...options });
}

const afterMove = (
  change: (applied: ReturnType<typeof pig.applyMove>, before: PigState) => object,
) => ({
  applyMove(state: PigState, move: PigMove) {
    const applied = pig.applyMove(state, move);
    return { ...applied, ...change(applied, state) };
  },
});
const ending = (kind: Outcome["kind"], result: object) => ({
  outcome: (state: PigState) => (pig.outcome(state).kind === kind ? result : pig.outcome(state)),
});
const resuming = (resume: (state: PigState) => object) => ({
  continueRun: { limit: 1, resume: (state: PigState) => ({ state: resume(state), events: [] }) },
});
const withTesting = (change: object) => ({ testing: { ...pig.testing, ...change } });

const BUGS: [rule: string, says: string, bug: object][] = [
  ["members", "Add outcome", { outcome: undefined }],
  ["members", "Add hud", { hud: undefined }],
  ["members", "Add parseState, parseMove", { parseState: undefined, parseMove: undefined }],
  ["throws", "threw TypeError", { applyMove: null }],
  ["determinism", "One setup", { create: () => pig.create({ seed: calls++ }) }],
  ["determinism", "two results", afterMove(() => ({ events: [{ type: "rolled", n: calls++ }] }))],
  [
    "determinism",
    "different moves",
    {
      listMoves: (state: PigState) =>
        calls++ % 2 ? pig.listMoves(state) : pig.listMoves(state).toReversed(),
    },
  ],
  [
    "input-untouched",
    "applyMove changed",
    afterMove((_, before) => Object.assign(before, { die: 7 })),
  ],
  [
    "input-untouched",
    "Looking at",
    {
      hints: {
        suggest: (state: PigState) =>
          state.pot > 0 ? void Object.assign(state, { die: 7 }) : null,
      },
    },
  ],
  ["json-shape", "state.pot is -0", { create: () => ({ ...examples.start, pot: -0 }) }],
  [
    "json-shape",
    "state.seen is",
    afterMove(({ state }) => ({ state: { ...state, seen: new Set() } })),
  ],
  [
    "json-shape",
    "events[0].n is NaN",
    afterMove(() => ({ events: [{ type: "rolled", n: Number.NaN }] })),
  ],
  ["json-shape", "outcome.x is", ending("playing", { kind: "playing", x: undefined })],
  ["round-trip", "parseState", { parseState: () => null }],
  ["round-trip", "parseMove", { parseMove: () => null }],
  [
    "damaged-save",
    "parseState does not return null for 7",
    { parseState: (json: unknown) => json },
  ],
  [
    "damaged-save",
    'a damaged "pot"',
    { parseState: (json: object) => pig.parseState({ ...json, pot: 0 }) },
  ],
  [
    "damaged-save",
    "parseMove does not return null for null",
    { parseMove: (json: PigMove) => pig.parseMove({ type: json.type }) },
  ],
  [
    "illegal-move",
    "RangeError",
    {
      applyMove: (state: PigState, move: PigMove) =>
        pig.applyMove(state, state.pot ? move : { type: "roll" }),
    },
  ],
  ["listed-moves", "0 moves are listed", { listMoves: () => [] }],
  [
    "listed-moves",
    "twice",
    { listMoves: (state: PigState) => [...pig.listMoves(state), ...pig.listMoves(state)] },
  ],
  ["outcome", "score is 1.5", ending("won", { kind: "won", score: 1.5 })],
  ["outcome", "pig.lose.<reason>", ending("lost", { kind: "lost", reasonKey: "pig.over" })],
  ["outcome", "kind is playing or won or lost or drawn", ending("lost", { kind: "over" })],
  ["event-names", '"roll-die"', afterMove(() => ({ events: [{ type: "roll-die" }] }))],
  ["event-names", '"dieRolled"', afterMove(() => ({ events: [{ type: "dieRolled" }] }))],
  ["message-keys", "Your turn.", { hud: () => ({ status: { key: "Your turn." }, counters: [] }) }],
  ["message-keys", "Well done", ending("won", { kind: "won", score: 1, reasonKey: "Well done" })],
  [
    "difficulty",
    "-20 does not play as 0",
    {
      create: ({ difficulty = 0 }) => pig.create({ difficulty: difficulty < 0 ? 99 : difficulty }),
    },
  ],
  ["intents", "not listed", { intentToMove: () => ({ type: "hold" }) }],
  ["intents", '"none" never sends', { panMode: "none" }],
  ["intents", "panMode is none or", { panMode: "pinch" }],
  ["intents", "only selects", { selectRegions: () => ["roll"] }],
  ["intents", "list it in both", { selectRegions: () => ["die"] }],
  ["hints", "not a listed move", { hints: { suggest: () => ({ type: "hold" }) } }],
  ["continue", "still over", resuming((state) => state)],
  [
    "continue",
    "re-rolls",
    resuming((state) => ({ ...state, busts: 0, turnsLeft: 3, rng: seedRng(9) })),
  ],
  ["bot", "pick from listMoves", withTesting({ bot: () => [{ type: "hold" }, seedRng(1)] })],
  [
    "bot",
    "not repeatable",
    withTesting({
      bot: (state: PigState) => [pig.listMoves(state).at(calls++ % 3 ? 0 : -1), seedRng(1)],
    }),
  ],
  ["examples", '"lose"', withTesting({ examples: { ...examples, lose: examples.win } })],
  ["examples", '"middle"', withTesting({ examples: { ...examples, middle: examples.lose } })],
  ["ends", "after 300 moves", afterMove((_, state) => ({ state }))],
  ["endless", "was won", { create: () => ({ ...examples.start, target: 1 }) }],
];

describe("engineContractProblems", () => {
  test.each(BUGS)("[%s] %s", (rule, says, bug) => {
    expect(problemsOf(bug).find((problem) => problem.rule === rule)?.message).toContain(says);
  });

  test("a problem names the first game that shows it", () => {
    const create = (setup: { seed: number; difficulty: number }) => ({
      ...pig.create(setup),
      pot: setup.seed > 1 && setup.difficulty === 100 ? -0 : 0,
    });
    expect(problemsOf({ create }, { seeds: [1, 2, 3] })).toMatchObject([
      { rule: "json-shape", seed: 2, difficulty: 100 },
    ]);
  });

  test("parts that are not written yet can be skipped, and the rules cannot", () => {
    const { identity, create, listMoves, applyMove, outcome } = pig;
    const skipped: string[] = [];
    const options = { ...QUICK, onSkip: (part: string) => skipped.push(part) };
    const rulesOnly = { identity, create, listMoves, applyMove, outcome };
    expect(engineContractProblems(rulesOnly as Game, options)).toEqual([]);
    expect(skipped).toEqual(["input", "hud", "policies", "persistence", "testing"]);
    expect(engineContractProblems({} as Game, options)).toMatchObject([{ rule: "members" }]);
  });

  test("with two players, the lose example is one that the other has won", () => {
    const wonBy = (loser: string) => ({
      endless: false,
      outcome(state: PigState) {
        const { kind } = pig.outcome(state);
        return kind === "playing"
          ? { kind }
          : { kind: "won", score: 1, winner: kind === "won" ? "first" : loser };
      },
    });
    expect(problemsOf(wonBy("second"))).toEqual([]);
    expect(problemsOf(wonBy("first"))).toMatchObject([{ rule: "examples" }]);
  });

  test("it reports its progress and the keys that it meets", () => {
    const seen = new Set<unknown>();
    problemsOf(
      {},
      { onMessageKey: (key) => seen.add(key), onProgress: (run) => seen.add(run.difficulty) },
    );
    expect([...seen]).toEqual(
      expect.arrayContaining([99, 100, "pig.name", "pig.pot", "pig.lose.out-of-turns"]),
    );
  });
});

describe("scripted play", () => {
  test("playChoices wraps each number round the list, and stops at the end of the game", () => {
    const types = playChoices(pig, { seed: 1 }, [5, -3]).history.map((step) => step.move.type);
    expect(types).toEqual(["roll", "hold"]);
    expect(pig.outcome(playChoices(pig, { seed: 1 }, Array(999).fill(0)).state).kind).toBe("lost");
  });

  test("playBot stops at its limit", () => {
    expect(playBot(pig, { seed: 1 }, { maxMoves: 4 }).history).toHaveLength(4);
  });

  test.each([
    [{ version: 2 }, "not a version 1 golden"],
    [{ setup: 1 }, "cannot be read"],
    [{ moves: [1] }, "cannot be read"],
    [{ moves: [{ type: "hold" }] }, "can no longer be played"],
    [{ moves: [{ type: "roll" }] }, "another game"],
  ])("a golden with %j fails", (change, says) => {
    expect(goldenProblem(pig, makeGolden(pig))).toBeNull();
    expect(goldenProblem(pig, { ...makeGolden(pig), ...change })).toContain(says);
  });
});
