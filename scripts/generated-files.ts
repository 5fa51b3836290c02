import { ruleJsonSchema } from "../src/chess/rules/json-schema.js";
import { catalogIndex } from "./catalog-index.js";
import { cardsPage, secretsPage } from "./catalog-tables.js";
import { kernelBytes } from "./kernel-bytes.js";
import { primitiveReference } from "./primitive-reference.js";

/** The text that each generated file should have, by its path from the project's root. */
export function generatedFiles(): Record<string, string> {
  return {
    "src/catalog/index.ts": catalogIndex(),
    "src/bot/network/kernel-bytes.ts": kernelBytes(),
    "schema/rule.schema.json": `${JSON.stringify(ruleJsonSchema(), null, 1)}\n`,
    "docs/primitives.md": primitiveReference(),
    "docs/cards.md": cardsPage(),
    "docs/secrets.md": secretsPage(),
  };
}
