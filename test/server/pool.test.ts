import { expect, onTestFinished, test } from "vitest";
import { loaderArguments } from "../../src/server/workers/loader.js";
import { Pool, TooHeavy } from "../../src/server/workers/pool.js";

function newPool() {
  const file = new URL("./spin-worker.ts", import.meta.url);
  const pool = new Pool({
    file,
    worker: { execArgv: loaderArguments() },
    quickMs: 100,
    report: console.error,
  });
  onTestFinished(() => pool.close());
  const usual = {
    client: "a",
    isUrgent: true,
    isKnownSlow: false,
    limitMs: 1e9,
    onUsed: () => undefined,
  };
  return (name: string, { gate, ...task } = {}) =>
    pool.run({ ...usual, ...task, input: { name, gate } });
}

const newGate = () => new Int32Array(new SharedArrayBuffer(4));

test("jobs that never end hold up no quick one, even of the same client, and finish when they can", async () => {
  const [run, gate] = [newPool(), newGate()];
  const endless = ["a", "a", "b"].map((client) => run("slow", { client, gate }));
  expect(await run("quick")).toBe("quick");
  await expect(run("broken")).rejects.toThrow("It broke.");
  Atomics.store(gate, 0, 1);
  expect(await Promise.all(endless)).toEqual(["slow", "slow", "slow"]);
});

test("a job is timed from its start, and the client who has had least goes first", async () => {
  const run = newPool();
  const slow = { isKnownSlow: true, isUrgent: false };
  const done = [];
  const heavy = run("heavy", { ...slow, gate: newGate(), limitMs: 600 });
  const waiting = ["a", "b"].map(async (client) =>
    done.push(await run(client, { ...slow, client, limitMs: 300 })),
  );
  await expect(heavy).rejects.toBeInstanceOf(TooHeavy);
  await Promise.all(waiting);
  expect(done).toEqual(["b", "a"]);
});
