// Fails unless folders import one way at every level. Type imports and import() count too.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { folderCycles, type Import } from "./folder-cycles.js";

const ROOTS = ["src", "scripts", "bench"];
const SHOWN_IMPORTS = 4;

function importsOf(from: string): Import[] {
  return ts
    .preProcessFile(readFileSync(from, "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => ({ from, to: posix.join(from, "..", fileName) }));
}

const files = ROOTS.flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(tsx?|mjs)$/.test(name))
    .map((name) => `${root}/${name.replaceAll("\\", "/")}`),
);
const cycles = folderCycles(files.flatMap(importsOf));
for (const cycle of cycles) {
  console.error(`These import each other: ${cycle.map(({ part }) => part).join(", ")}`);
  for (const { imports } of cycle) {
    for (const { from, to } of imports.slice(0, SHOWN_IMPORTS)) console.error(`  ${from} → ${to}`);
    if (imports.length > SHOWN_IMPORTS)
      console.error(`  and ${imports.length - SHOWN_IMPORTS} more like these`);
  }
}
if (cycles.length > 0) process.exitCode = 1;
else console.log(`The folders of ${files.length} files import one way.`);
