import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { houserules, newFolder } from "./harness.js";

type Plant = (root: string) => void;

const inGame = (root: string, file: string) => join(root, "src/games/tally", file);
const edit =
  (file: string, from: string | RegExp, to: string): Plant =>
  (root) => {
    const before = readFileSync(inGame(root, file), "utf8");
    expect(before).toMatch(from);
    writeFileSync(inGame(root, file), before.replace(from, to));
  };
const write =
  (path: string, text: string): Plant =>
  (root) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
const member = (text: string) => edit("index.ts", /\n};\n$/, `\n  ${text},\n};\n`);
const inApplyMove = (code: string) =>
  edit("rules/apply-move.ts", "  const total", `${code}\nconst total`);

const installAlteredKit: Plant = (root) => {
  const kit = new URL("../../src/kit/index.ts", import.meta.url);
  write("node_modules/houserules/package.json", '{ "type": "module" }')(root);
  write(
    "node_modules/houserules/kit.js",
    `export * from "${kit}"; export const hashSeed = () => 0;`,
  )(root);
};

async function checkWith(plants: Plant[], ...flags: string[]) {
  const root = newFolder();
  await houserules(["new-game", "tally", "--dir", root]);
  for (const plant of plants) plant(root);
  return {
    root,
    ...(await houserules(["check", root, "--game", "tally", "--seeds", "1", ...flags])),
  };
}

/** Bugs that do not hide each other share a run, because each run starts a process. */
const BUGS: [rule: string, file: string, plant: Plant][][] = [
  [
    ["impure-import", "tuning.ts:1", edit("tuning.ts", /^/, 'import "node:fs";\n')],
    ["forbidden-call", "hud.ts:1", edit("hud.ts", /^/, "export const now = () => Date.now();\n")],
    ["forbidden-call", "input.ts:1", edit("input.ts", /^/, "export const any = Math.random;\n")],
    ["forbidden-call", "testing.ts:1", edit("testing.ts", /^/, "export const big = 2 ** 8;\n")],
    [
      "cast-in-parser",
      "persistence.ts",
      edit("persistence.ts", "json.number }", "json.number as number }"),
    ],
    [
      "sentence-in-rules",
      "outcome.ts:1",
      edit("rules/outcome.ts", /^/, 'export const text = "You win!";\n'),
    ],
    ["tests", "tally.test.ts", (root) => rmSync(join(root, "test/games/tally.test.ts"))],
    ["golden", "tally.golden.json", (root) => rmSync(join(root, "test/games/tally.golden.json"))],
    ["catalogue", "ar.json", edit("messages/ar.json", /.*lose\.overshot.*/, "")],
    [
      "settings",
      "check.json",
      write("src/games/tally/check.json", '{ "version": 1, "porse": [] }'),
    ],
    ["identity", "index.ts", edit("index.ts", 'id: "tally"', 'id: "other"')],
  ],
  [
    ["event-names", "apply-move.ts", edit("rules/apply-move.ts", "number-taken", "takeNumber")],
    ["golden", "tally.golden.json", edit("tuning.ts", "target: 21", "target: 22")],
    ["illegal-move", "apply-move.ts", edit("rules/apply-move.ts", /assertListed\(.*/, "")],
    ["outcome", "outcome.ts", edit("rules/outcome.ts", "state.target - state.taken", "0.5")],
    ["message-keys", "index.ts", edit("hud.ts", "tally.total", "Total")],
    ["damaged-save", "persistence.ts", edit("persistence.ts", " || !isWhole(taken)", "")],
    ["intents", "input.ts", edit("input.ts", "?? null", '?? { type: "take", number: 99 }')],
    [
      "hints",
      "index.ts",
      member('hints: { limit: 1, suggest: () => ({ type: "take", number: 0 }) }'),
    ],
    [
      "continue",
      "index.ts",
      member("continueRun: { limit: 1, resume: (state) => ({ state, events: [] }) }"),
    ],
    ["examples", "testing.ts", edit("testing.ts", "start.target + 2", "1")],
  ],
  [
    ["input-untouched", "apply-move.ts", inApplyMove("state.taken++;")],
    ["round-trip", "persistence.ts", edit("persistence.ts", "offer, taken }", "offer, taken: 0 }")],
    [
      "listed-moves",
      "list-moves.ts",
      edit("rules/list-moves.ts", "state.offer.map", "[...state.offer, ...state.offer].map"),
    ],
    [
      "bot",
      "testing.ts",
      edit("testing.ts", "drawItem(rng, moves)", '[{ type: "take", number: 0 }, rng]'),
    ],
  ],
  [["determinism", "index.ts", edit("rules/create.ts", "setup.seed ?? 0", "Math.random() * 1e9")]],
  [
    ["endless", "outcome.ts", member("endless: true, create: () => testing.examples.win")],
    ["members", "index.ts", member("regions: undefined")],
  ],
  [
    ["ends", "outcome.ts", edit("rules/apply-move.ts", "state.total + move.number", "state.total")],
    [
      "difficulty",
      "create.ts",
      edit("rules/create.ts", "taken: 0", "taken: Math.abs(setup.difficulty ?? 0)"),
    ],
  ],
  [
    ["json-shape", "index.ts", edit("rules/create.ts", "total: 0", "total: -0")],
    ["generator", "index.ts", installAlteredKit],
  ],
  [["throws", "index.ts", inApplyMove('throw new Error("Oh no.");')]],
  [["throws", "index.ts", inApplyMove("process.exit(0);")]],
  [["loads", "index.ts", edit("hud.ts", "./rules/outcome.js", "./gone.js")]],
  [["syntax", "hud.ts:1", edit("hud.ts", /^/, "const = ;\n")]],
];

describe.concurrent("check", () => {
  test.each(BUGS.map((bugs) => [bugs.map(([rule]) => rule).join(", "), bugs] as const))(
    "catches %s",
    async (_, bugs) => {
      const { status, stdout } = await checkWith(bugs.map(([, , plant]) => plant));
      for (const [rule, file] of bugs) {
        expect(stdout).toMatch(new RegExp(`^FAIL \\S*${file}\\S* \\[${rule}\\] \\S`, "m"));
      }
      expect([status, stdout.split("\n").at(-2)]).toEqual([1, "RESULT: FAIL"]);
    },
  );

  test("a game that hangs is a FAIL line with its seed", async () => {
    const hang = edit(
      "rules/create.ts",
      "  const { target",
      "while (setup.difficulty === 50);\nconst { target",
    );
    const { stdout } = await checkWith([hang], "--timeout", "5", "--seed", "8");
    expect(stdout).toMatch(/^FAIL \S+ \[ends\] .* \(seed 8, difficulty 50\)$/m);
  });

  test("a text that could not be shown is named", async () => {
    const { stdout } = await checkWith([
      edit("messages/en.json", "{gap}", "{gapp}"),
      edit("messages/ar.json", "{score}", "{score"),
    ]);
    expect(stdout.split("\n").slice(0, 2)).toEqual([
      expect.stringMatching(/ar.json \[catalogue\] .* tally.won: it is not in ICU/),
      expect.stringMatching(/en.json \[catalogue\] .* tally.playing: the hud gives it {"gap"/),
    ]);
  });

  test("a new game passes, with names that only look forbidden", async () => {
    const harmless =
      "export const f = (window: number[], at: { process: Date }) => [window, at.process] as const;\n";
    const typesOnly = 'export type { Stats } from "node:fs";\n';
    const result = await checkWith([edit("persistence.ts", /^/, harmless + typesOnly)]);
    expect(result).toMatchObject({ status: 0, stdout: "PASS tally\nRESULT: PASS\n" });
  });

  test("a part that is not written yet is skipped", async () => {
    const { status, json } = await checkWith([edit("index.ts", "  testing,\n", "")], "--json");
    expect([status, json().result]).toEqual([0, "PASS"]);
    expect(json().games[0].findings[0]).toMatchObject({
      status: "SKIP",
      message: "Not written yet: testing.",
    });
  });

  test("changed rules pass once they are pinned again, from the game's own folder too", async () => {
    const { root, stdout } = await checkWith([edit("tuning.ts", "target: 21", "target: 25")]);
    expect(stdout).toContain("[golden]");
    const again = await houserules(["check", inGame(root, "."), "--seeds", "1", "--write-golden"]);
    expect(again.stdout).toBe("PASS tally\nRESULT: PASS\n");
    expect(existsSync(inGame(root, "tally.golden.json"))).toBe(false);
  });

  test("a project without a game is not applicable, and a misspelt game is wrong use", async () => {
    expect((await houserules(["check", newFolder()])).stdout).toMatch(
      /^NOT APPLICABLE .*\nRESULT: PASS\n$/,
    );
    expect(await houserules(["check", "--game", "pigs"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("lights-out, pig"),
    });
  });
});

describe("new-game", () => {
  test("works in a CommonJS project, and leaves its package.json alone", async () => {
    const root = newFolder();
    write("package.json", "{}")(root);
    await houserules(["new-game", "tally", "--dir", root]);
    expect((await houserules(["check", root, "--seeds", "1"])).stdout).toBe(
      "PASS tally\nRESULT: PASS\n",
    );
    expect(readFileSync(join(root, "package.json"), "utf8")).toBe("{}");
  });

  test("writes nothing if any file is in the way", async () => {
    const root = newFolder();
    write("test/games/tally.test.ts", "mine")(root);
    const { status, stderr } = await houserules(["new-game", "tally", "--dir", root]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("tally.test.ts already exists")]);
    expect(readFileSync(join(root, "test/games/tally.test.ts"), "utf8")).toBe("mine");
    expect(existsSync(join(root, "src"))).toBe(false);
  });

  test.each(["../out", "Tally", "a b"])("refuses the id %j", async (id) => {
    expect((await houserules(["new-game", id, "--dir", newFolder()])).status).toBe(2);
  });
});
