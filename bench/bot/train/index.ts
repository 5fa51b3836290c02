import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

// Trains the evaluation's terms by self-play. Each round builds the bot, has it play, and fits
// src/bot/evaluation/weights.json to the latest games. Each step is a process of its own, because it
// has to load the weights that the last one wrote.

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "4" },
    games: { type: "string", default: "600" },
    file: { type: "string", default: join(tmpdir(), "houserules-self-play.jsonl") },
  },
});
if (![values.rounds, values.games].every((text) => /^[1-9]\d*$/.test(text))) {
  console.error("--rounds and --games take whole numbers above 0.");
  process.exit(2);
}

function run(path: string, ...args: string[]): void {
  const script = fileURLToPath(new URL(path, import.meta.url));
  execFileSync(process.execPath, [...process.execArgv, script, ...args], { stdio: "inherit" });
}

for (let round = 1; round <= Number(values.rounds); round++) {
  console.log(`Round ${round}`);
  run("../../../scripts/build.mjs", "--if-stale", "library");
  run("self-play.ts", values.file, values.games);
  run("fit.ts", values.file);
}
