import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findRule, narrate } from "../../src/chess/index.js";
import { fileWith, houserules, newFolder } from "./harness.js";

const COMMANDS = ["serve", "play", "validate", "explain", "perft", "replay", "check", "new-game"];
const RECORD = "test/fixtures/records/chess-v1.json";
const mine = { ...(findRule("minefield") ?? expect.unreachable()), id: "mine", name: "Mine" };
const broken = {
  ...mine,
  primitives: [{ kind: "on-mov" }, { kind: "destroy-piece", params: { target: "self" } }],
};

describe("every command", () => {
  test.each(COMMANDS)("%s has help with an example", async (command) => {
    expect(await houserules([command, "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(new RegExp(`Examples?:\\n  houserules ${command} `)),
    });
  });

  test.each([
    [["pley"], "Did you mean play?"],
    [["perft", "--divid"], "Did you mean --divide?"],
    [["perft"], "Give a depth"],
    [["perft", "2.5"], "Give a depth"],
    [["serve", "--port", "http"], "from 0 to 65535"],
    [["validate"], "missing required argument"],
    [["validate", "gone.json"], "Cannot read gone.json: there is no such file."],
    [["replay", newFolder()], "it is a folder"],
    [["explain", "kamikase"], 'Did you mean "kamikaze"?'],
  ])("%j is wrong use, with no stack trace", async (args, says) => {
    const { status, stderr } = await houserules(args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(says)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe("validate", () => {
  test("reports every problem of every file", async () => {
    const [good, bad] = [fileWith(mine), fileWith(broken)];
    const { status, stdout } = await houserules(["validate", bad, good]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /primitives\[0\].*on-move.*unknown-kind\]\n.*primitives\[1\].*imperative-in-passive\]/,
    );
    expect(stdout).toContain(`${good}: valid`);
  });

  test("reads a file as Windows saves it", async () => {
    const path = fileWith(Buffer.from(`\uFEFF${JSON.stringify(mine)}\r\n`, "utf16le"));
    const { status, json } = await houserules(["validate", path, "--json"]);
    expect([status, json()]).toEqual([
      0,
      { ok: true, files: [{ file: path, ok: true, id: "mine", problems: [] }] },
    ]);
  });

  test.each(["", "{", "[".repeat(50_000), `"${"x".repeat(200_000)}"`])(
    "what is no rule is a finding (%#)",
    async (text) => {
      const { status, json } = await houserules(["validate", fileWith(text), "--json"]);
      expect([status, json().files[0].problems.length > 0]).toEqual([1, true]);
    },
  );
});

describe("explain", () => {
  test("narrates a file, and a shipped rule", async () => {
    expect((await houserules(["explain", fileWith(mine)])).stdout).toContain(
      narrate(mine).split("\n")[0],
    );
    expect((await houserules(["explain", "minefield", "--json"])).json().narration).toBe(
      narrate(mine),
    );
  });

  test("lists what there is, and explains a variant", async () => {
    expect((await houserules(["explain"])).stdout).toMatch(/^ {2}parry +\S/m);
    expect((await houserules(["explain", "chess", "--json"])).json()).toMatchObject({
      id: "chess",
      rules: [],
    });
  });

  test("an invalid rule is a finding", async () => {
    expect(await houserules(["explain", fileWith(broken)])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("primitives[0]"),
    });
  });

  test("a file's text cannot send commands to the terminal", async () => {
    const { stdout, stderr } = await houserules([
      "explain",
      fileWith({ ...mine, name: "A\x1b[2JB" }),
    ]);
    expect(stdout + stderr).not.toBe("");
    expect(stdout + stderr).not.toContain("\x1b");
  });
});

describe("perft", () => {
  const suite = (count: number) =>
    fileWith(
      `# kings\r\nid corner\r\nepd k7/8/8/8/8/8/8/7K w - -\r\nperft 1 3\r\nperft 2 ${count}\r\nperft 9 1,000,000\r\n`,
      "kings.perft",
    );

  test("counts, and divides", async () => {
    expect((await houserules(["perft", "3"])).stdout).toBe("8902\n");
    const divided = (await houserules(["perft", "--depth", "3", "--divide", "--json"])).json();
    expect(divided).toMatchObject({ nodes: 8902, divide: { e2e4: 600, a2a3: 380 } });
  });

  test("counts answers as moves", async () => {
    expect((await houserules(["perft", "1", "--rule", "mr-freeze"])).stdout).toBe("8\n");
  });

  test("checks a suite", async () => {
    expect(await houserules(["perft", suite(9), "--max-nodes", "100"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("2 passed, 0 failed, 1 skipped"),
    });
    expect(await houserules(["perft", suite(10), "--depth", "2"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("FAIL corner, depth 2: counted 9, expected 10"),
    });
  });

  test.each([
    ["id a\nperft 1 20", "line 2"],
    ["# nothing", "no perft counts"],
    ["epd 9/9\nperft 1 20", "FAIL line 1"],
  ])("the suite %j is a finding", async (text, says) => {
    const { status, stdout, stderr } = await houserules(["perft", fileWith(text)]);
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(says)]);
  });
});

describe("replay", () => {
  test("tells the game, and stops where it is asked to", async () => {
    const { status, stdout } = await houserules(["replay", RECORD]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^ {2}16 {2}\S[\s\S]*\nFEN: /m);
    expect((await houserules(["replay", RECORD, "--to", "3", "--json"])).json().moves).toHaveLength(
      3,
    );
  });

  test("a damaged record is shown up to the move that breaks it", async () => {
    const record = JSON.parse(readFileSync(RECORD, "utf8"));
    record.moves[4].text = "a1h8";
    const { status, stdout, stderr } = await houserules(["replay", fileWith(record)]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Move 5 ("a1h8") is not legal')]);
    expect(stdout.match(/^ {3}\d {2}(?=\d|White|Black)/gm)).toHaveLength(4);
  });

  test("another kind of file is a finding", async () => {
    expect(await houserules(["replay", fileWith(mine)])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("a rule, not a game record"),
    });
  });
});
