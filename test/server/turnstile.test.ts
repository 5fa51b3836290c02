import { setImmediate as nextPass } from "node:timers/promises";
import { expect, test } from "vitest";
import { Turnstile } from "../../src/server/sockets/turnstile.js";

test("a backlog goes through in order, and other work does not wait for all of it", async () => {
  const turnstile = new Turnstile();
  const backlog = Array.from({ length: 50 }, (_, index) => index);
  const through: number[] = [];
  const passed = backlog.map((index) => turnstile.pass().then(() => through.push(index)));
  await nextPass();
  expect(through).toEqual([0, 1, 2, 3]);
  const latecomer = turnstile.pass().then(() => through.push(50));
  await Promise.all([...passed, latecomer]);
  expect(through).toEqual([...backlog, 50]);
});

test("it opens again after it has stood empty", async () => {
  const turnstile = new Turnstile();
  await turnstile.pass();
  await expect(turnstile.pass()).resolves.toBeUndefined();
});
