import { expect, test } from "vitest";
import { FairQueue } from "../../src/server/limits/fair-queue.js";

test("a few pass in each round, clients take turns, and each one's order is kept", async () => {
  const rounds: (() => void)[] = [];
  const queue = new FairQueue(2, (start) => rounds.push(start));
  const passed: string[] = [];
  for (const name of ["a1", "a2", "a3", "a4", "a5", "a6", "b1", "b2", "c1"])
    void Promise.resolve(queue.pass(name[0])).then(() => passed.push(name));
  const byRound = [];
  while (rounds.length > 0) {
    await new Promise(setImmediate);
    byRound.push(passed.splice(0).join(" "));
    rounds.shift()();
  }
  expect(byRound).toEqual(["a1 a2", "a3 b1", "c1 a4", "b2 a5", "a6"]);
  expect(queue.pass("a")).toBeNull();
});
