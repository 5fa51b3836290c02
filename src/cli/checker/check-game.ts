import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Finding, fail } from "./finding.js";
import { locateGame } from "./project.js";
import { readSource } from "./read-source.js";
import { runGame } from "./run-game.js";

export interface CheckOptions {
  readonly seeds: readonly number[];
  /** Seconds without a sign of life before the game counts as hung. */
  readonly timeout: number;
  readonly writeGolden: boolean;
}

export async function checkGame(
  root: string,
  folder: string,
  options: CheckOptions,
): Promise<Finding[]> {
  const { files, findings } = locateGame(root, folder);
  const source = readSource(files);
  findings.push(...source.findings);
  if (!files.tests.some((path) => /\b(test|it)[(.]/.test(readFileSync(path, "utf8")))) {
    const path = join(dirname(files.golden), `${files.id}.test.ts`);
    findings.push(fail(path, "tests", "Add this file, with tests of the game's rules."));
  }
  if (files.entry === null) {
    findings.push(fail(join(folder, "index.ts"), "loads", "Add this file, and export the game."));
  } else if (!findings.some(({ rule }) => rule === "syntax")) {
    const { seeds, writeGolden, timeout } = options;
    const job = { files, entry: files.entry, keys: source.keys, seeds, writeGolden };
    findings.push(...(await runGame(job, timeout)));
  }
  return findings;
}
