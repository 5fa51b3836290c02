import fc from "fast-check";
import { expect, test } from "vitest";
import { pig as game, type PigState } from "../../src/games/pig/index.js";
import { drawInt, ENDLESS_DIFFICULTY, playBot, playChoices, seedRng } from "../../src/kit/index.js";
import { anyChoices, anySetup, RUNS, testAsGame } from "./common.js";

const { start, middle, win, lose } = game.testing.examples;
const ROLL = { type: "roll" } as const;
const HOLD = { type: "hold" } as const;

function roll(state: PigState, face: number) {
  let seed = 0;
  while (drawInt(seedRng(seed), 1, 6)[0] !== face) seed++;
  return game.applyMove({ ...state, rng: seedRng(seed) }, ROLL);
}

testAsGame(game, [50, ENDLESS_DIFFICULTY]);

test("a roll adds to the pot", () => {
  expect(roll(middle, 4)).toMatchObject({
    state: { pot: 13, banked: 22, die: 4, turnsLeft: 8 },
    events: [{ type: "die-rolled", face: 4, pot: 13 }],
  });
});

test("a 1 loses the pot and the turn", () => {
  const { state, events } = roll(middle, 1);
  expect(state).toMatchObject({ pot: 0, banked: 22, busts: 1, turnsLeft: 7 });
  expect(events[1]).toEqual({ type: "pot-lost", points: 9, busts: 1 });
  expect(game.hud(state).status.key).toBe("pig.status.bust");
});

test("holding banks the pot and ends a run of busts, but needs a pot", () => {
  expect(game.applyMove({ ...middle, busts: 3 }, HOLD)).toMatchObject({
    state: { pot: 0, banked: 31, busts: 0, turnsLeft: 7 },
    events: [{ type: "pot-banked", from: 22, to: 31 }],
  });
  expect(game.listMoves(start)).toEqual([ROLL]);
});

test("the target can be reached on the last turn, and spare turns score", () => {
  const { state } = game.applyMove({ ...middle, banked: 41, turnsLeft: 1 }, HOLD);
  expect([state, win].map(game.outcome)).toEqual([50, 93].map((score) => ({ kind: "won", score })));
});

test("there are two ways to lose", () => {
  const { state } = roll({ ...middle, busts: middle.bustLimit - 1 }, 1);
  expect([state, lose].map((lost) => game.hud(lost).status.key)).toEqual([
    "pig.lose.too-many-busts",
    "pig.lose.out-of-turns",
  ]);
});

test("the endless run ends only by busts, and stays endless after a continue", () => {
  const { state } = playBot(game, { seed: 3, difficulty: ENDLESS_DIFFICULTY });
  expect(game.outcome(state)).toEqual({ kind: "lost", reasonKey: "pig.lose.too-many-busts" });
  expect(game.continueRun?.resume(state)?.state).toEqual({ ...state, busts: 0, turnsLeft: null });
  expect(game.hud(state).counters.map(({ max }) => max)).toEqual([undefined, undefined, 5]);
});

test("a continue leaves at least three turns", () => {
  const events = [lose, middle].map((state) => game.continueRun?.resume(state)?.events);
  expect(events).toEqual([3, 8].map((turnsLeft) => [{ type: "run-continued", turnsLeft }]));
});

test("the bot holds at 20, or sooner to win", () => {
  const states = [{ pot: 19 }, { pot: 20 }, { pot: 2, banked: 48 }, { pot: 2, target: null }];
  const moves = states.map((state) => game.testing.bot({ ...start, ...state }, seedRng(1))[0]);
  expect(moves).toEqual([ROLL, HOLD, HOLD, ROLL]);
});

test("each level is harder for the bot than the one before", () => {
  const wins = [0, 25, 50, 75].map((difficulty) => {
    const games = Array.from({ length: 200 }, (_, seed) => playBot(game, { seed, difficulty }));
    return games.filter(({ state }) => game.outcome(state).kind === "won").length;
  });
  expect(wins).toEqual([...new Set(wins)].sort((a, b) => b - a));
  expect(wins[3]).toBeGreaterThan(0);
});

test("banked points never fall, and every game ends", () => {
  const property = fc.property(anySetup, anyChoices, (setup, choices) => {
    for (const { before, after } of playChoices(game, setup, choices).history) {
      expect(after.banked).toBeGreaterThanOrEqual(before.banked);
    }
    expect(game.listMoves(playBot(game, setup).state)).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test("taps and swipes roll and hold", () => {
  const swipes = (["up", "down", "left"] as const).map((direction) =>
    game.intentToMove(middle, { kind: "swipe", direction }),
  );
  const taps = game
    .regions(middle)
    .map((region) => game.intentToMove(middle, { kind: "tap", region }));
  expect([swipes, taps]).toEqual([
    [ROLL, HOLD, null],
    [ROLL, HOLD],
  ]);
});

test("what the player is told", () => {
  const held = game.applyMove(middle, HOLD).state;
  const continued = { ...start, die: 1 };
  expect([start, held, continued, middle, win].map((state) => game.hud(state).status)).toEqual([
    { key: "pig.status.roll" },
    { key: "pig.status.roll" },
    { key: "pig.status.roll" },
    { key: "pig.status.roll-or-hold", values: { pot: 9 } },
    { key: "pig.status.won", values: { score: 93 } },
  ]);
});

test("the die is drawn in a terminal", () => {
  expect([start, middle].map((state) => game.textPicture?.(state).split("\n")[1])).toEqual([
    "| ? |",
    "| 5 |",
  ]);
});

test.each([{ die: 7 }, { busts: 99 }, { target: null }, { turnsLeft: null }, { pot: -1 }])(
  "a save with %j is refused",
  (damage) => {
    expect(game.parseState({ ...middle, ...damage })).toBeNull();
  },
);
