import { join } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import type { Message } from "../../kit/contract.js";
import { isRecord } from "../../kit/json.js";
import { reasonOf } from "../io/errors.js";
import { type Finding, fail } from "./finding.js";
import { readJsonFile } from "./json-file.js";
import { exportsOf } from "./load-game.js";
import type { GameFiles } from "./project.js";

/** Each key that the game uses, with the values that its hud was seen to give it. */
export type UsedKeys = Map<string, Message["values"]>;

async function textsIn(path: string): Promise<Map<string, string>> {
  const tables = path.endsWith(".json") ? [readJsonFile(path)] : await exportsOf(path);
  const texts = new Map<string, string>();
  for (const [key, text] of tables.filter(isRecord).flatMap((table) => Object.entries(table))) {
    if (typeof text === "string" && text.trim() !== "") texts.set(key, text);
  }
  return texts;
}

/** Why showing the text would throw, or null. */
function flawIn(text: string, values: Message["values"]): string | null {
  try {
    const message = new IntlMessageFormat(text, "en", undefined, { ignoreTag: true });
    if (values) message.format(values);
    return null;
  } catch (error) {
    return error instanceof SyntaxError
      ? "it is not in ICU message format"
      : `the hud gives it ${JSON.stringify(values)}, which does not fill its placeholders`;
  }
}

/** Every key that the game uses, or that one catalogue has, must be in all of them. */
export async function checkCatalogues(files: GameFiles, used: UsedKeys): Promise<Finding[]> {
  if (files.catalogues.length === 0) {
    const path = join(files.folder, "messages", "en.json");
    return [fail(path, "catalogue", "Add this file, with the text of each message key.")];
  }
  const findings: Finding[] = [];
  const textsByFile = new Map<string, Map<string, string>>();
  for (const path of files.catalogues) {
    try {
      textsByFile.set(path, await textsIn(path));
    } catch (error) {
      findings.push(fail(path, "catalogue", `Mend this file: ${reasonOf(error)}.`));
    }
  }
  const wanted = new Set([used, ...textsByFile.values()].flatMap((table) => [...table.keys()]));
  for (const [path, texts] of textsByFile) {
    for (const [key, text] of texts) {
      const flaw = flawIn(text, used.get(key));
      if (flaw) findings.push(fail(path, "catalogue", `Mend the text for ${key}: ${flaw}.`));
    }
    const missing = [...wanted].filter((key) => !texts.has(key)).sort();
    if (missing.length > 0)
      findings.push(fail(path, "catalogue", `Add a text for ${missing.join(", ")}.`));
  }
  return findings;
}
