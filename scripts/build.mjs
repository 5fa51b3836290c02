// Builds the library, the command line and the page into dist/.
// With --if-stale it does nothing when dist/ is newer than everything it is made from.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STAMP = "dist/.built";
const INPUTS = ["src", "public", "index.html", "vite.config.ts", "package-lock.json"];

function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

function run(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const isFresh = INPUTS.every((input) => lastChange(input) < lastChange(STAMP));
if (!(isFresh && process.argv.includes("--if-stale"))) {
  rmSync("dist", { recursive: true, force: true });
  run("node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json");
  run("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn");
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, "");
}
