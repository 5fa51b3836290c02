import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createHost,
  engineContractProblems,
  type Game,
  goldenProblem,
  memoryStorage,
  playChoices,
} from "../../src/kit/index.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

export const anySetup = fc.record({
  seed: fc.nat(),
  difficulty: fc.integer({ min: 0, max: 100 }),
  rng: fc.constantFrom("sfc32" as const, "mulberry32" as const),
});
export const anyChoices = fc.array(fc.nat(40), { maxLength: 40, size: "max" });
export const RUNS = { seed: 1, numRuns: 40 };

/** What must hold for every small game. `npm run check:games` plays more seeds and difficulties. */
export function testAsGame(game: Game, difficulties: number[]) {
  const { id } = game.identity;

  test("keeps the contract", () => {
    expect(engineContractProblems(game, { seeds: [1], difficulties })).toEqual([]);
  });

  test("plays its pinned game", () => {
    expect(goldenProblem(game, JSON.parse(read(`./${id}.golden.json`)))).toBeNull();
  });

  test("the same setup and choices give the same game, which parses back", () => {
    const property = fc.property(anySetup, anyChoices, (setup, choices) => {
      const { state } = playChoices(game, setup, choices);
      expect(playChoices(game, setup, choices).state).toEqual(state);
      expect(game.parseState(JSON.parse(JSON.stringify(state)))).toEqual(state);
    });
    fc.assert(property, RUNS);
  });

  test("opens a version 1 save", () => {
    const storage = memoryStorage();
    storage.setItem(`houserules.${id}`, read(`../fixtures/saves/${id}-v1.json`));
    const { match, notices } = createHost(game, { storage }).getSnapshot();
    expect([notices, match?.history.length]).toEqual([[], 3]);
    expect(game.migrateState(match?.state, 0)).toBeNull();
  });
}
