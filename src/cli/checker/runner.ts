// The process in which the checker runs a game. It reads a job and writes reports.
import { existsSync, mkdirSync, writeFileSync, writeSync } from "node:fs";
import { dirname, relative } from "node:path";
import { text } from "node:stream/consumers";
import type * as Kit from "../../entries/kit.js";
import type { Game } from "../../kit/contract.js";
import { engineContractProblems } from "../../kit/testing/contract-problems.js";
import { goldenProblem, makeGolden } from "../../kit/testing/golden.js";
import type { ContractRule } from "../../kit/testing/probe.js";
import { reasonOf } from "../io/errors.js";
import { checkCatalogues, type UsedKeys } from "./catalogues.js";
import { type Finding, fail } from "./finding.js";
import { readJsonFile } from "./json-file.js";
import { exportsOf, isGame, kitUrlFor, prepareImports } from "./load-game.js";
import { type Job, REPORT_FD, type Report } from "./run-game.js";

/** The file where a breach is most likely to be mended. */
const HOME_OF: Partial<Record<ContractRule, string>> = {
  "input-untouched": "apply-move",
  "illegal-move": "apply-move",
  "event-names": "apply-move",
  "listed-moves": "list-moves",
  outcome: "outcome",
  ends: "outcome",
  endless: "outcome",
  difficulty: "create",
  "round-trip": "persistence",
  "damaged-save": "persistence",
  intents: "input",
  bot: "testing",
  examples: "testing",
};

const job: Job = JSON.parse(await text(process.stdin));
const { files, entry } = job;
const keys: UsedKeys = new Map(job.keys.map((key) => [key, undefined]));

function send(report: Report): void {
  writeSync(REPORT_FD, `${JSON.stringify(report)}\n`);
}

function report(finding: Finding): void {
  send({ finding });
}

function homeOf(rule: ContractRule): string {
  const home = new RegExp(`^(rules.)?${HOME_OF[rule] ?? "index"}\\.\\w+$`);
  return files.sources.find((path) => home.test(relative(files.folder, path))) ?? entry;
}

function checkGenerators({ hashSeed, nextUint32, seedRng }: typeof Kit): void {
  const third = (rng: Kit.Rng): number => nextUint32(nextUint32(nextUint32(rng)[1])[1])[0];
  const isPinned =
    third(seedRng(1)) === 2967886022 &&
    third(seedRng(1, "mulberry32")) === 2265367787 &&
    hashSeed("tasks:2026-09-26") === 2847463752;
  const fix = "The kit's generators do not draw their pinned values: reinstall houserules.";
  if (!isPinned) report(fail(entry, "generator", fix));
}

/** Returns the parts that are not written yet. */
function checkContract(game: Game): Set<string> {
  const skipped = new Set<string>();
  const reported = new Set<ContractRule>();
  for (const setup of [{}, ...files.settings.setups]) {
    const problems = engineContractProblems(game, {
      setup,
      seeds: job.seeds,
      difficulties: files.settings.difficulties,
      onProgress: (run) => send({ run }),
      onMessageKey: (key, values) => keys.set(key, values ?? keys.get(key)),
      onSkip: (part) => skipped.add(part),
    });
    for (const problem of problems.filter(({ rule }) => !reported.has(rule))) {
      reported.add(problem.rule);
      report({ status: "FAIL", file: homeOf(problem.rule), ...problem });
    }
  }
  for (const part of skipped) {
    report({ status: "SKIP", file: entry, rule: "members", message: `Not written yet: ${part}.` });
  }
  return skipped;
}

function checkGolden(game: Game, skipped: ReadonlySet<string>): Finding | null {
  const path = files.golden;
  const needed = ["hud", "persistence", "testing"].filter((part) => skipped.has(part));
  if (needed.length > 0) {
    return { status: "SKIP", file: path, rule: "golden", message: `Needs ${needed.join(", ")}.` };
  }
  try {
    if (job.writeGolden) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `${JSON.stringify(makeGolden(game), null, 2)}\n`);
    }
    if (!existsSync(path)) return fail(path, "golden", "Pin a game by adding --write-golden.");
    const problem = goldenProblem(game, readJsonFile(path));
    if (problem === null) return null;
    const fix = "If you meant to change the rules, pin it again with --write-golden.";
    return fail(path, "golden", `The pinned game fails: ${problem}. ${fix}`);
  } catch (error) {
    return fail(path, "golden", `The pinned game cannot be checked: ${reasonOf(error)}.`);
  }
}

async function check(): Promise<void> {
  const kitUrl = kitUrlFor(entry);
  prepareImports(kitUrl);
  checkGenerators(await import(kitUrl));
  send({});
  const games = (await exportsOf(entry)).filter(isGame);
  const game = games.find(({ identity }) => identity.id === files.id) ?? games[0];
  if (!game) return report(fail(entry, "loads", "Export the game, with its identity, from here."));
  if (game.identity.id !== files.id) {
    report(fail(entry, "identity", `Make identity.id "${files.id}", the name of the folder.`));
  }
  const skipped = checkContract(game);
  // A hang from here on is not the fault of the last seed played.
  send({});
  const golden = checkGolden(game, skipped);
  if (golden) report(golden);
  for (const finding of await checkCatalogues(files, keys)) report(finding);
}

await check().catch((error: unknown) => {
  report(fail(entry, "loads", `The game cannot be loaded: ${reasonOf(error)}`));
});
send({ done: true });
// A timer that the game left behind must not keep the checker waiting.
process.exit();
