import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Run } from "../../kit/testing/contract-problems.js";
import { type Finding, fail } from "./finding.js";
import type { GameFiles } from "./project.js";

export interface Job {
  readonly files: GameFiles;
  readonly entry: string;
  /** Message keys found in the source. */
  readonly keys: readonly string[];
  readonly seeds: readonly number[];
  readonly writeGolden: boolean;
}

/** One line of what the runner writes to `REPORT_FD`, which a game's own printing cannot disturb. */
export interface Report {
  readonly run?: Run;
  readonly finding?: Finding;
  readonly done?: true;
}

export const REPORT_FD = 3;
const MEMORY_LIMIT_MB = 1024;
const START_UP_SECONDS = 30;

function runnerArguments(): string[] {
  const runner = new URL("./runner.ts", import.meta.url);
  const typescript = pathToFileURL(createRequire(import.meta.url).resolve("tsx"));
  return [
    `--max-old-space-size=${MEMORY_LIMIT_MB}`,
    "--import",
    typescript.href,
    fileURLToPath(runner),
  ];
}

/** Runs the game in a process of its own, so that a hang or a crash is only one more finding. */
export function runGame(job: Job, patienceSeconds: number): Promise<Finding[]> {
  const child = spawn(process.execPath, runnerArguments(), {
    stdio: ["pipe", "ignore", "ignore", "pipe"],
  });
  const findings: Finding[] = [];
  let run: Run | undefined;
  let isDone = false;
  let isHung = false;
  let watchdog: NodeJS.Timeout | undefined;

  function wait(seconds: number): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      isHung = true;
      child.kill("SIGKILL");
    }, seconds * 1000);
  }

  wait(Math.max(START_UP_SECONDS, patienceSeconds));
  child.stdin?.end(JSON.stringify(job));
  const reports = child.stdio[REPORT_FD];
  if (!(reports instanceof Readable)) throw new Error("The runner has no report pipe.");
  createInterface({ input: reports }).on("line", (line) => {
    const report: Report = JSON.parse(line);
    run = report.run;
    isDone = report.done === true;
    if (report.finding) findings.push(report.finding);
    wait(patienceSeconds);
  });

  return new Promise((resolve) => {
    child.on("close", () => {
      clearTimeout(watchdog);
      const stopped = isHung
        ? fail(
            job.entry,
            "ends",
            `The game gave no answer for ${patienceSeconds} s: look for a loop that never ends.`,
          )
        : fail(
            job.entry,
            "throws",
            "The game ended its process or ran out of memory: look for an exit or a list that grows for ever.",
          );
      resolve(isDone ? findings : [...findings, { ...stopped, ...run }]);
    });
  });
}
