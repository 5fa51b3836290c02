import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import { filesUnder } from "../checker/folders.js";
import { reasonOf, UsageError } from "../io/errors.js";
import { packagePath } from "../io/package-root.js";
import type { Terminal } from "../io/terminal.js";
import { examples } from "../options/parsers.js";

interface Options {
  readonly dir: string;
  readonly json?: boolean;
}

const GAME_ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const MAX_ID_LENGTH = 40;

/** The template's files by their path in the project, under the new game's name. */
function gameFiles(id: string, root: string): Map<string, string> {
  const template = packagePath("templates", "new-game");
  const title = id.replace(/(^|-)(.)/g, (_, dash, first) => `${dash && " "}${first.toUpperCase()}`);
  const files = filesUnder(template).map((source): [string, string] => {
    const path = relative(template, source).replaceAll("my-game", id);
    const text = readFileSync(source, "utf8")
      .replaceAll("my-game", id)
      .replaceAll("My Game", title);
    if (root !== resolve(packagePath())) return [path, text];
    // Inside this package, "houserules/kit" would mean the last build and not the source.
    const kit = relative(dirname(path), "src/kit/index.js").replaceAll(sep, "/");
    return [path, text.replaceAll("houserules/kit", kit)];
  });
  return new Map(files);
}

function usesModules(manifestPath: string): boolean {
  return /"type"\s*:\s*"module"/.test(readFileSync(manifestPath, "utf8"));
}

function write(root: string, files: ReadonlyMap<string, string>): void {
  const taken = [...files.keys()].filter((path) =>
    lstatSync(join(root, path), { throwIfNoEntry: false }),
  );
  if (taken.length > 0) {
    const others = taken.length > 1 ? `, as do ${taken.length - 1} more of the game's files` : "";
    throw new UsageError(`${taken[0]} already exists${others}. Nothing was written.`);
  }
  for (const path of files.keys()) mkdirSync(dirname(join(root, path)), { recursive: true });
  for (const [path, text] of files) writeFileSync(join(root, path), text, { flag: "wx" });
}

function newGame(terminal: Terminal, id: string, { dir, json }: Options): void {
  if (!GAME_ID.test(id) || id.length > MAX_ID_LENGTH) {
    const rule = `up to ${MAX_ID_LENGTH} lower-case letters, digits and dashes`;
    throw new UsageError(`"${id}" cannot be a game's id. Use ${rule}, like "tic-tac-toe".`);
  }
  const root = resolve(dir);
  const files = gameFiles(id, root);
  if (!existsSync(join(root, "package.json"))) {
    const manifest = { private: true, type: "module", scripts: { test: "vitest run" } };
    files.set("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
  } else if (!usesModules(join(root, "package.json"))) {
    files.set(join("src", "games", id, "package.json"), '{ "type": "module" }\n');
  }
  try {
    write(root, files);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Cannot write in ${root}: ${reasonOf(error)}.`);
  }
  if (json) {
    terminal.printJson({ id, root, files: [...files.keys()] });
    return;
  }
  for (const path of files.keys()) terminal.print(`wrote ${join(dir, path)}`);
  terminal.print(["", "Next:", `  houserules check ${dir} --game ${id}`]);
  terminal.print(`  houserules play --game ${join(dir, "src", "games", id)}`);
}

export function addNewGame(program: Command, terminal: Terminal): void {
  program
    .command("new-game")
    .description("write a small working game to build your own on")
    .argument("<id>", "the game's folder name")
    .option("--dir <dir>", "the project", ".")
    .option("--json", "print the files written as JSON")
    .addHelpText("after", examples("new-game tic-tac-toe"))
    .action((id: string, options: Options) => newGame(terminal, id, options));
}
