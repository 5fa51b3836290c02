import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { runTrial } from "../../bench/soak/play.js";
import { summarise } from "../../bench/soak/report.js";
import { trialsOf } from "../../bench/soak/trials.js";
import * as library from "../../src/index.js";

const SIZES = { games: 12, perVariant: 1, perBoard: 1 };

test.each([
  ["games", 1],
  ["pairs", 97],
  ["variants", 3],
  ["boards", 16],
  ["secrets", 7],
])("a short soak of %s keeps every promise", (mode, stride) => {
  const trials = trialsOf(mode, SIZES).filter((_, index) => index % stride === 0);
  const summary = summarise(
    mode,
    trials.map((trial) => runTrial(trial, "1")),
    "1",
  );
  expect(summary.failures).toEqual([]);
  expect(summary.plies).toBeGreaterThanOrEqual(6 * trials.length);
});

test("there is a trial for every pair of cards and every size of board", () => {
  expect(new Set(trialsOf("pairs", SIZES)).size).toBe(3655);
  expect(new Set(trialsOf("boards", SIZES)).size).toBe(81);
});

describe("the soak notices a broken engine", () => {
  const trial = "pairs/ice-age/mutation";
  const late = (state) => library.view(state).ply >= 2;
  const halted = { type: "rule-halted", rule: "ice-age", code: "runtime.budget-exceeded" };
  const refuse = () => {
    throw new RangeError("not listed");
  };

  // biome-ignore format: a table reads best with one row a line
  test.each([
    ["is stuck", { listMoves: (state) => (late(state) ? [] : library.listMoves(state)) }],
    ["the listed move", { applyMove: (state, move) => (move === library.listMoves(state)[0] ? refuse() : library.applyMove(state, move)) }],
    ["parseState refused", { parseState: () => null }],
    ["through JSON", { parseState: () => library.create({ seed: 1 }) }],
    ["cut off", { applyMove: (state, move) => ({ ...library.applyMove(state, move), events: [halted] }) }],
    ["was lost", { view: (state) => ({ ...library.view(state), ...(late(state) && { pieces: [] }) }) }],
  ])("%s", (message, fault) => {
    const result = runTrial(trial, "7", { ...library, ...fault });
    const [report] = summarise("pairs", [result], "7").failures;
    expect(report).toContain(message);
    expect(report).toContain(`npm run soak -- --seed 7 --only ${trial}`);
  });

  test("too many passes, and too many games at the ply limit", () => {
    const game = { ...runTrial(trial, "1"), passes: 1, ending: "chess.draw.ply-limit" };
    expect(summarise("games", Array(200).fill(game), "1").failures).toEqual([
      "12.50% of moves were passes",
      "100.00% of games reached the ply limit",
    ]);
  });
});

test("the command plays in its workers the same games as here", () => {
  const options = ["games", "--games", "2", "--workers", "1", "--json"];
  const run = spawnSync(process.execPath, ["--import", "tsx", "bench/soak/main.ts", ...options], {
    encoding: "utf8",
  });
  const here = ["games/1", "games/2"].map((trial) => runTrial(trial, "1"));
  expect([run.status, JSON.parse(run.stdout)]).toEqual([0, summarise("games", here, "1")]);
});
