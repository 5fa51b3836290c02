// Builds the library, the command line and the page into dist/.
// With --if-stale it does nothing when dist/ is newer than everything it is made from.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { inlineConstants } from "./inline-constants.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STAMP = "dist/.built";
const INPUTS = [
  "src",
  "scripts",
  "vite.config.ts",
  "tsconfig.json",
  "tsconfig.build.json",
  "package-lock.json",
];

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

// The server sends these as they are, so no request waits for compression.
function compress(folder) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(html|js|css|svg|json)$/.test(name)) continue;
    const path = join(folder, name);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
  }
}

const isFresh = INPUTS.every((input) => lastChange(input) < lastChange(STAMP));
if (!(isFresh && process.argv.includes("--if-stale"))) {
  rmSync("dist", { recursive: true, force: true });
  run("node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json");
  await inlineConstants("dist");
  run("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn");
  compress("dist/web");
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, "");
}
