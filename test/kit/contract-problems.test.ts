import { describe, expect, test } from "vitest";
import { lightsOut } from "../../src/games/lights-out/index.js";
import { type PigMove, type PigState, pig } from "../../src/games/pig/index.js";
import {
  type ContractOptions,
  drawItem,
  engineContractProblems,
  findListed,
  type Game,
  type GameSetup,
  goldenProblem,
  type Intent,
  type Outcome,
  playBot,
  playChoices,
  sameJson,
  seedRng,
} from "../../src/kit/index.js";
import { makeGolden } from "../../src/kit/testing/golden.js";
import { HOLD } from "./hosting.js";

const QUICK = { seeds: [1], difficulties: [99, 100], maxMoves: 60 };
const { examples } = pig.testing;
let calls = 0;

/** Pig in a handful of moves, because each bug is played through and each mutant meets each bug. */
function createShort(setup: GameSetup): PigState {
  const state = pig.create(setup);
  return state.turnsLeft === null ? { ...state, bustLimit: 1 } : { ...state, turnsLeft: 2 };
}

function problemsOf(bug: object, options: ContractOptions = {}) {
  calls = 0;
  // Some of the bugs write to the states that they are given.
  const fresh = withTesting({ examples: structuredClone(examples) });
  return engineContractProblems({ ...pig, create: createShort, ...fresh, ...bug } as Game, {
    ...QUICK,
    ...options,
  });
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

const withExample = (name: keyof typeof examples, change: object) =>
  withTesting({ examples: { ...examples, [name]: { ...examples[name], ...change } } });
const FORGIVEN = { busts: 0, turnsLeft: 3 };

function fail(message: string): never {
  throw new Error(message);
}

type Bug = [rule: string, says: string, bug: object];

const BUGS: Bug[] = [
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
    "round-trip",
    '{"type":"hold"} does not parse back',
    { parseMove: (json: unknown) => (sameJson(json, HOLD) ? null : pig.parseMove(json)) },
  ],
  ["round-trip", "parseSetup", { parseSetup: () => null }],
  ["round-trip", "A saved setup", { parseSetup: ({ seed }: GameSetup) => ({ seed }) }],
  ["round-trip", "same game", { resolveSetup: () => ({ seed: 9 }) }],
  ["round-trip", "stateVersion", { stateVersion: "1" }],
  [
    "damaged-save",
    'a damaged "rng.words[0]"',
    {
      parseState: (json: PigState | null) =>
        json?.rng?.algorithm === "sfc32" && Array.isArray(json.rng.words)
          ? pig.parseState({ ...json, rng: seedRng(1) })
          : null,
    },
  ],
  [
    "damaged-save",
    "migrateState does not return null for 7",
    { migrateState: (json: unknown, from: number) => (from === 0 ? json : null) },
  ],
  [
    "illegal-move",
    '{"type":"no-such-thing"} is not listed',
    {
      applyMove: (state: PigState, move: PigMove) =>
        pig.applyMove(state, move.type === "hold" ? move : { type: "roll" }),
    },
  ],
  [
    "illegal-move",
    "throw a RangeError",
    {
      applyMove: (state: PigState, move: PigMove) =>
        findListed(pig.listMoves(state), move) ? pig.applyMove(state, move) : JSON.parse("{"),
    },
  ],
  [
    "input-untouched",
    "Looking at a state",
    { listMoves: (state: PigState) => pig.listMoves(Object.assign(state, { die: 2 })) },
  ],
  ["input-untouched", "Continuing changed", resuming((state) => Object.assign(state, FORGIVEN))],
  [
    "determinism",
    "Continuing gave two",
    resuming((state) => ({ ...state, ...FORGIVEN, pot: calls++ })),
  ],
  ["json-shape", "state.pot is NaN", resuming((state) => ({ ...state, pot: Number.NaN }))],
  ["json-shape", "middle.pot is -0", withExample("middle", { pot: -0 })],
  ["round-trip", "A saved state", withExample("middle", { die: 9 })],
  [
    "json-shape",
    "moves[0].n is undefined",
    {
      listMoves: (state: PigState) =>
        pig.listMoves(state).map((move) => ({ ...move, n: undefined })),
    },
  ],
  ["throws", "threw Error: No picture", { textPicture: () => fail("No picture") }],
  ["outcome", "winner scores 2", ending("won", { kind: "won", score: 2, winner: "first" })],
  ["message-keys", '"A draw"', ending("lost", { kind: "drawn", reasonKey: "A draw" })],
  ["message-keys", '"Pig"', { identity: { id: "pig", nameId: "Pig" } }],
  ...["pig.", ".pig", "a pig.turn", "pig.your turn"].map(
    (key): Bug => [
      "message-keys",
      `"${key}" is not a key`,
      { hud: () => ({ status: { key: "pig.status" }, counters: [{ key, value: 0 }] }) },
    ],
  ),
  ...["Die-rolled", "rolled-Die", "die--rolled", "edit-die"].map(
    (type): Bug => [
      "event-names",
      `"${type}" in kebab-case`,
      afterMove(() => ({ events: [{ type }] })),
    ],
  ),
  ...(["drag", "aim"] as const).map(
    (kind): Bug => [
      "intents",
      `{"kind":"${kind}",`,
      { intentToMove: (_: PigState, intent: Intent) => (intent.kind === kind ? HOLD : null) },
    ],
  ),
  [
    "intents",
    '"region":"no-such-region","selected":"hold"',
    {
      selectRegions: () => ["hold"],
      intentToMove: (_: PigState, intent: Intent) =>
        intent.kind === "tap" && intent.selected && intent.region.length > 4 ? HOLD : null,
    },
  ],
  [
    "difficulty",
    "250 does not play as 100",
    { create: ({ difficulty = 0 }) => pig.create({ difficulty: difficulty % 250 }) },
  ],
  [
    "difficulty",
    "49.8 does not play as 50",
    { create: ({ difficulty = 0 }) => pig.create({ difficulty: Math.floor(difficulty) }) },
  ],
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
  ["ends", "after 60 moves", afterMove((_, state) => ({ state }))],
  ["endless", "was won", { create: () => ({ ...examples.start, target: 1 }) }],
];

describe("engineContractProblems", () => {
  test.each(BUGS)("[%s] %s", (rule, says, bug) => {
    expect(problemsOf(bug).find((problem) => problem.rule === rule)?.message).toContain(says);
  });

  test.each<[string, object]>([
    ["an irregular past tense", afterMove(() => ({ events: [{ type: "d6-thrown" }] }))],
    ["a win with a reason", ending("won", { kind: "won", score: 0, reasonKey: "pig.win.target" })],
    ["a continue that is declined", { continueRun: { limit: 1, resume: () => null } }],
    ["a hint that is declined", { hints: { limit: 1, suggest: () => null } }],
    [
      "a tap that moves once something is selected",
      {
        selectRegions: () => ["roll"],
        intentToMove: (state: PigState, intent: Intent) =>
          intent.kind === "tap" && intent.selected ? pig.intentToMove(state, intent) : null,
      },
    ],
  ])("%s is no problem", (_, change) => {
    expect(problemsOf(change)).toEqual([]);
  });

  test("a game that checks a move's type but not its numbers is caught", () => {
    const applyMove: typeof lightsOut.applyMove = (state, move) =>
      lightsOut.applyMove(state, { ...move, cell: move.cell % state.lights.length });
    const options = { seeds: [1], difficulties: [0] };
    expect(engineContractProblems({ ...lightsOut, applyMove }, options)).toMatchObject([
      { rule: "illegal-move", message: expect.stringContaining('"cell":9999') },
    ]);
  });

  test("a throw outside the games played names its own seed and difficulty", () => {
    const create = (setup: GameSetup) => (setup.difficulty === 250 ? fail("") : pig.create(setup));
    expect(problemsOf({ create }, { seeds: [8] })).toMatchObject([
      { rule: "throws", seed: 8, difficulty: 250 },
    ]);
  });

  test("by default it plays three seeds at four difficulties, with the setup that it is given", () => {
    const played = new Set<string>();
    const create = (setup: GameSetup) => {
      played.add(`${setup.rng} ${setup.seed}/${setup.difficulty}`);
      return examples.lose;
    };
    engineContractProblems({ ...pig, create }, { setup: { rng: "mulberry32" } });
    const games = [1, 2, 3].flatMap((seed) => [0, 50, 99, 100].map((at) => `${seed}/${at}`));
    const others = ["1/-20", "1/250", "1/49.8", "1/30"];
    expect([...played]).toEqual([...games, ...others].map((game) => `mulberry32 ${game}`));
  });

  test("a move that was listed earlier in the game is tried when it no longer is", () => {
    const applyMove = (state: PigState, move: PigMove) =>
      pig.applyMove(move.type === "hold" ? { ...state, pot: state.pot || 1 } : state, move);
    expect(problemsOf({ applyMove })).toMatchObject([
      { rule: "illegal-move", message: expect.stringContaining('{"type":"hold"}') },
    ]);
  });

  test("a long game is still checked now and then after its first moves", () => {
    const counting = afterMove((_, state) => ({ state: { ...state, pot: state.pot + 1 } }));
    const hints = { suggest: ({ pot }: PigState) => (pot > 40 && pot < 55 ? "junk" : null) };
    const rules = problemsOf({ ...counting, hints }, { difficulties: [99] }).map(
      ({ rule }) => rule,
    );
    expect(rules).toContain("hints");
  });

  test("the first full cell of a grid is damaged, and the others are left alone", () => {
    const grid = [null, { mark: "x" }, { mark: "o" }];
    const given: unknown[] = [];
    const parseState = (json: { grid?: unknown } | null) => {
      given.push(json?.grid);
      return null;
    };
    const create = (setup: GameSetup) => ({ ...createShort(setup), grid });
    problemsOf({ create, parseState }, { difficulties: [] });
    expect(given).toContainEqual([null, true, { mark: "o" }]);
    expect(given).toContainEqual([null, { mark: [[{ junk: [] }]] }, { mark: "o" }]);
  });

  test("a long value is cut short in a message", () => {
    const [{ message }] = problemsOf({ hints: { suggest: () => "x".repeat(500) } });
    expect(message).toMatch(/^The hint "x{119}… is not a listed move/);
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
    expect(problemsOf({ regions: undefined }, options)).toMatchObject([{ rule: "members" }]);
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
    const filled = new Map<string, unknown>();
    problemsOf({}, { onMessageKey: (key, values) => filled.set(key, values) });
    const keys = ["pig.status.won", "pig.status.roll", "pig.name"];
    expect(keys.map((key) => filled.get(key))).toEqual([{ score: 93 }, {}, undefined]);
    problemsOf(
      {},
      { onMessageKey: (key) => seen.add(key), onProgress: (run) => seen.add(run?.difficulty) },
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

  test("playBot's seed changes the bot's choices and not the game's draws", () => {
    const bot: typeof pig.testing.bot = (state, rng) => drawItem(rng, pig.listMoves(state));
    const game = { ...pig, testing: { examples, bot } };
    const [usual, named, other] = [undefined, "bot", 2].map((seed) =>
      playBot(game, { seed: 1 }, { seed }),
    );
    expect(usual).toEqual(named);
    expect(other.origin).toEqual(usual.origin);
    expect(other.history).not.toEqual(usual.history);
  });

  test("a golden pins events, counters and the score, but not message keys", () => {
    const golden = makeGolden(pig);
    const counting = (value: number) => (state: PigState) => ({
      ...pig.hud(state),
      counters: pig
        .hud(state)
        .counters.map((one) => ({ ...one, key: "pig.x", value: one.value + value })),
    });
    const changes = [
      { hud: counting(0) },
      { hud: counting(1) },
      afterMove(() => ({ events: [] })),
      { outcome: () => ({ kind: "won", score: 7 }) },
    ];
    const holds = changes.map((change) => goldenProblem({ ...pig, ...change }, golden) === null);
    expect(holds).toEqual([true, false, false, false]);
    expect(golden.setup).toEqual({ seed: 1, difficulty: 50 });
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
