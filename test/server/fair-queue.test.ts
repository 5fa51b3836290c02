import { expect, onTestFinished, test, vi } from "vitest";
import { Batches } from "../../src/server/limits/batches.js";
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

test("a quiet server makes each move at once, and a busy one gathers them until it is quiet again", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const batches = new Batches();
  const passes = Array.from({ length: 200 }, () => batches.pass());
  expect(passes.filter((pass) => pass === null)).toHaveLength(8);
  const order = [];
  for (const [at, pass] of passes.entries()) pass?.then(() => order.push(at));
  await vi.runAllTimersAsync();
  expect(order).toEqual([...passes.keys()].slice(8));
  expect(batches.pass()).toBeNull();
});
