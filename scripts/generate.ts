import { writeFileSync } from "node:fs";
import { generatedFiles } from "./generated-files.js";
import { extendedSurface, SURFACE_FILE } from "./public-surface.js";

const files = { ...generatedFiles(), [SURFACE_FILE]: extendedSurface() };
for (const [path, text] of Object.entries(files)) {
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
  console.log(`Wrote ${path}`);
}
