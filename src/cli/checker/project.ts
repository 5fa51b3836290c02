import { existsSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { z } from "zod";
import { reasonOf } from "../io/errors.js";
import { type Finding, fail } from "./finding.js";
import { entriesOf, filesUnder, SETTINGS_FILE } from "./folders.js";
import { readJsonFile } from "./json-file.js";

const SOURCE_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;
const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;

/** What a game may tell the checker about itself. Paths are relative to the game's folder. */
const settingsSchema = z.strictObject({
  version: z.literal(1),
  prose: z.array(z.string()).default([]),
  pureImports: z.array(z.string()).default([]),
  catalogues: z.array(z.string()).optional(),
  difficulties: z.array(z.number()).min(1).optional(),
  setups: z.array(z.record(z.string(), z.unknown())).default([]),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Where the parts of one game are. Paths are absolute. */
export interface GameFiles {
  readonly id: string;
  readonly folder: string;
  readonly entry: string | null;
  readonly sources: readonly string[];
  readonly tests: readonly string[];
  /** Where the golden is, or belongs. */
  readonly golden: string;
  readonly catalogues: readonly string[];
  readonly settings: Settings;
}

function readSettings(folder: string, findings: Finding[]): Settings {
  const path = join(folder, SETTINGS_FILE);
  try {
    if (existsSync(path)) return settingsSchema.parse(readJsonFile(path));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : reasonOf(error);
    findings.push(fail(path, "settings", `Mend or delete this file: ${reason}`));
  }
  return settingsSchema.parse({ version: 1 });
}

/** A game's tests and golden are in its own folder, or under test/ in a place named after it. */
export function locateGame(
  root: string,
  folder: string,
): { files: GameFiles; findings: Finding[] } {
  const id = basename(folder);
  const findings: Finding[] = [];
  const settings = readSettings(folder, findings);
  const own = filesUnder(folder);
  const isNamedAfterGame = (file: string): boolean =>
    relative(root, file)
      .split(sep)
      .some((part) => part.split(".")[0] === id);
  const outside = ["test", "tests"].flatMap((name) => filesUnder(join(root, name)));
  const related = [...own, ...outside.filter(isNamedAfterGame)];
  const sources = own.filter((file) => SOURCE_FILE.test(file) && !TEST_FILE.test(file));
  const goldenName = `${id}.golden.json`;
  const files: GameFiles = {
    id,
    folder,
    entry: sources.find((file) => /^index\.\w+$/.test(relative(folder, file))) ?? null,
    sources,
    tests: related.filter((file) => TEST_FILE.test(file)),
    golden:
      related.find((file) => basename(file) === goldenName) ??
      join(root === folder ? folder : join(root, "test", "games"), goldenName),
    catalogues:
      settings.catalogues?.map((path) => join(folder, path)) ??
      entriesOf(join(folder, "messages"), "isFile").filter((file) => file.endsWith(".json")),
    settings,
  };
  return { files, findings };
}
