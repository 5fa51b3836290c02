import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileWith, houserules, newFolder } from "./harness.js";

const PATIENCE = 180_000;
const win = { kind: "end-game", params: { winner: "black" } };
const ONE_SIDED = {
  version: 1,
  id: "one-sided",
  name: "One-sided",
  primitives: [{ kind: "on-capture", params: { primitives: [win] } }],
};

test("one worker and two give the same report", { timeout: PATIENCE }, async () => {
  const args = "playtest --draft --games 6 --nodes 80 --max-plies 12 --seed 3 --json".split(" ");
  const one = await houserules([...args, "--workers", "1"]);
  const two = await houserules([...args, "--workers", "2"]);
  expect(one.status).toBe(0);
  expect(one.json()).toMatchObject({ version: 1, games: 6, distinctGames: 6 });
  expect(two.stdout).toBe(one.stdout);
});

test("an unfair rule is called so, and sample games replay", { timeout: PATIENCE }, async () => {
  const folder = join(newFolder(), "samples");
  const options = "--games 12 --nodes 150 --workers 1 --strict --samples".split(" ");
  const { status, stdout } = await houserules([
    "playtest",
    "-r",
    fileWith(ONE_SIDED),
    ...options,
    folder,
  ]);
  expect(stdout).toMatch(/^Unfair: it favours Black\./);
  expect(stdout).toContain("Captures by square");
  expect(status).toBe(1);
  expect(readdirSync(folder)).toContain("sample-black.json");
  const replayed = await houserules(["replay", join(folder, "sample-black.json"), "--json"]);
  expect(replayed.json().outcome).toMatchObject({ winner: "black", rule: "one-sided" });
});

test.each([
  [["--variant", "atomik"], 2, /Did you mean "atomic"/],
  [["--fen", "4k3/8/8/8/8/8/8/4K3 w"], 2, /over before it starts/],
  [["--games", "0"], 2, /whole number from 1/],
  [["--samples", fileWith("")], 2, /a file is in the way/],
  [["-r", fileWith({ ...ONE_SIDED, primitives: [{ kind: "on-captur" }] })], 1, /on-capture/],
])("bad input %#: the cause is named", async (args, status, message) => {
  const result = await houserules(["playtest", ...args]);
  expect(result.stderr).toMatch(message);
  expect(result.status).toBe(status);
});
