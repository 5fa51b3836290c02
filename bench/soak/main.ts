import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { Piscina } from "piscina";
import { variants } from "../../src/chess/index.js";
import { wholeNumber } from "../../src/cli/options/parsers.js";
import { type Result, runTrial } from "./play.js";
import { describeSummary, type Summary, summarise } from "./report.js";
import { MODES, type Mode, modeOf, type Sizes, trialsOf } from "./trials.js";

interface Options extends Sizes {
  readonly seed: string;
  readonly workers: number;
  readonly only?: string;
  readonly json?: boolean;
}

const BATCH = 10;
const MOST = 10_000_000;
const INTERRUPTED_STATUS = 130;

let interrupted = false;

async function runMode(pool: Piscina, mode: Mode, options: Options): Promise<Summary> {
  const { seed } = options;
  const trials = trialsOf(mode, options);
  const format = `${mode} {bar} {value}/{total}, {failures} failures, {eta_formatted} left`;
  const bar = new SingleBar(
    { format, noTTYOutput: true, notTTYSchedule: 30_000, etaBuffer: 100 },
    Presets.shades_classic,
  );
  const results: Result[] = [];
  let failures = 0;
  let next = 0;
  const keepBusy = async (): Promise<void> => {
    while (next < trials.length && !interrupted) {
      const batch = trials.slice(next, next + BATCH);
      next += BATCH;
      const played: Result[] = await pool.run({ trials: batch, seed });
      results.push(...played);
      failures += played.filter(({ failure }) => failure !== null).length;
      bar.update(results.length, { failures });
    }
  };
  bar.start(trials.length, 0, { failures });
  await Promise.all(Array.from({ length: options.workers }, keepBusy)).finally(() => bar.stop());
  return summarise(mode, results, seed);
}

function print(summary: Summary, options: Options): void {
  console.log(options.json ? JSON.stringify(summary) : describeSummary(summary));
  if (summary.failures.length > 0) process.exitCode = 1;
}

async function soak(modes: readonly Mode[], options: Options): Promise<void> {
  const { only, seed, workers } = options;
  if (only) {
    print(summarise(modeOf(only) ?? "games", [runTrial(only, seed)], seed), options);
    return;
  }
  const filename = new URL("./worker.mjs", import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: workers, maxThreads: workers });
  // Ctrl-C still reports the games that were played.
  process.on("SIGINT", () => {
    interrupted = true;
    process.exitCode = INTERRUPTED_STATUS;
  });
  try {
    for (const mode of modes) if (!interrupted) print(await runMode(pool, mode, options), options);
  } finally {
    await pool.destroy();
  }
}

function trialName(text: string): string {
  const mode = modeOf(text);
  const first = mode === "pairs" ? text : text.replace(/\/\d+$/, "/1");
  if (mode && trialsOf(mode, { games: 1, perVariant: 1, perBoard: 1 }).includes(first)) return text;
  throw new InvalidArgumentError(
    "A trial is games/N, pairs/CARD/CARD (in alphabetical order), variants/ID/N, boards/FILESxRANKS/N or secrets/GAME/N.",
  );
}

/** It is printed in a command to paste, so it must need no quotes. */
function seedText(text: string): string {
  if (/^\w+$/.test(text)) return text;
  throw new InvalidArgumentError("A seed is made of letters and digits.");
}

await new Command("npm run soak --")
  .description("Plays random games with the cards, and checks the engine's promises in each.")
  .addArgument(
    new Argument("[modes...]", "what to play").choices(MODES).default(["games", "pairs"]),
  )
  .option("--games <count>", "draft games of ordinary chess", wholeNumber(1, MOST), 10_000)
  .option(
    "--per-variant <count>",
    "games of each variant, and of each game with secrets",
    wholeNumber(1, MOST),
    40,
  )
  .addOption(
    new Option("--variant <ids...>", "only these variants").choices(variants.map(({ id }) => id)),
  )
  .option("--per-board <count>", "draft games on each size of board", wholeNumber(1, MOST), 10)
  .option("--seed <seed>", "the same seed plays the same games", seedText, "1")
  .option("--workers <count>", "threads", wholeNumber(1, 256), availableParallelism())
  .option("--only <trial>", "play one trial again, as a failure names it", trialName)
  .option("--json", "print a line of JSON for each mode")
  .addHelpText(
    "after",
    "\nExamples:\n  npm run soak -- games --games 500\n  npm run soak -- variants boards",
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(soak)
  .parseAsync();
