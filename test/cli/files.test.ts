import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findRule } from "../../src/chess/index.js";
import { fileWith, houserules, newFolder, startProcess } from "./harness.js";

const LIMIT = 64 * 1024 * 1024;
const padded = (text: string, length: number) =>
  Buffer.alloc(length, " ").fill(text, 0, text.length);

describe("a file past a limit", () => {
  test("is refused by every reader, with the limit named", async () => {
    const pgn = fileWith(padded("1. e4 e5 *\n", LIMIT + 1));
    const json = fileWith(padded('{"format":"houserules-save"}', LIMIT + 1));
    const commands = [
      [["replay", pgn], /the limit is 64 MiB/],
      [["perft", pgn], /the limit is 64 MiB/],
      [["play", "--save", json], /the limit is 64 MiB/],
      ...["replay", "validate", "explain"].map((name) => [[name, json], /too large: over \d+/]),
      [["perft", "1", "--layout", json], /too large: over \d+/],
    ];
    for (const [args, says] of commands) {
      const { status, stdout, stderr } = await houserules(args);
      expect([status, stdout + stderr], args[0]).toEqual([1, expect.stringMatching(says)]);
    }
  });

  test("is refused on standard input too", async () => {
    const { child, finished } = startProcess(["replay", "-"]);
    child.stdin.end(padded("1. e4 e5 *\n", LIMIT + 1));
    expect(await finished).toEqual({
      status: 1,
      output: expect.stringMatching(/^error: Standard input is too large: the limit is 64 MiB/),
    });
  });

  test("begins one byte after the limit", async () => {
    expect((await houserules(["replay", fileWith(padded("1. e4 e5 *\n", LIMIT))])).status).toBe(0);
  });
});

test("playtest's samples go beside the files that are there", async () => {
  const folder = newFolder();
  const playtest = () =>
    houserules(["playtest", "-n", "1", "--max-plies", "4", "--workers", "1", "--samples", folder]);
  await playtest();
  const first = readdirSync(folder);
  for (const name of first) writeFileSync(join(folder, name), "my notes");
  const { stdout } = await playtest();
  expect(first.length).toBeGreaterThan(0);
  for (const name of first) {
    expect(readFileSync(join(folder, name), "utf8")).toBe("my notes");
    expect(stdout).toContain(join(folder, name.replace(".json", "-2.json")));
  }
});

describe("a user's text", () => {
  const FORGED = "x\nFEN: forged\u2028\u202e\u009b\u2066";
  const UNPRINTABLE = /^\s*FEN: forged|[\u2028\u202e\u2066]|[^\P{Cc}\n]/mu;
  const rule = {
    ...findRule("parry"),
    id: "forged",
    name: FORGED,
    description: FORGED,
    primitives: [
      {
        kind: "end-when",
        params: {
          result: "win",
          condition: { kind: "any", of: { kind: "pieces", filter: { square: "e4" } } },
          reason: FORGED,
        },
      },
    ],
  };

  test("adds no line and turns no direction, from a rule", async () => {
    const file = fileWith(rule);
    const record = join(newFolder(), "game.json");
    const commands = [
      [
        ["play", "--rule", file],
        ["rules", "e4", "log", `record ${record}`],
      ],
      [["explain", file]],
      [["replay", record]],
      [["replay", record, "--pgn"]],
      [["replay", record, "--json"]],
      [["playtest", "--rule", file, "-n", "1", "--workers", "1"]],
    ];
    for (const [args, typed] of commands) {
      const { stdout, stderr } = await houserules(args, typed);
      expect(stdout + stderr, args.join(" ")).toContain("FEN: forged");
      expect(stdout + stderr, args.join(" ")).not.toMatch(UNPRINTABLE);
    }
    expect((await houserules(["explain", file, "--json"])).json().name).toBe(FORGED);
  });

  test("nor from a file's name, a tag or an argument", async () => {
    const tag = '[White "FEN: forged\u202e\x1b[2J"]\n\n1. e4 *\n\n';
    for (const args of [
      ["validate", fileWith("{}", FORGED)],
      ["replay", fileWith(tag + tag)],
      ["play", `--${FORGED}`],
      ["explain", FORGED],
    ]) {
      const { stdout, stderr } = await houserules(args);
      expect(stdout + stderr).toContain("FEN: forged");
      expect(stdout + stderr).not.toMatch(UNPRINTABLE);
    }
  });
});
