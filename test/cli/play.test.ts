import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, test, vi } from "vitest";
import { run } from "../../src/cli/program.js";
import { houserules, newFolder, startProcess } from "./harness.js";

const PARRY = ["--fen", "4k3/8/8/3p4/4P3/8/8/4K3 w", "--rule", "parry"];
const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const play = (args: string[], typed: string[], env?: Record<string, string>) =>
  houserules(["play", ...args], typed, env);

describe("chess", () => {
  test("a whole game can be piped into the real command", async () => {
    const { child, finished } = startProcess(["play"], { NO_COLOR: "1" });
    child.stdin.end("f3\ne7e5\nG2 G4\nqh4\n");
    const { status, output } = await finished;
    expect(status).toBe(0);
    expect(output).toContain("  4  .  .  .  .  .  .  P  q\n");
    expect(output).toContain("Black wins. Checkmate.");
  });

  test("markers and rules in force are shown, and a refusal names its rule", async () => {
    const { stdout } = await play(["--rule", "mr-freeze"], ["z", "e", "e4", "rules"]);
    expect(stdout).toContain("That is not one of the options.");
    expect(stdout).toContain(" P  P  P  P  P~ P  P  P");
    expect(stdout).toMatch(/Rules in force: Mr\.? Freeze/);
    expect(stdout).toMatch(/> e4\nMr\.? Freeze: A frozen piece/);
  });

  test.each([
    [START, "e2e5", "That piece does not move that way."],
    [START, "Bc4", "Something is in the way."],
    [START, "e7e5", "It is the other side’s turn."],
    [START, "nf4", "That piece does not move that way."],
    ["4k3/8/8/8/8/2p5/3B4/4K3 w", "bxc3", "White has no such piece there."],
    [START, "O-O", "Castling is not possible now."],
    [START, "constructor", '"constructor" is not a move or a command.'],
    ["4r1k1/8/8/8/8/8/P3N3/4K3 w", "Nc3", "That would leave your king in danger."],
    ["6k1/8/8/8/8/8/4K3/R6R w", "Rd1", "Say which you mean: Rad1 (a1d1) or Rhd1 (h1d1)."],
    ["6k1/8/8/8/8/8/4K3/R6R w", "Qd1", "White has no such piece there."],
  ])("in %s, %s gets its reason", async (fen, typed, reason) => {
    expect((await play(["--fen", fen], [typed])).stdout).toContain(`> ${typed}\n${reason}`);
  });

  test("the first secret answer shows nowhere until the second is in", async () => {
    const { stdout } = await play(PARRY, ["exd5", "scissors", "log", "paper", "fen"]);
    const sealed = stdout.slice(stdout.indexOf("hidden"), stdout.indexOf("Black> paper"));
    expect(
      sealed.replaceAll("rock, paper, scissors", "").replace(/rock, paper or scissors/gi, ""),
    ).not.toContain("scissors");
    expect(stdout).toContain("4k3/8/8/3P4/8/");
  });

  test("nor is it in a record that is written meanwhile", async () => {
    const file = join(newFolder(), "game.json");
    await play(PARRY, ["exd5", "scissors", `record ${file}`]);
    const { moves } = JSON.parse(readFileSync(file, "utf8"));
    expect(moves.map(({ text }) => text)).toEqual(["e4d5"]);
  });

  test("at a keyboard, a secret is neither echoed nor recalled by the up arrow", async () => {
    const stdin = Object.assign(new PassThrough(), { isTTY: true });
    const stdout = Object.assign(new PassThrough(), { isTTY: true });
    let screen = "";
    stdout.on("data", (chunk) => {
      screen += chunk;
    });
    const done = run(["play", ...PARRY], {
      stdin,
      stdout,
      stderr: stdout,
      env: { HOUSERULES_SAVES: newFolder() },
    });
    for (const [prompt, keys] of [
      ["White> ", "exd5\r"],
      ["hidden)> ", "RoCk\r"],
      ["Black> ", "\x1b[A\x03"],
    ]) {
      await vi.waitFor(() => expect(screen).toContain(prompt), { timeout: 60_000 });
      stdin.write(keys);
    }
    expect(await done).toBe(0);
    expect(screen).toContain("♚");
    expect(screen).not.toContain("RoCk");
    expect(screen.slice(screen.indexOf("Black> "))).toContain("exd5");
  });

  test("a card is taken by its number", async () => {
    const { stdout } = await play(["--draft", "--seed", "1"], ["e4", "e5", "2"]);
    const name = stdout.match(/^ {2}2\. (.+?) \(/m)?.[1];
    expect(stdout.slice(stdout.indexOf("White> 2"))).toContain(name);
  });

  test("undo, moves and flip", async () => {
    const { stdout } = await play([], ["e4", "undo", "fen", "undo", "moves g1", "flip"]);
    expect(stdout).toContain(`> fen\n${START}`);
    expect(stdout).toContain("There is nothing to take back.");
    expect(stdout).toMatch(/> moves g1\n(Nf3 Nh3|Nh3 Nf3)\n/);
    expect(stdout).toContain("h  g  f  e  d  c  b  a");
  });

  test("a record written in play is replayed, and never overwrites a file", async () => {
    const path = join(newFolder(), "my game.json");
    const { stdout } = await play([], ["e4", `record ${path}`, "e5", `record ${path}`]);
    expect(stdout).toContain("a file is in the way");
    expect((await houserules(["replay", path, "--json"])).json().moves).toMatchObject([
      { san: "e4" },
    ]);
  });

  test.each([
    [["--rule", "minefeld"], 'Did you mean "minefield"?'],
    [["--variant", "chss"], "chess"],
    [["--fen", "8/8/9 w"], "Rank 1 has 9 squares"],
    [["--resume"], "no saved game"],
    [["--daily"], "--daily does not apply to chess"],
    [["--game", "pig", "--draft"], "--draft does not apply to pig"],
    [["--game", "pig", "--lang", "fr"], "It has: en, ar"],
    [["--game", "go"], "chess, lights-out, pig"],
    [["--game", "lights-out", "--daily", "2026-02-30"], "Give a date"],
  ])("%j is wrong use", async (args, says) => {
    expect(await play(args, [])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(says),
    });
  });
});

describe("small games", () => {
  test("Lights Out is won by following its hints", async () => {
    const save = ["--game", "lights-out", "--save", join(newFolder(), "puzzle.json")];
    let { stdout } = await play([...save, "--difficulty", "0"], ["z9", "A1", "undo", "hint"]);
    expect(stdout).toContain("That is not a move here.");
    for (let press = 0; press < 3; press++) {
      ({ stdout } = await play(save, [stdout.match(/Try (\w+)\./)?.[1] ?? "", "hint"]));
    }
    expect(stdout).toContain("All dark! Your score: 100");
  });

  test("a date's puzzle is the same for everyone", async () => {
    const daily = async (date: string) =>
      (await play(["--game", "lights-out", "--daily", date], [])).stdout;
    expect(await daily("2026-09-26")).toBe(await daily("2026-09-26"));
    expect(await daily("2026-09-26")).not.toBe(await daily("2026-09-27"));
  });

  test("Pig plays in Arabic, by name or by swipe, with no undo", async () => {
    const { stdout } = await play(
      ["--game", "pig", "--seed", "1", "--lang", "ar"],
      ["roll", "undo", "down"],
    );
    expect(stdout).toContain("هذا غير ممكن الآن.");
    expect(stdout).toContain("الرصيد: 6/75");
  });

  test("a user's own game is played from its folder", async () => {
    const root = newFolder();
    await houserules(["new-game", "tally", "--dir", root]);
    const { child, finished } = startProcess([
      "play",
      "--game",
      join(root, "src/games/tally"),
      "--difficulty",
      "50",
    ]);
    child.stdin.end("1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    expect((await finished).output).toMatch(/^Tally\n[\s\S]*Total: [1-9]\d*\/21/);
  });
});

describe("the world's games", () => {
  test("a wall is asked for, and drawn", async () => {
    const { stdout } = await play(["--variant", "duck"], ["e4", "e4,e4", "e4,d5", "e7e5,e5h3"]);
    expect(stdout).toMatch(/Add a comma and the square to block.*cannot block e4/s);
    expect(stdout).toContain("  5  .  .  .  #  .  .  .  .\n");
    expect(stdout).toContain("  3  .  .  .  .  .  .  .  #\n");
  });

  test("a promoted side has its plus, and a capture can be dropped", async () => {
    const typed = ["c3c4", "g7g6", "b2h8+", "Sxh8", "B@e5"];
    const { stdout } = await play(["--variant", "shogi"], typed);
    expect(stdout).toContain("  8  .  r  .  .  .  .  . +B  .\n");
    expect(stdout).toMatch(/hand: Bishop x1/i);
    expect(stdout).toContain("  5  .  .  .  .  B  .  .  .  .\n");
  });

  test("a refusal knows a piece by its other letter", async () => {
    expect((await play(["--variant", "xiangqi"], ["Hd2"])).stdout).toMatch(/in the way|blocked/);
  });

  test("a piece is gated in, and a player passes", async () => {
    expect((await play(["--variant", "seirawan"], ["Nf3/H"])).stdout).toContain(
      "  1  R  N  B  Q  K  B  H  R\n",
    );
    expect((await play(["--variant", "janggi"], ["pass", "e9e9"])).stdout).toMatch(
      /wins\. .*points/,
    );
  });
});
