import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { measurePageSize, PAGE_SCRIPT_BUDGET } from "../page-size.js";
import { CHECKOUT, type Project } from "./project.js";

const SHIPPED = [
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "LICENSE",
  "README.md",
  "dist",
  "docs",
  "package.json",
  "schema",
  "templates",
];
const COPYLEFT = /GPL/;
const ANSWER_MS = 120_000;

function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

/** Starts a command that goes on running, waits for a line, and stops it once `use` is done. */
async function whileRunning(
  { command, folder, env }: Project,
  { args, typed = "", ready }: { args: string[]; typed?: string; ready: RegExp },
  use: (found: RegExpExecArray) => Promise<void> | void,
): Promise<void> {
  const options = { cwd: folder, env, timeout: ANSWER_MS };
  const child = spawn(command, args, options);
  const closed = once(child, "close");
  child.stderr.pipe(process.stderr);
  child.stdin.write(typed);
  try {
    for await (const line of createInterface(child.stdout)) {
      const found = ready.exec(line);
      if (found) return await use(found);
    }
    assert.fail(`"houserules ${args.join(" ")}" ended before it printed ${ready}.`);
  } finally {
    child.kill();
    child.stdout.resume();
    await closed;
  }
}

function contents({ folder }: Project): void {
  const installed = join(folder, "node_modules", "houserules");
  const names = readdirSync(installed).filter((name) => name !== "node_modules");
  assert.deepEqual(names.sort(), SHIPPED);

  const { packages } = JSON.parse(read(folder, "package-lock.json"));
  const copyleft = Object.keys(packages).filter((path) => COPYLEFT.test(packages[path].license));
  const notices = read(installed, "dist", "web", "licences.txt");
  for (const holder of ["Copyright (c) Cburnett", "Ryan Gregory", "Icons made by Lorc"])
    assert.ok(notices.includes(holder), `The page's notices lack "${holder}".`);
  const bundled = notices.match(/^## .*/gm) ?? [];
  assert.ok(
    bundled.some((line) => line.startsWith("## react ")),
    "The page does not list the licences of what it bundles.",
  );
  assert.deepEqual([...copyleft, ...bundled.filter((line) => COPYLEFT.test(line))], []);
}

function pageSize({ folder }: Project): void {
  const { bytes } = measurePageSize(join(folder, "node_modules", "houserules", "dist", "web"));
  assert.ok(bytes <= PAGE_SCRIPT_BUDGET, `It is ${bytes} bytes, over ${PAGE_SCRIPT_BUDGET}.`);
}

async function compileConsumer(project: Project): Promise<void> {
  const source = read(CHECKOUT, "test", "package", "consumer.ts");
  for (const path of Object.keys(JSON.parse(read(CHECKOUT, "package.json")).exports)) {
    const name = `"houserules${path.slice(1)}"`;
    assert.ok(source.includes(name), `test/package/consumer.ts does not import ${name}.`);
  }
  // No DOM and no skipLibCheck: the declarations must stand by themselves in a server's project.
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    module: "NodeNext",
    target: "ES2023",
    lib: ["ES2023"],
    resolveJsonModule: true,
    types: ["node"],
    typeRoots: [join(CHECKOUT, "node_modules", "@types")],
  };
  project.write("consumer.ts", source);
  project.write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["consumer.ts"] }));
  await project.run(process.execPath, [join(CHECKOUT, "node_modules/typescript/bin/tsc")]);
}

async function fetchPage(address: string): Promise<void> {
  const html = await (await fetch(`${address}/builder`)).text();
  const assets = html.match(/\/assets\/[^"]+/g) ?? [];
  assert.ok(assets.length > 0, "The page loads no script.");
  for (const asset of assets) {
    const response = await fetch(address + asset);
    assert.ok(response.ok && (await response.text()).length > 0, `${asset} is not served.`);
  }
}

async function libraryAndServer(project: Project): Promise<void> {
  await compileConsumer(project);
  const serving = { args: ["serve", "--host", "127.0.0.1", "--port", "0"], ready: /http:\S+/ };
  await whileRunning(project, serving, async ([address]) => {
    await fetchPage(address);
    await project.run(process.execPath, ["consumer.js", address]);
  });
}

async function plainCommands(project: Project): Promise<void> {
  project.write("rule.json", read(CHECKOUT, "test", "fixtures", "rules", "veterans-v1.json"));
  assert.match(await project.houserules("validate rule.json"), /valid/);
  assert.match(await project.houserules("explain rule.json"), /hit point/);
  assert.equal(await project.houserules("perft 3"), "8902\n");
  await project.houserules("play", "f3\ne5\ng4\nQh4\nrecord game.json\n");
  assert.match(await project.houserules("replay game.json"), /Black wins/);
}

async function threadedCommands(project: Project): Promise<void> {
  const brief = "--games 2 --workers 1 --nodes 100 --max-plies 10";
  assert.equal(JSON.parse(await project.houserules(`playtest ${brief} --json`)).games, 2);
  const typed = "position startpos moves f2f3 e7e5 g2g4\ngo depth 2\n";
  // Only the search thread reports depths. Without it there would still be a best move.
  const searching = { args: ["uci"], typed, ready: /^info depth .* pv (\w+)/ };
  await whileRunning(project, searching, ([, move]) => assert.equal(move, "d8h4"));
}

async function newGame(project: Project): Promise<void> {
  await project.houserules("new-game tally");
  assert.match(await project.houserules("check --game tally --seeds 1"), /RESULT: PASS/);
  assert.match(await project.houserules("play --game tally", "quit\n"), /saved/);
}

export const CHECKS: Readonly<Record<string, (project: Project) => Promise<void> | void>> = {
  "files and licences": contents,
  "the size of the front page's script": pageSize,
  "types, library, page and a room": libraryAndServer,
  "validate, explain, perft, play, replay": plainCommands,
  "playtest, uci": threadedCommands,
  "new-game, check": newGame,
};
