import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileWith, houserules, newFolder } from "./harness.js";

const BOT = ["--seed", "1", "--difficulty", "0", "--bot"];

async function play(args: string[], typed: string[], save = join(newFolder(), "game.json")) {
  const result = await houserules(["play", "--save", save, ...args], typed);
  const { moves, notes } = JSON.parse(readFileSync(save, "utf8"));
  return { ...result, save, notes, players: moves.map(({ player }) => player), moves };
}

test("the bot replies, is still there on resuming, and can be sent away", async () => {
  const { save, players } = await play(BOT, ["e4"]);
  expect(players).toEqual(["white", "black"]);
  expect((await play([], ["Ke2"], save)).players).toHaveLength(4);
  const alone = await play(["--bot", "none"], ["a3"], save);
  expect(alone.players).toHaveLength(5);
  expect(alone.notes).toEqual({ startedAt: expect.any(String) });
});

test("undo goes back to the player's own move, and not past the bot's first", async () => {
  const { players, stdout } = await play([...BOT, "white"], ["a6", "undo", "undo"]);
  expect(players).toEqual(["white"]);
  expect(stdout).toContain("There is nothing to take back.");
});

test("the bot seals its answer first, without showing it", async () => {
  const fen = "4k3/p7/8/3p4/4P3/8/8/4K3 w";
  const { moves, stdout } = await play([...BOT, "--rule", "parry", "--fen", fen], ["exd5"]);
  expect(moves[1]).toMatchObject({ type: "choose", player: "black" });
  expect(stdout.replace(/.*options.*/g, "")).not.toContain(moves[1].value);
});

test("a save with a bot from the first release opens", async () => {
  const save = fileWith(readFileSync("test/fixtures/autosave-bot-v1.json"));
  const { stdout } = await play([], [], save);
  expect(stdout).toContain("The bot plays Black at level 20.");
});

test("a hint finds the mate", async () => {
  expect((await play([], ["f3", "e5", "g4", "hint"])).stdout).toContain("Hint: Qh4#");
});
