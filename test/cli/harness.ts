import { spawn } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { inject } from "vitest";
import { run } from "../../src/cli/program.js";

const scratch = mkdtempSync(join(inject("scratch"), "run-"));

export function newFolder() {
  return mkdtempSync(join(scratch, "case-"));
}

export function fileWith(content: string | Uint8Array | object, name = "file.json") {
  const path = join(newFolder(), name);
  const isRaw = typeof content === "string" || content instanceof Uint8Array;
  writeFileSync(path, isRaw ? content : JSON.stringify(content));
  return path;
}

/** Runs a command line in this process, with `typed` as the lines of its input. */
export async function houserules(
  args: string[],
  typed: string[] = [],
  env: Record<string, string> = {},
) {
  const output = { stdout: "", stderr: "" };
  const sink = (name: keyof typeof output) =>
    new PassThrough().on("data", (chunk) => {
      output[name] += chunk;
    });
  const status = await run(args, {
    stdin: Readable.from(typed.map((line) => `${line}\n`)),
    stdout: sink("stdout"),
    stderr: sink("stderr"),
    env: { HOUSERULES_SAVES: newFolder(), XDG_DATA_HOME: newFolder(), ...env },
  });
  await new Promise(setImmediate);
  return { status, ...output, json: () => JSON.parse(output.stdout) };
}

/** Starts the command as a process of its own. */
export function startProcess(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args], {
    env: { ...process.env, HOUSERULES_SAVES: newFolder(), XDG_DATA_HOME: newFolder(), ...env },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const finished = new Promise<{ status: number | null; output: string }>((resolve) => {
    child.on("close", (status) => resolve({ status, output }));
  });
  return { child, finished, output: () => output };
}
