import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { create, findMove, makeRecord, writeRecord } from "../../src/chess/index.js";
import { run } from "../../src/cli/program.js";
import { fileWith, houserules, newFolder } from "./harness.js";

const PARRY = ["--fen", "4k3/8/8/3p4/4P3/8/8/4K3 w", "--rule", "parry"];
const FOOLS_MATE = ["f3", "e5", "g4", "Qh4"];
const play = (args: string[], typed: string[], env?: Record<string, string>) =>
  houserules(["play", ...args], typed, env);
const idIn = (output: string) => output.match(/play with --resume (\S+)/)[1];

function newLibrary() {
  const env = { HOUSERULES_SAVES: newFolder() };
  return {
    env,
    folder: env.HOUSERULES_SAVES,
    start: async (args: string[], typed: string[]) => idIn((await play(args, typed, env)).stdout),
    list: async () => (await houserules(["games", "--json"], [], env)).json().games,
    log: async (...args: string[]) =>
      (await play(args, ["log"], env)).stdout.split("> log\n")[1].match(/^\d+\.+ \S+/gm),
  };
}

/** A terminal that stays open between moves. */
function openTerminal(args: string[], env: Record<string, string>) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  let screen = "";
  stdout.on("data", (chunk) => {
    screen += chunk;
  });
  const done = run(["play", ...args], { stdin, stdout, stderr: stdout, env });
  const prompted = () => vi.waitFor(() => expect(screen).toMatch(/> $/), { timeout: 60_000 });
  return {
    prompted,
    async finish(move: string) {
      stdin.end(`${move}\n`);
      await done;
      return screen;
    },
  };
}

test("every game is kept, finished or not, and is listed and resumed by its id", async () => {
  const { env, start, list, log } = newLibrary();
  const ids = [
    await start(["--white", "Ann"], FOOLS_MATE),
    await start(["--variant", "atomic"], ["e4"]),
    await start(PARRY, ["exd5"]),
    await start(["--game", "pig", "--seed", "1"], ["roll"]),
    await start([], ["d4"]),
  ];
  const games = await list();
  expect(ids.map((id) => games.find((game) => game.id === id))).toMatchObject([
    { status: "over", standing: "Black wins. Checkmate.", players: { white: "Ann" } },
    { name: expect.stringContaining("Atomic"), standing: "Black to move." },
    { name: expect.stringContaining("Parry"), standing: "White and Black to choose." },
    { game: "pig", status: "playing" },
    { game: "chess", status: "playing" },
  ]);
  expect((await houserules(["games"], [], env)).stdout).toMatch(
    new RegExp(`^${ids[0]} .* Ann - Black +Black wins`, "m"),
  );
  expect(await log("--resume", ids[0])).toHaveLength(4);
  expect(await log("--resume", "2")).toEqual(["1. e4"]);
  expect(await log("--resume")).toEqual(["1. d4"]);
  expect((await play(["--resume", ids[3]], [], env)).stdout).toContain("Pot: 6");
  expect((await play(["--resume", ids[3], "--game", "chess"], [], env)).stderr).toContain(
    "is a game of pig",
  );
  expect((await play(["--resume", ids[1], "--seed", "1"], [], env)).status).toBe(2);
});

test("only the games that are named are deleted, and none if one id is wrong", async () => {
  const { env, folder, start, list } = newLibrary();
  const [one, other] = [await start([], ["e4"]), await start([], ["d4"])];
  writeFileSync(join(folder, "my-rule.json"), "{}");
  for (const wrong of ["my-rule", `../${one}`])
    expect((await houserules(["games", "--delete", one, wrong], [], env)).status).toBe(2);
  expect(await list()).toHaveLength(2);
  expect((await houserules(["games", "--delete", one], [], env)).stdout).toBe(`Deleted ${one}\n`);
  expect(readdirSync(folder).sort()).toEqual([`${other}.json`, "my-rule.json"]);
  await houserules(["games", "--delete", other], [], env);
  expect([one, other, await start([], [])]).toEqual(["chess-1", "chess-2", "chess-3"]);
});

test("the first release's saves are listed, open whole and play on", async () => {
  const { env, folder, start, list, log } = newLibrary();
  cpSync("test/fixtures/terminal-v1", folder, { recursive: true });
  utimesSync(join(folder, "chess.json"), 0, 0);
  expect((await list()).toSorted((a, b) => (a.id < b.id ? -1 : 1))).toMatchObject([
    { id: "chess", bot: { color: "black", difficulty: 10 }, standing: "White to move." },
    { id: "chess.previous", standing: "White to choose." },
    { id: "lights-out", status: "playing" },
    { id: "pig", status: "playing" },
  ]);
  expect(await start(["--resume"], ["Nc3"])).toBe("chess");
  await start([], ["a3"]);
  expect(await log("--resume", "chess")).toHaveLength(8);
  await start(["--resume", "chess.previous"], ["Meteor Strike", "Qe2"]);
  expect(await log("--save", join(folder, "chess.previous.json"))).toEqual([
    "1. e4",
    "1... e5",
    "2. Qe2+",
  ]);
  expect((await play(["--resume", "--game", "pig"], ["hold"], env)).stdout).toContain(
    "Banked: 5/75",
  );
  expect((await play(["--resume", "lights-out"], ["undo"], env)).stdout).toContain(
    "Moves left: 10/10",
  );
});

test.each(["--resume", "--save"])(
  "two terminals that go on with one game by %s keep both",
  async (option) => {
    const { env, folder, start, log } = newLibrary();
    const id = await start([], ["e4"]);
    const args = [option, option === "--save" ? join(folder, `${id}.json`) : id];
    const [one, two] = [openTerminal(args, env), openTerminal(args, env)];
    await Promise.all([one.prompted(), two.prompted()]);
    await one.finish("e5");
    const screen = await two.finish("c5");
    expect(screen).toContain("Both games are kept");
    expect(await log(...args)).toEqual(["1. e4", "1... e5"]);
    expect(await log("--resume", idIn(screen))).toEqual(["1. e4", "1... c5"]);
  },
);

test("a new game passes over a number that another terminal is just taking", async () => {
  const { env, folder } = newLibrary();
  writeFileSync(join(folder, "chess-1.json.houserules-lock"), "{");
  const { stdout, stderr } = await play([], ["e4"], env);
  expect([idIn(stdout), stderr]).toEqual(["chess-2", ""]);
});

test("a file that cannot be read is named, and the other games still open", async () => {
  const { env, folder, start } = newLibrary();
  await start([], ["e4"]);
  symlinkSync("loop.json", join(folder, "loop.json"));
  expect(await play(["--resume"], [], env)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Cannot read .*loop\.json/),
  });
});

test("a lock left by a terminal that was killed does not hold a game up", async () => {
  const { folder, start } = newLibrary();
  const id = await start([], ["e4"]);
  const lock = join(folder, `${id}.json.houserules-lock`);
  writeFileSync(lock, "{");
  utimesSync(lock, 0, 0);
  expect(await start(["--resume"], ["e5"])).toBe(id);
  expect(readdirSync(folder)).toEqual([`${id}.json`]);
});

test("a record says who played, when, and how it ended", async () => {
  const { start } = newLibrary();
  const [finished, undone] = ["finished", "undone"].map((name) => join(newFolder(), name));
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-01T12:00:00Z") });
  onTestFinished(() => vi.useRealTimers());
  await start(["--white", "Ann", "--black", "Bo"], FOOLS_MATE.slice(0, 3));
  vi.setSystemTime("2026-03-02T12:00:00Z");
  await start(["--resume", "--bot", "--difficulty", "90"], []);
  vi.setSystemTime("2026-03-09T12:00:00Z");
  await start(["--resume"], [`record ${finished}`, "undo", `record ${undone}`]);
  expect(JSON.parse(readFileSync(finished, "utf8"))).toMatchObject({
    players: { white: "Ann" },
    bot: { color: "black", difficulty: 90 },
    startedAt: "2026-03-01T12:00:00.000Z",
    endedAt: "2026-03-02T12:00:00.000Z",
    ending: { result: "0-1" },
  });
  expect(JSON.parse(readFileSync(undone, "utf8"))).not.toHaveProperty("endedAt");
  const { stdout } = await houserules(["replay", finished, "--pgn"]);
  for (const tag of ['[White "Ann"]', '[Result "0-1"]', '[Date "2026.03.01"]'])
    expect(stdout).toContain(tag);
});

test("a replay ends as the game did, unless it is stopped earlier", async () => {
  const setup = { seed: 1 };
  const ending = { result: "1-0", reasonKey: "room.win.resignation" };
  const details = { players: { white: "Ann" }, startedAt: "2026-03-01T12:00:00Z", ending };
  const file = fileWith(writeRecord(makeRecord(setup, [findMove(create(setup), "e4")], details)));
  const replay = async (...args: string[]) => (await houserules(["replay", file, ...args])).stdout;
  expect(await replay()).toMatch(
    /^Game: Ann - Black, 2026-03-01\n[\s\S]*White wins\. Black resigned\./,
  );
  expect(await replay("--to", "0")).toContain("White to move.");
  expect(await replay("--to", "0", "--pgn")).toContain('[Result "*"]');
  expect(JSON.parse(await replay("--json"))).toMatchObject(details);
});

test.each([
  [(text: string) => text.slice(0, -20), /damaged.* cut off/i],
  [() => "", /damaged.* empty/i],
  [(text: string) => text.replace(/"version":\d+/, '"version":99'), /newer Houserules/],
])("a game that cannot be opened says why, and stays in the list: %#", async (spoil, says) => {
  const { env, folder, start, list } = newLibrary();
  const path = join(folder, `${await start([], ["e4"])}.json`);
  const text = spoil(readFileSync(path, "utf8"));
  writeFileSync(path, text);
  expect(await play(["--resume"], [], env)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(says),
  });
  expect(await list()).toMatchObject([
    { status: "unreadable", standing: expect.stringMatching(says) },
  ]);
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a game resumes in the middle of a choice", async () => {
  const env = { HOUSERULES_SAVES: newFolder() };
  await play(PARRY, ["exd5", "rock", "quit"], env);
  expect((await play(["--resume"], ["scissors", "fen"], env)).stdout).toContain("4k3/8/8/3P4/8/");
});

test("a damaged save is set aside", async () => {
  const text = '{"format":"houserules-save","vers';
  const path = fileWith(text);
  expect(await play(["--save", path], [])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`kept as ${path}.set-aside-1`),
  });
  expect(readFileSync(`${path}.set-aside-1`, "utf8")).toBe(text);
});

test("a file that is not a save is left alone", async () => {
  const path = fileWith("my notes");
  expect((await play(["--save", path], ["e4"])).status).toBe(2);
  expect([readFileSync(path, "utf8"), existsSync(`${path}.set-aside-1`)]).toEqual([
    "my notes",
    false,
  ]);
});

test("play goes on when nothing can be saved, and says so", async () => {
  const { status, stdout, stderr } = await play([], ["e4"], { HOUSERULES_SAVES: fileWith("") });
  expect([status, stderr]).toEqual([0, expect.stringContaining("not being saved")]);
  expect(stdout).not.toContain("The game is saved");
});
