import { copyFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "rolldown";
import config from "../../rolldown.config.js";
import { newFolder } from "./harness.js";

const CHANGES = [
  [/(kind: "destroy-piece",.*?run: ).*?\n/s, "$1() => undefined,\n"],
  [/"cancel-capture"/g, '"call-off-capture"'],
  [/(ENGINE_VERSION = )"(\d+)"/, (_, start, version) => `${start}"${Number(version) + 1}"`],
];

/**
 * Builds the command line as a later release might be: `destroy-piece` does nothing, and
 * `cancel-capture` is no longer known. Gives the file to run.
 */
export async function buildAlteredEngine() {
  const folder = newFolder();
  copyFileSync("package.json", join(folder, "package.json"));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const alter = {
    name: "alter",
    transform: (code: string) => CHANGES.reduce((text, [from, to]) => text.replace(from, to), code),
  };
  const output = { ...config.output, dir: join(folder, "dist") };
  await build({ ...config, plugins: [alter, ...config.plugins], output });
  return join(folder, "dist/cli/main.js");
}
