import { readdirSync } from "node:fs";

const FOLDERS = ["cards", "rules", "handicaps", "variants", "layouts", "decks"];
const SINGLE_FILES = ["defaults", "groups", "templates"];

function importLine(name: string, path: string): string {
  return `import ${name} from "./${path}" with { type: "json" };`;
}

/** The module that imports every JSON file of the catalogue. */
export function catalogIndex(): string {
  const imports: string[] = [];
  const exports = FOLDERS.map((folder) => {
    const files = readdirSync(new URL(`../src/catalog/${folder}`, import.meta.url));
    const ids = files.map((file) => file.replace(".json", "")).sort();
    const names = ids.map((id) => `${folder}_${id.replace(/\W/g, "_")}`);
    imports.push(...ids.map((id, index) => importLine(names[index], `${folder}/${id}.json`)));
    return `export const ${folder}: readonly unknown[] = [\n${names.map((name) => `  ${name},\n`).join("")}];`;
  });
  return `${[
    "// Written by `npm run generate`. To add to the catalogue, add a JSON file and run that.",
    ...imports,
    ...SINGLE_FILES.map((name) => importLine(name, `${name}.json`)),
    "",
    ...exports,
    `export { ${SINGLE_FILES.join(", ")} };`,
  ].join("\n")}\n`;
}
