import { existsSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { run } from "../../src/cli/program.js";
import { create, rulesOf, view } from "../../src/index.js";
import { houserules, newFolder } from "./harness.js";

const FOG = ["play", "--variant", "fog-of-war"];
const BOT = ["--bot", "--difficulty", "0"];

test("against the bot in fog, no command shows what is out of sight", async () => {
  const file = join(newFolder(), "game.json");
  const typed = ["a3", "log", "fen", "undo", `record ${file}`];
  const { stdout } = await houserules([...FOG, ...BOT, "--seed", "4242"], typed);
  expect(stdout).toContain("  8  ?  ?  ?  ?  ?  ?  ?  ?");
  expect(stdout).toContain("1... ?");
  expect(stdout).toContain("8/8/8/8/8/P7/1PPPPPPP/RNBQKBNR w KQ - 0 2");
  expect(stdout).toContain("no move can be taken back");
  expect(stdout).not.toContain("4242");
  expect(existsSync(file)).toBe(false);
});

test("the bot's cards are in neither the game nor the list of games", async () => {
  const env = { HOUSERULES_SAVES: newFolder() };
  const state = create({ seed: 5, draft: { hold: true } });
  const [own, others] = ["white", "black"].map((color) =>
    view(state, color).heldCards.cards[color].map(
      ({ id }) => rulesOf(state).find((it) => it.id === id).name,
    ),
  );
  const { stdout } = await houserules(
    ["play", "--hand", "--seed", "5", ...BOT],
    ["rules", "hint"],
    env,
  );
  const listed = (await houserules(["games"], [], env)).stdout;
  expect(stdout).toContain(`White's cards: ${own.join(", ")}\nBlack's cards: 3`);
  expect(listed).toContain("Cards in hand");
  for (const name of others) expect(stdout + listed).not.toContain(name);
});

test("when the game ends, the log tells all", async () => {
  const { stdout } = await houserules(FOG, ["e4", "f6", "Qh5", "a6", "Qxe8", "log"]);
  expect(stdout).toContain("1. e4\n1... f6\n2. Qh5\n2... a6");
});

test("between two people, the screen and the up arrow are wiped at each hand-over", async () => {
  const [stdin, stdout] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY: true }));
  let screen = "";
  stdout.on("data", (chunk) => {
    screen = (screen + chunk).split("\x1b[3J").at(-1);
  });
  const env = { HOUSERULES_SAVES: newFolder(), NO_COLOR: "1" };
  const done = run(FOG, { stdin, stdout, stderr: stdout, env });
  const shows = (text) => vi.waitFor(() => expect(screen).toContain(text), { timeout: 60_000 });
  for (const [prompt, keys] of [
    ["White, press Enter", "\r"],
    ["White> ", "e4\r"],
    ["hide the board", "\r"],
  ]) {
    await shows(prompt);
    stdin.write(keys);
  }
  await shows("Black, press Enter");
  expect(screen).not.toContain("?  ?");
  stdin.write("\r");
  await shows("Black> ");
  stdin.write("\x1b[A\r");
  await vi.waitFor(() => expect(screen.split("Black> ").length).toBeGreaterThan(2));
  expect(screen).toContain("1. ?");
  expect(screen).not.toMatch(/e4| P /);
  stdin.write("\x03");
  expect(await done).toBe(0);
  expect(screen).not.toContain("?  ?");
});
