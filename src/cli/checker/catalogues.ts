import { join } from "node:path";
import { isRecord } from "../../kit/json.js";
import { reasonOf } from "../errors.js";
import { type Finding, fail } from "./finding.js";
import { exportsOf } from "./load-game.js";
import { type GameFiles, readJsonFile } from "./project.js";

async function keysIn(path: string): Promise<string[]> {
  const tables = path.endsWith(".json") ? [readJsonFile(path)] : await exportsOf(path);
  return tables
    .filter(isRecord)
    .flatMap((table) => Object.entries(table))
    .filter(([, text]) => typeof text === "string" && text.trim() !== "")
    .map(([key]) => key);
}

/** Every key that the game uses, or that one catalogue has, must be in all of them. */
export async function checkCatalogues(
  files: GameFiles,
  used: Iterable<string>,
): Promise<Finding[]> {
  if (files.catalogues.length === 0) {
    const path = join(files.folder, "messages", "en.json");
    return [fail(path, "catalogue", "Add this file, with the text of each message key.")];
  }
  const findings: Finding[] = [];
  const keysByFile = new Map<string, string[]>();
  for (const path of files.catalogues) {
    try {
      keysByFile.set(path, await keysIn(path));
    } catch (error) {
      findings.push(fail(path, "catalogue", `Mend this file: ${reasonOf(error)}.`));
    }
  }
  const wanted = [...new Set([...used, ...[...keysByFile.values()].flat()])].sort();
  for (const [path, keys] of keysByFile) {
    const missing = wanted.filter((key) => !keys.includes(key));
    if (missing.length > 0)
      findings.push(fail(path, "catalogue", `Add a text for ${missing.join(", ")}.`));
  }
  return findings;
}
