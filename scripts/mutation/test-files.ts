import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import { build } from "rolldown";

/** The tests of the kit and the small games. None of them loads chess. */
const FOLDERS = ["test/kit", "test/games"];

export interface TestFile {
  readonly path: string;
  /** Evaluates the file and all the source that it imports, afresh. Packages stay loaded. */
  load(): void;
}

async function bundle(path: string): Promise<TestFile> {
  const { output } = await build({
    input: path,
    platform: "node",
    treeshake: false,
    external: /^[^./]/,
    write: false,
    output: { format: "cjs", strict: true },
  });
  const [{ code, imports }] = output;
  const packages = new Map<string, unknown>();
  // Vitest can be imported but not required.
  for (const name of imports) packages.set(name, { __esModule: true, ...(await import(name)) });
  const require = (name: string): unknown => packages.get(name) ?? createRequire(path)(name);
  const evaluate = compileFunction(code, ["require", "exports", "__filename"], { filename: path });
  return { path, load: () => evaluate(require, {}, path) };
}

export function bundleTestFiles(): Promise<TestFile[]> {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".test.ts"))
      .map((name) => resolve(folder, name)),
  );
  return Promise.all(paths.map(bundle));
}
