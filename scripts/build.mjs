// Builds dist/. Name parts to build only those: library (with the command line), page, types.
// With --if-stale, a part that is newer than everything it is made from is left as it is.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STAMP_PREFIX = ".built-";
const COMMON_INPUTS = ["scripts", "package.json", "package-lock.json", "tsconfig.json"];

function sourcesExcept(...names) {
  return readdirSync("src").flatMap((name) => (names.includes(name) ? [] : join("src", name)));
}

function remove(name) {
  rmSync(join("dist", name), { recursive: true, force: true });
}

/** Whether a tool succeeded. Its warnings are always shown, and the rest only if it failed. */
async function run(script, ...args) {
  const child = spawn(process.execPath, [join("node_modules", script), ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (status !== 0) console.error(printed);
  return status === 0;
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

const PARTS = {
  library: {
    inputs: [...sourcesExcept("web"), "rolldown.config.ts"],
    command: ["rolldown/bin/cli.mjs", "--config"],
    outputs: () =>
      readdirSync("dist").filter(
        (name) => !["web", "types"].includes(name) && !name.startsWith(STAMP_PREFIX),
      ),
    finish: () => chmodSync("dist/cli/main.js", 0o755),
  },
  page: {
    inputs: [...sourcesExcept("cli", "server"), "vite.config.ts"],
    command: ["vite/bin/vite.js", "build", "--logLevel", "warn"],
    outputs: () => ["web"],
    finish: () => compress("dist/web"),
  },
  types: {
    inputs: [...sourcesExcept("cli", "server", "web"), "tsconfig.build.json"],
    command: ["typescript/bin/tsc", "--project", "tsconfig.build.json"],
    outputs: () => ["types"],
  },
};

function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

async function build(name, onlyIfStale) {
  const { inputs, command, outputs, finish } = PARTS[name];
  const stamp = join("dist", STAMP_PREFIX + name);
  const built = lastChange(stamp);
  if (onlyIfStale && [...COMMON_INPUTS, ...inputs].every((path) => lastChange(path) < built))
    return;

  const started = new Date();
  for (const output of [STAMP_PREFIX + name, ...outputs()]) remove(output);
  if (!(await run(...command))) {
    process.exitCode = 1;
    return;
  }
  finish?.();
  writeFileSync(stamp, "");
  // A file that was saved during the build makes the result stale.
  utimesSync(stamp, started, started);
}

const { values, positionals } = parseArgs({
  options: { "if-stale": { type: "boolean" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(
    `There is no part called "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exit(2);
}
mkdirSync("dist", { recursive: true });
const asked = positionals.length > 0 ? positionals : Object.keys(PARTS);
await Promise.all(asked.map((name) => build(name, values["if-stale"])));
